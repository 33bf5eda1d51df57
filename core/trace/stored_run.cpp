#include "core/trace/stored_run.h"

#include "core/model/json.h"
#include "core/run/files.h"

namespace invar::trace {
namespace {

QString indexFile(const QString& folder) {
    return folder + "/run.json";
}

QJsonObject resultToJson(const TestResult& test) {
    return {{"id", test.name.id},
            {"unit", test.name.unit},
            {"outcome", nameOf(test.outcome)},
            {"failure", test.failure},
            {"microseconds", static_cast<qint64>(test.duration.count())}};
}

TestResult resultFromJson(const QJsonObject& json) {
    return {{json["id"].toString(), json["unit"].toString()},
            enumNamed<Outcome>(json["outcome"].toString()),
            json["failure"].toString(),
            std::chrono::microseconds(json["microseconds"].toInteger())};
}

QJsonObject brokenToJson(const QMap<QString, Problem>& units) {
    QJsonObject json;
    for (const auto& [unit, problem] : units.asKeyValueRange()) {
        json[unit] = QJsonObject{{"cause", problem.cause}, {"remedy", problem.remedy}};
    }
    return json;
}

QMap<QString, Problem> brokenFromJson(const QJsonObject& json) {
    QMap<QString, Problem> units;
    for (const QString& unit : json.keys()) {
        units[unit] = {"tests", json[unit]["cause"].toString(), json[unit]["remedy"].toString()};
    }
    return units;
}

QJsonObject provenanceToJson(const std::optional<Provenance>& provenance) {
    if (!provenance) {
        return {};
    }
    QJsonObject methods;
    for (const auto& [key, lines] : provenance->movedLines.asKeyValueRange()) {
        QJsonArray pairs;
        for (const auto& [then, now] : lines.asKeyValueRange()) {
            pairs.append(QJsonArray{then, now});
        }
        methods[key] = pairs;
    }
    return {{"units", QJsonArray::fromStringList(provenance->units.values())},
            {"clone", provenance->clone},
            {"lines", methods}};
}

std::optional<Provenance> provenanceFromJson(const QJsonObject& json) {
    if (json.isEmpty()) {
        return std::nullopt;
    }
    const QStringList units = json::strings(json["units"]);
    Provenance provenance{{units.begin(), units.end()}, json["clone"].toString()};
    const QJsonObject methods = json["lines"].toObject();
    for (auto method = methods.begin(); method != methods.end(); ++method) {
        for (const auto& pair : method.value().toArray()) {
            const QList<int> lines = json::integers(pair);
            provenance.movedLines[method.key()].insert(lines.value(0), lines.value(1));
        }
    }
    return provenance;
}

/// The loan has every line of each method that it moves.
Provenance lentAgain(Provenance earlier, const Provenance& loan) {
    earlier.units &= loan.units;
    for (const auto& [key, moves] : loan.movedLines.asKeyValueRange()) {
        if (!earlier.movedLines.contains(key)) {
            earlier.movedLines.insert(key, moves);
            continue;
        }
        for (int& line : earlier.movedLines[key]) {
            line = moves.value(line, line);
        }
    }
    return earlier;
}

} // namespace

StoredRun StoredRun::read(const QString& folder) {
    const QJsonObject index = run::readJson(indexFile(folder)).object();
    return {{.tests = json::fromArray(index["tests"], resultFromJson),
             .limits = json::strings(index["limits"]),
             .unitsLeft = json::strings(index["units_left"]),
             .brokenUnits = brokenFromJson(index["broken_units"].toObject())},
            json::fromArray(index["traces"], provenanceFromJson)};
}

void StoredRun::write(const QString& folder) const {
    run::writeJson(indexFile(folder),
                   {{"tests", json::toArray(result.tests, resultToJson)},
                    {"traces", json::toArray(traces, provenanceToJson)},
                    {"broken_units", brokenToJson(result.brokenUnits)},
                    {"limits", QJsonArray::fromStringList(result.limits)},
                    {"units_left", QJsonArray::fromStringList(result.unitsLeft)}});
}

QString StoredRun::traceFile(const QString& folder, qsizetype number) {
    return folder + '/' + QString::number(number) + ".trace.zst";
}

void storeRun(const RunResult& run, const QString& folder) {
    StoredRun stored{run};
    for (const QString& file : run.traceFiles) {
        run::writeCompressed(StoredRun::traceFile(folder, stored.traces.size()),
                             run::readFile(file));
        stored.traces.emplace_back();
    }
    stored.write(folder);
}

void joinRuns(const QString& own, const QString& lender, const Provenance& loan,
              const QString& folder) {
    const StoredRun earlier = StoredRun::read(lender);
    StoredRun stored = own.isEmpty() ? StoredRun() : StoredRun::read(own);
    for (qsizetype index = 0; index < stored.traces.size(); ++index) {
        run::writeFile(StoredRun::traceFile(folder, index),
                       run::readFile(StoredRun::traceFile(own, index)));
    }
    std::ranges::copy_if(
        earlier.result.tests, std::back_inserter(stored.result.tests),
        [&](const TestResult& test) { return loan.units.contains(test.name.unit); });
    for (qsizetype index = 0; index < earlier.traces.size(); ++index) {
        const std::optional<Provenance>& before = earlier.traces[index];
        const Provenance provenance = before ? lentAgain(*before, loan) : loan;
        if (!provenance.units.isEmpty()) {
            run::writeFile(StoredRun::traceFile(folder, stored.traces.size()),
                           run::readFile(StoredRun::traceFile(lender, index)));
            stored.traces.append(provenance);
        }
    }
    stored.write(folder);
}

} // namespace invar::trace
