#include "core/review/proofs/refutation.h"

#include "core/checks/subjects.h"
#include "core/generate/executor.h"
#include "core/generate/exercises.h"
#include "core/infer/hypothesis/predicate.h"
#include "core/model/tr.h"
#include "core/trace/value_text.h"

namespace invar::review {
namespace {

constexpr int roundsOfShortening = 3;
constexpr qsizetype mostLeads = 150;

void addNumbersIn(const infer::Expression& formula, generate::Exercises& exercises) {
    if (formula.op() == infer::Op::Constant && formula.type() == infer::CellType::Integer) {
        exercises.addNumber(formula.cell());
    }
    for (const infer::Expression& operand : formula.operands()) {
        addNumbersIn(operand, exercises);
    }
}

QString exceptionFor(prove::Fault fault) {
    return fault == prove::Fault::BadIndex ? "java.lang.ArrayIndexOutOfBoundsException"
                                           : "java.lang.NullPointerException";
}

class Refuter {
public:
    Refuter(const generate::Setting& setting, const ClassClaims& claims,
            const prove::Outcome& outcome, const run::Job& job)
        : m_setting(setting), m_claims(claims), m_outcome(outcome), m_job(job),
          m_subject(generate::subjectOnNewSide(setting, claims.methods())) {}

    Refutations run() {
        QList<languages::Trial> trials = firstTrials();
        m_found.unconfirmed = m_outcome.hazards;
        for (int round = 0; !trials.isEmpty() && round <= roundsOfShortening; ++round) {
            Replay replay(m_setting, m_subject, trials, m_job);
            QList<int> indices = (findCounterexamples(replay) + findFaults(replay)).values();
            std::ranges::sort(indices);
            QList<languages::Trial> telling;
            for (const int index : std::as_const(indices)) {
                telling.append(replay.trials()[index]);
            }
            const bool areAsBefore = telling == std::exchange(m_telling, telling);
            trials = areAsBefore ? QList<languages::Trial>() : withShorterVersions(telling);
        }
        return m_found;
    }

private:
    QList<languages::Trial> firstTrials() const {
        const QString& file = m_subject.outline(m_setting, Side::New).location.file;
        generate::Executor executor(m_setting.language,
                                    {.workspace = m_setting.workspaces[Side::New], .file = file},
                                    m_job);
        executor.beginOpening(
            {{"open", m_subject.toJson(m_setting, Side::New)}, {"describe", true}});
        const prove::Task& task = m_claims.task();
        generate::Exercises exercises(executor.finishOpening(), task.className, task.watched,
                                      m_setting.seed);
        for (const prove::Claim& claim : task.claims) {
            addNumbersIn(claim.formula, exercises);
        }
        QList<languages::Trial> trials = exercises.random();
        QList<prove::Lead> leads;
        for (const prove::Lead& lead : m_outcome.leads) {
            if (!leads.contains(lead) && leads.size() < mostLeads) {
                leads.append(lead);
                trials += exercises.around(lead.method, lead.arguments);
            }
        }
        return trials;
    }

    static QList<languages::Trial> withShorterVersions(const QList<languages::Trial>& trials) {
        QList<languages::Trial> all = trials;
        for (const languages::Trial& trial : trials) {
            all += generate::shorterVersionsOf(trial);
        }
        return all;
    }

    /// Both return the trials that show something.
    QSet<int> findCounterexamples(Replay& replay) {
        QSet<int> telling;
        const std::vector<prove::Claim>& claims = m_claims.task().claims;
        for (std::size_t index = 0; index < claims.size(); ++index) {
            if (m_outcome.proofs[static_cast<qsizetype>(index)].status == Proof::Status::Proved) {
                continue;
            }
            if (const auto plainest = counterexampleTo(claims[index], replay)) {
                m_found.counterexamples[index] = *plainest;
                telling.insert(plainest->trial);
            }
        }
        return telling;
    }

    std::optional<Replay::Counterexample> counterexampleTo(const prove::Claim& claim,
                                                           Replay& replay) const {
        std::optional<Replay::Counterexample> plainest;
        for (const compare::MethodId method : m_claims.methodsShowing(claim)) {
            const auto found =
                replay.refute(method, claim.text(), {claim.point, {{0, claim.line}}});
            if (found && (!plainest || found->trial < plainest->trial)) {
                plainest = found;
            }
        }
        return plainest;
    }

    QSet<int> findFaults(Replay& replay) {
        const QSet<int> unfit = trialsBeyondAssumptions(replay);
        QSet<int> telling;
        for (const prove::Hazard& hazard : m_outcome.hazards) {
            const compare::MethodId method = idOf(hazard.method);
            if (m_claims.wasSeenToThrow(method, exceptionFor(hazard.fault))) {
                // The tests expect it.
                m_found.unconfirmed.removeAll(hazard);
                continue;
            }
            for (int trial = 0; trial < replay.trials().size(); ++trial) {
                if (!unfit.contains(trial) && shows(replay, trial, hazard)) {
                    confirm(hazard, replay.statementsOf(trial));
                    telling.insert(trial);
                    break;
                }
            }
        }
        return telling;
    }

    QSet<int> trialsBeyondAssumptions(Replay& replay) const {
        QSet<int> unfit;
        for (const prove::Claim& fact : m_claims.task().entryFacts) {
            if (fact.isAssumable() && !fact.method->isPrivate) {
                unfit += trialsBreaking(fact, replay.tableOf(idOf(fact.method->id)));
            }
        }
        return unfit;
    }

    static QSet<int> trialsBreaking(const prove::Claim& fact, const trace::CallTable& table) {
        QSet<int> trials;
        try {
            const auto predicate = infer::Predicate::read(fact.text(), table.samples, true);
            for (const trace::TableCall& call : table.calls) {
                if (predicate.check(table.samples, call.row) == infer::Truth::Fails) {
                    trials.insert(call.test);
                }
            }
        } catch (const Mistake&) {
            // No call has all its variables, so it applies to none.
            return {};
        }
        return trials;
    }

    bool shows(Replay& replay, int trial, const prove::Hazard& hazard) const {
        const compare::MethodId method = idOf(hazard.method);
        return std::ranges::any_of(replay.callsIn(trial, method), [&](const trace::Call& call) {
            return !call.entry().isTruncated()
                   && checks::exceptionOf(call, m_setting.methods[method].latest())
                          == exceptionFor(hazard.fault);
        });
    }

    void confirm(const prove::Hazard& hazard, const QStringList& statements) {
        const compare::MethodPair& pair = m_setting.methods[idOf(hazard.method)];
        const QString name = pair.latest().shortName();
        const QString exception = trace::showType(exceptionFor(hazard.fault));
        const QString outcome =
            Tr::tr("%1 throws %2, though its inputs are within the bounds that the tests keep to.")
                .arg(name, exception);
        // A recording does not say where an exception that only passed through came from.
        const auto isAlike = [&](const prove::Hazard& other) {
            return other.method == hazard.method && other.fault == hazard.fault;
        };
        const bool isAlone = std::ranges::count_if(m_outcome.hazards, isAlike) == 1;
        const Finding finding{.rule = Rule::PossibleFault,
                              .method = pair.id,
                              .title = Tr::tr("%1: can throw %2").arg(name, exception),
                              .message = statements.join("; ") + " — " + outcome,
                              .line = isAlone ? hazard.line : 0,
                              .examples = {{statements, outcome}}};
        m_found.unconfirmed.removeAll(hazard);
        m_found.faults.removeIf([&](const Finding& earlier) {
            return earlier.method == finding.method && earlier.title == finding.title;
        });
        m_found.faults.append(finding);
    }

    compare::MethodId idOf(const QString& name) const {
        return *std::ranges::find(m_claims.methods(), name, [&](compare::MethodId id) {
            return m_setting.methods[id].latest().id;
        });
    }

    const generate::Setting& m_setting;
    const ClassClaims& m_claims;
    const prove::Outcome& m_outcome;
    const run::Job& m_job;
    generate::Subject m_subject;
    QList<languages::Trial> m_telling;
    Refutations m_found;
};

} // namespace

Refutations refute(const generate::Setting& setting, const ClassClaims& claims,
                   const prove::Outcome& outcome, const run::Job& job) {
    return Refuter(setting, claims, outcome, job).run();
}

} // namespace invar::review
