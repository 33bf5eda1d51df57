#include "core/review/generation.h"

#include "core/checks/findings.h"
#include "core/checks/ranking.h"
#include "core/generate/search.h"
#include "core/model/json.h"
#include "core/model/tr.h"
#include "core/review/counterexamples.h"
#include "core/review/limits.h"
#include "core/review/report_json.h"
#include "core/review/storage/core_digest.h"
#include "core/review/thrown_exceptions.h"
#include "core/run/digest.h"
#include "core/run/files.h"
#include "core/run/sandbox.h"

#include <QRegularExpression>

namespace invar::review {
namespace {

using generate::Subject;

/// With the usual budget, that many take five minutes.
constexpr std::size_t mostSubjects = 30;

bool isUnderReview(const compare::MethodPair& pair, const QRegularExpression& pattern) {
    const bool isNamed = !pattern.pattern().isEmpty() && pair.id.contains(pattern);
    return checks::isChangedSource(pair) || (isNamed && !pair.latest().isTest);
}

std::vector<compare::MethodId> methodsAskedFor(const compare::Correspondence& methods,
                                               const Options& options) {
    const QRegularExpression pattern(options.methodPattern);
    return methods.methodsWhere([&](const compare::MethodPair& pair) {
        return isUnderReview(pair, pattern)
               && (options.generation.isForAll || options.generation.methods.contains(pair.id));
    });
}

std::vector<Subject> chooseSubjects(const generate::Setting& setting, const Options& options) {
    const QRegularExpression pattern(options.methodPattern);
    std::vector<Subject> subjects = generate::findSubjects(
        setting, [&](const compare::MethodPair& pair) { return isUnderReview(pair, pattern); });
    const auto isAskedFor = [&](compare::MethodId method) {
        return options.generation.isForAll
               || options.generation.methods.contains(setting.methods[method].id);
    };
    std::erase_if(subjects, [&](const Subject& subject) {
        return std::ranges::none_of(subject.methods, isAskedFor);
    });
    return subjects;
}

QJsonObject outcomeToJson(const generate::SearchOutcome& outcome) {
    QJsonObject searches;
    for (const auto& [id, search] : outcome.searches.asKeyValueRange()) {
        searches[id] = toJson(search);
    }
    return {{"searches", searches},
            {"findings", findingsToJson(outcome.findings)},
            {"limits", QJsonArray::fromStringList(outcome.limits)}};
}

void adopt(const QJsonObject& outcome, Report& report) {
    report.limits += json::strings(outcome["limits"]);
    for (Method& method : report.methods) {
        if (const QJsonValue search = outcome["searches"][method.id]; search.isObject()) {
            method.search = searchFromJson(search.toObject());
        }
        markCounterexamples(outcome["counterexamples"][method.id].toObject(), method);
    }
}

/// A method that is part of no subject still gets its answer.
void explainTheRest(const Generation& generation, const QString& obstacle, Report& report) {
    for (Method& method : report.methods) {
        if (!method.search && generation.methods.contains(method.id)) {
            method.search = {.obstacle = obstacle};
        }
    }
}

void leaveOutSurplus(std::vector<Subject>& subjects, const generate::Setting& setting,
                     Report& report) {
    QStringList names;
    for (std::size_t index = mostSubjects; index < subjects.size(); ++index) {
        names.append(subjects[index].outline(setting, Side::New).shortName());
    }
    if (!names.isEmpty()) {
        subjects.resize(mostSubjects);
        report.limits.append(
            Tr::tr("So much changed that these got no generated calls: %1.").arg(listSome(names)));
    }
}

} // namespace

void addGeneratedCalls(const languages::Language& language, const Sided<Build>& builds,
                       const compare::Experiment& experiment, const Options& options,
                       const run::Cache& cache, Report& report, run::Job& job) {
    const Generation& generation = options.generation;
    if (const QString reason = run::sandbox::whyUnavailable();
        !reason.isEmpty() && !generation.mayRunUnconfined) {
        report.limits.append(Tr::tr("No calls were generated, since there is no sandbox (%1). They "
                                    "can do anything that the "
                                    "code can; --generate-unconfined allows them all the same.")
                                 .arg(reason));
        return;
    }
    const generate::Setting setting{
        language,           {{builds[Side::Old].workspace, builds[Side::New].workspace}},
        experiment.methods, report.files,
        generation.budget,  static_cast<quint64>(generation.seed)};
    std::vector<Subject> subjects = chooseSubjects(setting, options);
    leaveOutSurplus(subjects, setting, report);
    job.beginStage(Tr::tr("Looking for differences"));
    job.expect(static_cast<int>(subjects.size()));
    const QString key = run::digestOf({coreDigest(), builds[Side::Old].key, builds[Side::New].key,
                                       generation.key(), languageInUse()});
    QList<Finding> findings;
    for (const Subject& subject : subjects) {
        const auto make = [&](const QString& folder) {
            const auto outcome = generate::search(
                setting, subject, generate::hintsFor(subject, experiment, report.methods), job);
            QJsonObject json = outcomeToJson(outcome);
            if (generation.isEvidence) {
                json["counterexamples"] =
                    findCounterexamples(setting, subject, outcome.trials, report.methods, job);
            }
            run::writeJson(folder + "/outcome.json", json);
        };
        const QString folder = cache.obtain(
            "searches", run::digestOf(QStringList{key} + subject.ids(setting)), job, make);
        const QJsonObject outcome = run::readJson(folder + "/outcome.json").object();
        adopt(outcome, report);
        findings += json::fromArray(outcome["findings"], findingFromJson);
        job.advance(1);
    }
    checks::addGenerated(findings, report.findings);
    addThrownExceptions(setting, methodsAskedFor(experiment.methods, options), experiment, cache,
                        key, report, job);
    explainTheRest(generation,
                   Tr::tr("There is no older or newer version that a call could be compared with."),
                   report);
}

} // namespace invar::review
