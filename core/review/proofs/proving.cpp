#include "core/review/proofs/proving.h"

#include "core/checks/findings.h"
#include "core/checks/ranking.h"
#include "core/languages/java/tools.h"
#include "core/model/json.h"
#include "core/model/tr.h"
#include "core/review/counterexamples.h"
#include "core/review/limits.h"
#include "core/review/proofs/refutation.h"
#include "core/review/report_json.h"
#include "core/review/storage/core_digest.h"
#include "core/run/digest.h"
#include "core/run/files.h"
#include "core/run/parallel.h"
#include "core/run/sandbox.h"

#include <QRegularExpression>

namespace invar::review {
namespace {

using MethodsOfClass = std::vector<compare::MethodId>;

std::vector<MethodsOfClass> classesToProve(const compare::Correspondence& methods,
                                           const Options& options) {
    const QRegularExpression pattern(options.methodPattern);
    const auto isWanted = [&](const compare::MethodPair& pair) {
        const bool isNamed = !options.methodPattern.isEmpty() && pair.id.contains(pattern);
        const bool isUnderReview = checks::isChangedSource(pair) || isNamed;
        return pair.outline[Side::New] != nullptr && !pair.latest().isTest
               && ((options.proving.isForAll && isUnderReview)
                   || options.proving.methods.contains(pair.id));
    };
    QMap<QString, MethodsOfClass> byOwner;
    for (const compare::MethodId id : methods.methodsWhere(isWanted)) {
        byOwner[methods[id].latest().owner].push_back(id);
    }
    return {byOwner.begin(), byOwner.end()};
}

QString keyOfClaim(const prove::Claim& claim) {
    return (claim.method == nullptr ? QString() : claim.method->id) + ' '
           + keyOfInvariant(claim.point, claim.line, claim.text());
}

QString describeHazards(const QList<prove::Hazard>& hazards, const QString& className) {
    QStringList lines;
    for (const prove::Hazard& hazard : hazards) {
        lines.append(QString::number(hazard.line));
    }
    lines.removeDuplicates();
    return Tr::tr("In %1, the solver cannot rule out a null reference or a bad index at these "
                  "lines, and no generated call shows one: %2.")
        .arg(className.section('.', -1), listSome(lines));
}

class ClassProver {
public:
    ClassProver(const generate::Setting& setting, const Options& options, run::Job& job)
        : m_setting(setting), m_options(options), m_job(job) {}

    /// Several threads may call it.
    QJsonObject run(const ClassClaims& claims) {
        std::call_once(m_isRead, [&] {
            m_bytecode = java::readBytecode(m_setting.workspaces[Side::New], {}, m_job);
        });
        const prove::Outcome outcome =
            prove::prove(m_bytecode, claims.task(), m_options.proving.timeForQuery, m_job);
        QStringList limits;
        const Refutations refutations = tryToRefute(claims, outcome, limits);
        if (!refutations.unconfirmed.isEmpty()) {
            limits.append(describeHazards(refutations.unconfirmed, claims.task().className));
        }
        return {{"invariants", invariantsToJson(claims, outcome, refutations)},
                {"findings", findingsToJson(refutations.faults)},
                {"limits", QJsonArray::fromStringList(limits)}};
    }

private:
    Refutations tryToRefute(const ClassClaims& claims, const prove::Outcome& outcome,
                            QStringList& limits) const {
        QString obstacle =
            m_options.generation.mayRunUnconfined || run::sandbox::whyUnavailable().isEmpty()
                ? QString()
                : Tr::tr(
                      "There is no sandbox; --generate-unconfined allows the calls all the same.");
        try {
            if (obstacle.isEmpty()) {
                return refute(m_setting, claims, outcome, m_job);
            }
        } catch (const Failure& failure) {
            obstacle = failure.problem().cause;
        }
        limits.append(Tr::tr("No calls were made to refute the invariants of %1. %2")
                          .arg(claims.task().className.section('.', -1), obstacle));
        return {.unconfirmed = outcome.hazards};
    }

    static QJsonObject invariantsToJson(const ClassClaims& claims, const prove::Outcome& outcome,
                                        const Refutations& refutations) {
        QJsonObject all;
        for (std::size_t index = 0; index < claims.task().claims.size(); ++index) {
            const auto refuted = refutations.counterexamples.find(index);
            QJsonObject json;
            if (refuted == refutations.counterexamples.end()) {
                addProof(outcome.proofs[static_cast<qsizetype>(index)], json);
            } else {
                addProof({Proof::Status::Refuted}, json);
                json["counterexample"] = refuted->second.text;
            }
            all[keyOfClaim(claims.task().claims[index])] = json;
        }
        return all;
    }

    const generate::Setting& m_setting;
    const Options& m_options;
    run::Job& m_job;
    std::once_flag m_isRead;
    java::Bytecode m_bytecode;
};

void markProofs(const QJsonObject& byClaim, const QString& id, Method& method) {
    QMultiMap<QString, Invariant*> invariants = invariantsOnNewSource(method);
    for (const auto& [key, invariant] : invariants.asKeyValueRange()) {
        const QString owner = invariant->point.kind == PointKind::Object ? QString() : id;
        const QJsonObject json = byClaim[owner + ' ' + key].toObject();
        invariant->proof = proofIn(json);
        // The search for differences may have refuted what these calls did not.
        if (json["proof"] == nameOf(Proof::Status::Unknown)
            && !invariant->counterexample.isEmpty()) {
            invariant->proof = {Proof::Status::Refuted};
        } else {
            invariant->counterexample = json["counterexample"].toString();
        }
    }
}

void adoptProofs(const QJsonObject& outcome, const MethodsOfClass& wanted,
                 const compare::Correspondence& methods, Report& report) {
    for (const compare::MethodId id : wanted) {
        const auto method = std::ranges::find(report.methods, methods[id].id, &Method::id);
        if (method != report.methods.end()) {
            markProofs(outcome["invariants"].toObject(), methods[id].latest().id, *method);
        }
    }
    report.limits += json::strings(outcome["limits"]);
    checks::addLaterFindings(json::fromArray(outcome["findings"], findingFromJson),
                             report.findings);
}

} // namespace

void addProofs(const languages::Language& language, const Sided<Build>& builds,
               const compare::Experiment& experiment, const Options& options,
               const run::Cache& cache, Report& report, run::Job& job) {
    const std::vector<MethodsOfClass> classes = classesToProve(experiment.methods, options);
    if (language.name() != "Java" && !classes.empty()) {
        report.limits.append(Tr::tr("Only invariants of Java code can be proved."));
        return;
    }
    const generate::Setting setting{
        .language = language,
        .workspaces = {{builds[Side::Old].workspace, builds[Side::New].workspace}},
        .methods = experiment.methods,
        .files = report.files,
        .seed = static_cast<quint64>(options.generation.seed)};
    job.beginStage(Tr::tr("Proving invariants"));
    job.expect(static_cast<int>(classes.size()));
    ClassProver prover(setting, options, job);
    std::vector<QJsonObject> outcomes(classes.size());
    run::parallelFor(classes.size(), [&](std::size_t index) {
        const ClassClaims claims(experiment, classes[index]);
        QStringList parts{QString::number(options.proving.timeForQuery.count()), coreDigest(),
                          builds[Side::New].key, options.generation.key(), languageInUse()};
        std::ranges::transform(claims.task().claims, std::back_inserter(parts), keyOfClaim);
        const auto make = [&](const QString& folder) {
            run::writeJson(folder + "/outcome.json", prover.run(claims));
        };
        const QString key = run::digestOf(parts + claims.task().watched);
        outcomes[index] =
            run::readJson(cache.obtain("proofs", key, job, make) + "/outcome.json").object();
        job.advance(1);
    });
    for (std::size_t index = 0; index < classes.size(); ++index) {
        adoptProofs(outcomes[index], classes[index], experiment.methods, report);
    }
}

} // namespace invar::review
