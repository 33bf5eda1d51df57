#include "core/review/history/units.h"

#include "core/model/json.h"
#include "core/model/tr.h"
#include "core/review/report_json.h"
#include "core/review/storage/core_digest.h"
#include "core/review/suite/recorded_suite.h"
#include "core/run/files.h"
#include "core/run/slurm.h"

#include <QUuid>

namespace invar::review {
namespace {

QJsonObject unitToJson(const Unit& unit) {
    const Options& options = unit.options;
    return {{"kind", nameOf(unit.kind)},
            {"share", unit.share},
            {"shares", options.shares},
            {"folder", QDir(options.folder).absolutePath()},
            {"revision", options.revision},
            {"worktree", options.workTree},
            {"cache", QDir(options.cacheFolder).absolutePath()},
            {"offline", options.offline},
            {"own_environments", options.ownEnvironments},
            {"test_timeout", options.testTimeoutSeconds},
            {"methods", options.methodPattern},
            {"common_tests", options.commonTestsOnly},
            {"all_tests", options.runsAllTests}};
}

Unit unitFromJson(const QJsonObject& json) {
    return {enumNamed<Unit::Kind>(json["kind"].toString()),
            {.folder = json["folder"].toString(),
             .revision = json["revision"].toString(),
             .workTree = json["worktree"].toBool(),
             .cacheFolder = json["cache"].toString(),
             .offline = json["offline"].toBool(),
             .ownEnvironments = json["own_environments"].toBool(),
             .testTimeoutSeconds = json["test_timeout"].toInt(),
             .methodPattern = json["methods"].toString(),
             .commonTestsOnly = json["common_tests"].toBool(),
             .runsAllTests = json["all_tests"].toBool(),
             .shares = json["shares"].toInt()},
            json["share"].toInt()};
}

QString resultFile(const QString& unitsFile, qsizetype index) {
    return QString("%1/%2.json").arg(QFileInfo(unitsFile).path(), QString::number(index));
}

/// Another node, or the same one later, may not have such a problem.
bool isOfTheMachine(const Problem& problem) {
    return problem.stage == "cache" || problem.stage == "repository" || problem.stage == "output";
}

void inferShare(const Review& review, int share, run::Job& job) {
    const run::Cache cache(review.options().cacheFolder);
    for (const languages::Language* language : review.languages().chosen) {
        const Builds builds = review.build(*language, review.sourceOnly().sides, cache, job);
        Analysis(*language, builds, cache, review.options(), review.sourceOnly())
            .inferShare(share, job);
    }
}

} // namespace

QList<QList<Problem>> spread(const QList<Unit>& units, run::Job& job) {
    if (units.isEmpty()) {
        return {};
    }
    const run::Cache cache(units.first().options.cacheFolder);
    const QString key = QUuid::createUuid().toString(QUuid::Id128);
    const QString folder = cache.obtainEmpty("jobs", key);
    const QString file = folder + "/units.json";
    run::writeJson(file, {{"invar", coreDigest()}, {"units", json::toArray(units, unitToJson)}});
    const QString program = QCoreApplication::applicationDirPath() + "/invar";
    run::runOnSlurm(
        {"invar", {program, "work", "--trust", file}, static_cast<int>(units.size()), folder}, job);
    QList<QList<Problem>> problems;
    for (qsizetype index = 0; index < units.size(); ++index) {
        problems.append(
            json::fromArray(run::readJson(resultFile(file, index))["problems"], problemFromJson));
    }
    cache.discard("jobs", key);
    return problems;
}

void spreadAnalysis(const Review& review, run::Job& job) {
    Options options = review.options();
    // A branch may move while the jobs wait.
    const Sided<Commit>& sides = review.sourceOnly().sides;
    options.revision = revisionOf(sides[Side::Old].id, sides[Side::New].id);
    job.beginStage(Tr::tr("Recording both suites on Slurm"));
    const auto problems =
        spread({{Unit::Kind::RecordOld, options}, {Unit::Kind::RecordNew, options}}, job);
    QList<Unit> units;
    for (int share = 0;
         share < options.shares && std::ranges::all_of(problems, &QList<Problem>::isEmpty);
         ++share) {
        units.append({Unit::Kind::Infer, options, share});
    }
    job.beginStage(Tr::tr("Comparing invariants on Slurm"));
    spread(units, job);
}

void runUnit(const QString& file, int index, run::Job& job) {
    const QJsonDocument batch = run::readJson(file);
    const QList<Unit> units = json::fromArray(batch["units"], unitFromJson);
    if (batch["invar"] != coreDigest() || index < 0 || index >= units.size()) {
        throw Failure(
            {.stage = "usage",
             .cause = Tr::tr("%1 has no such unit, or is of another version of Invar.").arg(file)});
    }
    const QList<Problem> problems = runUnit(units[index], job);
    if (const auto found = std::ranges::find_if(problems, isOfTheMachine);
        found != problems.end()) {
        throw Failure(*found);
    }
    run::writeJson(resultFile(file, index), {{"problems", json::toArray(problems, problemToJson)}});
}

QList<Problem> runUnit(const Unit& unit, run::Job& job) {
    try {
        const Review review(unit.options);
        if (unit.kind == Unit::Kind::Analyse) {
            return review.analyse(job).problems;
        }
        if (unit.kind == Unit::Kind::Infer) {
            inferShare(review, unit.share, job);
        } else {
            recordSuite(review, unit.kind == Unit::Kind::RecordOld ? Side::Old : Side::New, job);
        }
        return {};
    } catch (const Failure& failure) {
        return {failure.problem()};
    }
}

} // namespace invar::review
