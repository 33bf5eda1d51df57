#include "core/review/notes/lineage.h"

#include "core/model/json.h"
#include "core/review/notes/marks.h"
#include "core/run/digest.h"

#include <QRegularExpression>

#include <algorithm>

namespace invar::review {
namespace {

QString digestOfPatch(const QList<SourceFile>& files) {
    QStringList parts;
    for (const SourceFile& file : files) {
        if (file.isChanged) {
            parts.append(fingerprintOf(file));
        }
    }
    return parts.isEmpty() ? QString() : run::digestOf(parts);
}

bool areEqualAndKnown(const QString& first, const QString& second) {
    return !first.isEmpty() && first == second;
}

bool keepsMostOf(const Lineage& range, const Lineage& other) {
    const auto isKept = [&](const Lineage& commit) {
        return std::ranges::any_of(range.parts,
                                   [&](const Lineage& own) { return own.inherits(commit); });
    };
    const auto kept = static_cast<std::size_t>(std::ranges::count_if(other.parts, isKept));
    return 2 * kept > std::max(range.parts.size(), other.parts.size());
}

} // namespace

Lineage Lineage::of(const Commit& commit) {
    static const QRegularExpression trailer(R"(^Change-Id: *(\S+))",
                                            QRegularExpression::MultilineOption);
    return {.oldId = commit.parent,
            .newId = commit.id,
            .authorship = commit.author + ' ' + QString::number(commit.date.toSecsSinceEpoch()),
            .subject = commit.subject(),
            .changeId = trailer.match(commit.message).captured(1)};
}

Lineage Lineage::of(const Report& report) {
    Lineage lineage =
        of(report.commits.isEmpty() ? report.sides[Side::New] : report.commits.last());
    lineage.oldId = report.sides[Side::Old].id;
    lineage.newId = report.sides[Side::New].id;
    lineage.firstCommit = report.firstCommit;
    lineage.isWorkTree = report.isWorkTree;
    lineage.isRange = report.commits.size() > 1;
    lineage.patch = digestOfPatch(report.files);
    for (const Step& step : report.steps) {
        lineage.parts.push_back(of(step.commit));
    }
    for (const SourceFile& file : report.files) {
        if (file.isChanged) {
            lineage.paths.append(file.latestPath());
        }
    }
    return lineage;
}

Lineage Lineage::fromJson(const QJsonObject& json) {
    const QList<Lineage> parts = json::fromArray(json["parts"], fromJson);
    return {.oldId = json["old"].toString(),
            .newId = json["new"].toString(),
            .isWorkTree = json["work_tree"].toBool(),
            .isRange = json["range"].toBool(),
            .authorship = json["authorship"].toString(),
            .subject = json["subject"].toString(),
            .changeId = json["change_id"].toString(),
            .patch = json["patch"].toString(),
            .paths = json::strings(json["paths"]),
            .parts = {parts.begin(), parts.end()},
            .firstCommit = json["first_commit"].toString()};
}

QJsonObject Lineage::toJson() const {
    return {{"old", oldId},
            {"new", newId},
            {"work_tree", isWorkTree},
            {"range", isRange},
            {"authorship", authorship},
            {"subject", subject},
            {"change_id", changeId},
            {"first_commit", firstCommit},
            {"patch", patch},
            {"paths", QJsonArray::fromStringList(paths)},
            {"parts", json::toArray(parts, std::mem_fn(&Lineage::toJson))}};
}

bool Lineage::inherits(const Lineage& other) const {
    if (oldId == other.oldId && newId == other.newId) {
        return true;
    }
    // Uncommitted work goes on as more of it, or as a commit.
    if (isWorkTree || other.isWorkTree) {
        const auto isShared = [&](const QString& path) { return other.paths.contains(path); };
        return other.isWorkTree && oldId == other.oldId && std::ranges::any_of(paths, isShared);
    }
    const bool areNeighbours = oldId == other.newId || newId == other.oldId;
    if (areNeighbours) {
        return false;
    }
    const bool sameSubject = subject == other.subject;
    const bool samePatch = areEqualAndKnown(patch, other.patch);
    // One commit is a whole range only if that was squashed into it.
    if (other.isRange && !isRange) {
        return samePatch && (sameSubject || authorship == other.authorship || oldId == other.oldId);
    }
    return areEqualAndKnown(changeId, other.changeId) || (sameSubject && samePatch)
           || (authorship == other.authorship && (sameSubject || samePatch || oldId == other.oldId))
           || keepsMostOf(*this, other);
}

} // namespace invar::review
