#include "core/model/json.h"
#include "core/review/report_json.h"
#include "core/review/storage/stored_report.h"

#include <QCborArray>

namespace invar::review {
namespace {

constexpr qsizetype numbersOfACall = 5;
/// In the place of a count, for a call that ran and was not counted.
constexpr qint64 uncounted = -1;

QCborArray storeMapMethods(const CallMap& map) {
    QCborArray methods;
    for (const MapMethod& method : map.methods()) {
        const Location& place = method.location;
        methods.append(QCborArray{method.id, method.name, place.file, place.line, place.lastLine,
                                  method.isTest, method.wasExecuted, method.library});
    }
    return methods;
}

QCborArray storeMapCalls(const CallMap& map) {
    QCborArray numbers;
    for (const MapCall& call : map.calls()) {
        numbers << call.caller << call.callee << call.count[Side::Old]
                << (call.wasRun ? uncounted : call.count[Side::New]) << call.line;
    }
    return numbers;
}

int intAt(const QCborArray& array, qsizetype index) {
    return static_cast<int>(array.at(index).toInteger());
}

CallMap restoreMap(const QCborArray& storedMethods, const QCborArray& numbers) {
    QList<MapMethod> methods;
    for (const auto& item : storedMethods) {
        const QCborArray parts = item.toArray();
        methods.append({parts.at(0).toString(),
                        parts.at(1).toString(),
                        {parts.at(2).toString(), intAt(parts, 3), intAt(parts, 4)},
                        parts.at(5).toBool(),
                        parts.at(6).toBool(),
                        parts.at(7).toString()});
    }
    QList<MapCall> calls;
    for (qsizetype at = 0; at + numbersOfACall <= numbers.size(); at += numbersOfACall) {
        const qint64 newCount = numbers.at(at + 3).toInteger();
        calls.append({intAt(numbers, at),
                      intAt(numbers, at + 1),
                      {{numbers.at(at + 2).toInteger(), std::max<qint64>(newCount, 0)}},
                      intAt(numbers, at + 4),
                      newCount == uncounted});
    }
    return {methods, calls};
}

QCborValue storeCoverage(const QMap<QString, LineCoverage>& files) {
    QJsonObject json;
    for (const auto& [path, lines] : files.asKeyValueRange()) {
        json[path] = QJsonObject{{"run", json::toArray(lines.run, std::identity())},
                                 {"missed", json::toArray(lines.missed, std::identity())}};
    }
    return QCborMap::fromJsonObject(json);
}

QMap<QString, LineCoverage> restoreCoverage(const QJsonObject& json) {
    QMap<QString, LineCoverage> files;
    for (const QString& path : json.keys()) {
        files[path] = {json::integers(json[path]["run"]), json::integers(json[path]["missed"])};
    }
    return files;
}

} // namespace

QCborMap storeAnalysis(const Report& report) {
    QCborArray recorded;
    for (const Method& method : report.methods) {
        recorded.append(method.recordedCalls);
    }
    return {{"report", QCborMap::fromJsonObject(toJson(report, Detail::Complete))},
            {"recorded_calls", recorded},
            {"map_methods", storeMapMethods(report.calls)},
            {"map_calls", storeMapCalls(report.calls)},
            {"old_coverage", storeCoverage(report.coverage[Side::Old])},
            {"new_coverage", storeCoverage(report.coverage[Side::New])}};
}

void restoreAnalysis(const QCborMap& stored, Report& report) {
    const auto part = [&](const QString& key) { return stored.value(key); };
    readAnalysis(part("report").toMap().toJsonObject(), report);
    const QCborArray recorded = part("recorded_calls").toArray();
    for (qsizetype index = 0; index < std::min(recorded.size(), report.methods.size()); ++index) {
        report.methods[index].recordedCalls = recorded.at(index).toByteArray();
    }
    report.calls = restoreMap(part("map_methods").toArray(), part("map_calls").toArray());
    for (const Side side : allSides) {
        report.coverage[side] =
            restoreCoverage(part(nameOf(side) + "_coverage").toMap().toJsonObject());
    }
}

} // namespace invar::review
