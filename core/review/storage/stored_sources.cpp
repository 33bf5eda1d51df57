#include "core/model/json.h"
#include "core/review/report_json.h"
#include "core/review/storage/stored_report.h"

namespace invar::review {
namespace {

QJsonObject storeCommit(const Commit& commit) {
    return {{"id", commit.id},           {"tree", commit.tree},
            {"author", commit.author},   {"time", commit.date.toSecsSinceEpoch()},
            {"message", commit.message}, {"parent", commit.parent}};
}

Commit restoreCommit(const QJsonObject& json) {
    // Within the years that a QDateTime holds.
    const qint64 time = std::clamp<qint64>(json["time"].toInteger(), -(1LL << 40), 1LL << 40);
    return {json["id"].toString(),      json["tree"].toString(),
            json["author"].toString(),  QDateTime::fromSecsSinceEpoch(time),
            json["message"].toString(), json["parent"].toString()};
}

QJsonArray storeHunk(const Hunk& hunk) {
    return {hunk.start[Side::Old], hunk.count[Side::Old], hunk.start[Side::New],
            hunk.count[Side::New]};
}

/// A hunk beyond the end of its text would make the views list lines that do not exist.
bool liesWithin(const Hunk& hunk, const Sided<qsizetype>& lineCounts) {
    return std::ranges::all_of(allSides, [&](Side side) {
        return hunk.start[side] > 0 && hunk.count[side] >= 0
               && hunk.count[side] <= lineCounts[side] + 1 - hunk.start[side];
    });
}

QJsonObject storeStep(const Step& step) {
    return {{"commit", storeCommit(step.commit)},
            {"verdict", step.verdict ? nameOf(*step.verdict) : QString()},
            {"findings", findingsToJson(step.findings)}};
}

Step restoreStep(const QJsonObject& json) {
    const QString verdict = json["verdict"].toString();
    return {restoreCommit(json["commit"].toObject()),
            verdict.isEmpty() ? std::nullopt : std::optional(enumNamed<Verdict>(verdict)),
            json::fromArray(json["findings"], findingFromJson)};
}

QJsonObject storeRound(const Round& round) {
    return {{"commit", round.earlierHead},
            {"date", round.earlierTime.toUTC().toString(Qt::ISODate)},
            {"files", json::toArray(round.files, storeFile)},
            {"conflicts", QJsonArray::fromStringList(round.conflicts)},
            {"compares_findings", round.comparesFindings},
            {"fixed", findingsToJson(round.fixed)}};
}

Round restoreRound(const QJsonValue& json) {
    return {json["commit"].toString(),
            QDateTime::fromString(json["date"].toString(), Qt::ISODate).toLocalTime(),
            json::fromArray(json["files"], restoreFile),
            json::strings(json["conflicts"]),
            json["compares_findings"].toBool(),
            json::fromArray(json["fixed"], findingFromJson)};
}

} // namespace

QJsonObject storeFile(const SourceFile& file) {
    QJsonObject json{{"hunks", json::toArray(file.hunks, storeHunk)},
                     {"changed", file.isChanged},
                     {"binary", file.isBinary},
                     {"blob", file.newBlob}};
    for (const Side side : allSides) {
        json[nameOf(side) + "_path"] = file.path[side];
        if (file.isChanged || side == Side::New) {
            json[nameOf(side) + "_text"] = file.text[side];
        }
    }
    return json;
}

SourceFile restoreFile(const QJsonObject& json) {
    SourceFile file{.isChanged = json["changed"].toBool(),
                    .isBinary = json["binary"].toBool(),
                    .newBlob = json["blob"].toString()};
    Sided<qsizetype> lineCounts;
    for (const Side side : allSides) {
        file.path[side] = json[nameOf(side) + "_path"].toString();
        file.text[side] = json[nameOf(file.isChanged ? side : Side::New) + "_text"].toString();
        lineCounts[side] = file.text[side].count('\n') + 1;
    }
    for (const auto& item : json["hunks"].toArray()) {
        const QList<int> numbers = json::integers(item);
        const Hunk hunk{{{numbers.value(0), numbers.value(2)}},
                        {{numbers.value(1), numbers.value(3)}}};
        if (liesWithin(hunk, lineCounts)) {
            file.hunks.append(hunk);
        }
    }
    return file;
}

QCborMap storeSources(const Report& report) {
    return QCborMap::fromJsonObject(
        {{"old", storeCommit(report.sides[Side::Old])},
         {"new", storeCommit(report.sides[Side::New])},
         {"commits", json::toArray(report.commits, storeCommit)},
         {"files", json::toArray(report.files, storeFile)},
         {"work_tree", report.isWorkTree},
         {"steps", json::toArray(report.steps, storeStep)},
         {"round", report.round ? storeRound(*report.round) : QJsonValue()}});
}

void restoreSources(const QCborMap& stored, Report& report) {
    const QJsonObject json = stored.toJsonObject();
    for (const Side side : allSides) {
        report.sides[side] = restoreCommit(json[nameOf(side)].toObject());
    }
    report.commits = json::fromArray(json["commits"], restoreCommit);
    report.files = json::fromArray(json["files"], restoreFile);
    report.isWorkTree = json["work_tree"].toBool();
    report.steps = json::fromArray(json["steps"], restoreStep);
    if (json["round"].isObject()) {
        report.round = restoreRound(json["round"]);
    }
}

} // namespace invar::review
