#include "core/review/thrown_exceptions.h"

#include "core/checks/documentation/exceptions.h"
#include "core/checks/ranking.h"
#include "core/generate/description.h"
#include "core/generate/sightings.h"
#include "core/model/json.h"
#include "core/model/tr.h"
#include "core/review/limits.h"
#include "core/review/report_json.h"
#include "core/run/digest.h"
#include "core/run/files.h"
#include "core/run/parallel.h"

namespace invar::review {
namespace {

namespace documentation = checks::documentation;

constexpr std::size_t mostDocumentedSubjects = 30;
/// Of the budget for differences. Exploring gets it, and shrinking gets it again.
constexpr int partsOfBudget = 4;

/// By class, or in a dynamic language each by itself.
std::vector<generate::Subject> documentedAmong(const std::vector<compare::MethodId>& wanted,
                                               const generate::Setting& setting) {
    const compare::Correspondence& methods = setting.methods;
    std::map<QString, std::vector<compare::MethodId>> groups;
    for (const compare::MethodId id : wanted) {
        const compare::MethodOutline* method = methods[id].outline[Side::New];
        if (method != nullptr && method->runs
            && documentation::Promise::of(*method, methods.outline(Side::New))) {
            groups[methods.dialect().isDynamic ? method->id : method->unit].push_back(id);
        }
    }
    std::vector<generate::Subject> subjects;
    subjects.reserve(groups.size());
    for (const auto& [name, ids] : groups) {
        subjects.push_back(generate::subjectOnNewSide(setting, ids));
    }
    return subjects;
}

/// Each has its "doubt" too.
QJsonArray breachesOf(const generate::Setting& setting, const generate::Subject& subject,
                      const generate::Hints& hints, const run::Job& job) {
    const languages::Outline& outline = setting.methods.outline(Side::New);
    const auto breachOf = [&](const generate::Sighting& sighting) {
        return documentation::breachIn(
            {documentation::lineageOf(sighting.exception, outline), sighting.oddities},
            *documentation::Promise::of(setting.methods[sighting.method].latest(), outline),
            documentation::Caller::Generator);
    };
    const auto isBreach = [&](const generate::Sighting& sighting) {
        return !sighting.exception.isEmpty() && breachOf(sighting);
    };
    QJsonArray found;
    for (const generate::Sighting& sighting :
         generate::sightEndings(setting, subject, hints, isBreach, job)) {
        const documentation::Breach breach = *breachOf(sighting);
        Finding finding = breach.findingOn(setting.methods[sighting.method]);
        finding.examples = {{sighting.calls, Tr::tr("It throws %1.").arg(breach.exception) + ' '
                                                 + breach.contrast}};
        finding.message = generate::messageOf(finding.examples.first());
        QJsonObject json = toJson(finding);
        json["doubt"] = breach.doubt;
        found.append(json);
    }
    return found;
}

/// One for each method and exception that the tests have not shown, the most doubtful first.
QList<Finding> newsAmong(QList<QJsonObject> found, const QList<Finding>& known) {
    std::ranges::stable_sort(found, std::greater(),
                             [](const QJsonObject& json) { return json["doubt"].toDouble(); });
    QSet<QString> told;
    for (const Finding& finding : known) {
        told.insert(finding.method + finding.title);
    }
    QList<Finding> news;
    for (const QJsonObject& json : std::as_const(found)) {
        if (const Finding finding = findingFromJson(json);
            !told.contains(finding.method + finding.title)) {
            told.insert(finding.method + finding.title);
            news.append(finding);
        }
    }
    return news;
}

} // namespace

void addThrownExceptions(generate::Setting setting, const std::vector<compare::MethodId>& methods,
                         const compare::Experiment& experiment, const run::Cache& cache,
                         const QString& key, Report& report, run::Job& job) {
    setting.budget /= partsOfBudget;
    const std::vector<generate::Subject> subjects = documentedAmong(methods, setting);
    const std::size_t count = std::min(subjects.size(), mostDocumentedSubjects);
    std::vector<QJsonObject> outcomes(count);
    job.beginStage(Tr::tr("Looking for undocumented exceptions"));
    job.expect(static_cast<int>(count));
    run::parallelFor(count, [&](std::size_t index) {
        const generate::Subject& subject = subjects[index];
        const auto make = [&](const QString& folder) {
            const generate::Hints hints = generate::hintsFor(subject, experiment, {});
            run::writeJson(folder + "/outcome.json",
                           {{"found", breachesOf(setting, subject, hints, job)}});
        };
        try {
            const QString own = run::digestOf(QStringList{key} + subject.ids(setting));
            outcomes[index] =
                run::readJson(cache.obtain("exceptions", own, job, make) + "/outcome.json")
                    .object();
        } catch (const Failure&) {
            outcomes[index] = {};
        }
        job.advance(1);
    });
    outcomes.resize(subjects.size());
    QList<QJsonObject> found;
    QStringList untried;
    for (std::size_t index = 0; index < subjects.size(); ++index) {
        found +=
            json::fromArray(outcomes[index]["found"], [](const QJsonObject& each) { return each; });
        if (outcomes[index]["found"].isNull()) {
            untried.append(subjects[index].outline(setting, Side::New).shortName());
        }
    }
    checks::addLaterFindings(newsAmong(found, report.findings), report.findings);
    if (!untried.isEmpty()) {
        report.limits.append(Tr::tr("No generated call was held against the documentation of: %1.")
                                 .arg(listSome(untried)));
    }
}

} // namespace invar::review
