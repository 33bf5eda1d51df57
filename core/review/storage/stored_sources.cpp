#include "core/model/json.h"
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

QJsonObject storeFile(const SourceFile& file) {
    QJsonObject json{{"hunks", json::toArray(file.hunks, storeHunk)},
                     {"changed", file.isChanged},
                     {"binary", file.isBinary}};
    for (const Side side : allSides) {
        json[nameOf(side) + "_path"] = file.path[side];
        if (file.isChanged || side == Side::New) {
            json[nameOf(side) + "_text"] = file.text[side];
        }
    }
    return json;
}

/// A hunk beyond the end of its text would make the views list lines that do not exist.
bool liesWithin(const Hunk& hunk, const Sided<qsizetype>& lineCounts) {
    return std::ranges::all_of(allSides, [&](Side side) {
        return hunk.start[side] > 0 && hunk.count[side] >= 0
               && hunk.count[side] <= lineCounts[side] + 1 - hunk.start[side];
    });
}

SourceFile restoreFile(const QJsonObject& json) {
    SourceFile file{.isChanged = json["changed"].toBool(), .isBinary = json["binary"].toBool()};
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

} // namespace

QCborMap storeSources(const Report& report) {
    return QCborMap::fromJsonObject({{"old", storeCommit(report.sides[Side::Old])},
                                     {"new", storeCommit(report.sides[Side::New])},
                                     {"commits", json::toArray(report.commits, storeCommit)},
                                     {"files", json::toArray(report.files, storeFile)},
                                     {"work_tree", report.isWorkTree}});
}

void restoreSources(const QCborMap& stored, Report& report) {
    const QJsonObject json = stored.toJsonObject();
    for (const Side side : allSides) {
        report.sides[side] = restoreCommit(json[nameOf(side)].toObject());
    }
    report.commits = json::fromArray(json["commits"], restoreCommit);
    report.files = json::fromArray(json["files"], restoreFile);
    report.isWorkTree = json["work_tree"].toBool();
}

} // namespace invar::review
