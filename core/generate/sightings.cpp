#include "core/generate/sightings.h"

#include "core/generate/description.h"
#include "core/generate/injection.h"
#include "core/generate/sequences.h"

namespace invar::generate {
namespace {

using languages::Oddities;
using languages::Oddity;

constexpr int mostSightingRuns = 4'000;
constexpr int runsToShrinkASighting = 200;

Oddities odditiesIn(const Term& call, const compare::MethodOutline& method) {
    const QList<trace::Parameter>& parameters = method.signature.parameters;
    const bool hasReceiver =
        !method.signature.receiver.name.isEmpty() && !method.signature.isConstructor;
    const QList<Term> arguments = call.parts.mid(hasReceiver ? 1 : 0);
    Oddities oddities;
    for (qsizetype index = 0; index < arguments.size(); ++index) {
        const Term& argument = arguments[index];
        if (const std::optional<Oddity> oddity = languages::oddityOf(argument)) {
            oddities.insert(argument.key.isEmpty() ? parameters.value(index).name : argument.key,
                            *oddity);
        }
    }
    return oddities;
}

/// Otherwise the fault may lie with a null that another call took, or gave.
bool hasOnlyPlainNulls(const Trial& trial) {
    const auto isNull = [](const Term& term) { return term.kind == Term::Kind::Null; };
    const auto hidesNull = [&](const Term& argument) {
        const bool isResult = argument.kind == Term::Kind::Variable
                              && trial.steps[argument.text.toInt()].kind == Term::Kind::Call
                              && !trial.steps[argument.text.toInt()].text.contains("<init>");
        return isResult || anyTerm(argument.parts, isNull);
    };
    const QList<Term>& arguments = trial.steps.last().parts;
    return !anyTerm(trial.steps.first(trial.steps.size() - 1), isNull)
           && (std::ranges::any_of(arguments, isNull)
               || std::ranges::none_of(arguments, hidesNull));
}

bool restsOnGuesses(const Trial& trial, const StepResult& step) {
    const auto isInvented = [](const Term& term) {
        return term.kind == Term::Kind::StandIn || term.kind == Term::Kind::Object;
    };
    return !trial.globals.isEmpty() || hasBasis(trial, Term::Basis::Doubtful)
           || (step.ending == Ending::Slipped
               && (hasBasis(trial, Term::Basis::Guessed) || anyTerm(trial, isInvented)));
}

/// Whether the last step is a call that a user of the code might make.
bool isFair(const Trial& trial, const Observation& observation) {
    const qsizetype last = trial.steps.size() - 1;
    const auto hasReturned = [](const StepResult& step) { return step.ending == Ending::Returned; };
    if (observation.steps.size() <= last || observation.touchedStandIns
        || !std::ranges::all_of(observation.steps.first(last), hasReturned)) {
        return false;
    }
    const StepResult& step = observation.steps[last];
    // Generated calls ignore type arguments, and the size of the heap is Invar's choice.
    static const QStringList ofTheHarness{"java.lang.ClassCastException",
                                          "java.lang.ArrayStoreException",
                                          "java.lang.StackOverflowError", "RecursionError"};
    return step.ending <= Ending::Slipped && !ofTheHarness.contains(step.exception)
           && !restsOnGuesses(trial, step)
           && (!step.exception.endsWith("NullPointerException") || hasOnlyPlainNulls(trial));
}

bool includes(const Oddities& all, const Oddities& some) {
    return std::ranges::all_of(some.keys(), [&](const QString& name) {
        return all.contains(name) && all[name] == some[name];
    });
}

class Lookout {
public:
    Lookout(const Setting& setting, const Subject& subject, const run::Job& job)
        : m_setting(setting), m_subject(subject),
          m_bench(setting, subject, languages::Perturbation::None, job) {
        for (const compare::MethodId method : subject.methods) {
            m_methods.insert(setting.methods[method].latest().id, method);
        }
    }

    void explore(const Hints& hints) {
        const Surface surface = m_bench.open(true)[Side::New];
        if (m_setting.methods.dialect().isDynamic) {
            // The executor has a name of its own for the function.
            m_methods = {{surface.operations.first().id, m_subject.methods.front()}};
            Injection injection(m_setting, m_subject, Side::New, {{surface, surface}}, hints);
            runAll(injection, [&](const Trial&, const Observations& seen) {
                injection.learn(seen[Side::New]);
            });
        } else {
            Sequences sequences(m_setting, m_subject, {{surface, surface}}, hints);
            runAll(sequences, std::bind_front(&Sequences::learn, &sequences));
        }
    }

    QList<Sighting> confirmed(const std::function<bool(const Sighting&)>& isWanted) {
        const QDeadlineTimer deadline(m_setting.budget);
        QList<Sighting> sightings;
        for (const auto& [sighting, trial] : std::as_const(m_seen)) {
            if (isWanted(sighting) && !hasPlainerCause(sighting)) {
                sightings.append(sighting);
                sightings.last().calls = callsThatShow(sighting, trial, deadline);
            }
        }
        sightings.removeIf([](const Sighting& sighting) { return sighting.calls.isEmpty(); });
        return sightings;
    }

private:
    template <typename Generator, typename Learn>
    void runAll(Generator& generator, Learn learn) {
        constexpr int batch = 50;
        const QDeadlineTimer deadline(m_setting.budget);
        for (int runs = 0; runs < mostSightingRuns && !deadline.hasExpired(); runs += batch) {
            QList<Trial> trials(batch);
            std::ranges::generate(trials, [&] { return generator.next(); });
            const QList<Observations> observations = m_bench.run(trials);
            for (qsizetype index = 0; index < batch; ++index) {
                learn(trials[index], observations[index]);
                noteEachStep(trials[index], observations[index][Side::New]);
            }
        }
    }

    void noteEachStep(Trial trial, const Observation& observation) {
        for (; !trial.steps.isEmpty(); trial.steps.removeLast()) {
            const std::optional<Sighting> sighting = sightingIn(trial, observation);
            if (!sighting) {
                continue;
            }
            const auto known = std::ranges::find_if(m_seen, [&](const auto& other) {
                return endsAlike(other.first, *sighting)
                       && other.first.oddities == sighting->oddities;
            });
            if (known == m_seen.end()) {
                m_seen.append({*sighting, trial});
            } else if (sizeOf(trial) < sizeOf(known->second)) {
                known->second = trial;
            }
        }
    }

    std::optional<Sighting> sightingIn(const Trial& trial, const Observation& observation) const {
        const Term& call = trial.steps.last();
        if (call.kind != Term::Kind::Call || !m_methods.contains(call.text)
            || !isFair(trial, observation)) {
            return std::nullopt;
        }
        const compare::MethodId method = m_methods[call.text];
        return Sighting{method, observation.steps[trial.steps.size() - 1].exception,
                        odditiesIn(call, m_setting.methods[method].latest())};
    }

    static bool endsAlike(const Sighting& first, const Sighting& second) {
        return first.method == second.method && first.exception == second.exception;
    }

    bool hasPlainerCause(const Sighting& sighting) const {
        return !sighting.exception.isEmpty() && std::ranges::any_of(m_seen, [&](const auto& other) {
            return endsAlike(other.first, sighting) && other.first.oddities != sighting.oddities
                   && includes(sighting.oddities, other.first.oddities);
        });
    }

    /// Empty unless it happens again from a fresh state.
    QStringList callsThatShow(const Sighting& sighting, Trial trial, QDeadlineTimer deadline) {
        const auto showsIt = [&](const Trial& other, const Observations& observations) {
            const std::optional<Sighting> seen = sightingIn(other, observations[Side::New]);
            return seen && endsAlike(*seen, sighting) && seen->oddities == sighting.oddities;
        };
        const bool throws = !sighting.exception.isEmpty();
        if (throws) {
            trial = Shrinker(m_bench, runsToShrinkASighting, deadline).shrink(trial, 1, showsIt);
        }
        const Observations again = m_bench.run({trial}, true).first();
        return showsIt(trial, again) ? statementsOf(again[Side::New]) : QStringList();
    }

    const Setting& m_setting;
    const Subject& m_subject;
    Bench m_bench;
    QHash<QString, compare::MethodId> m_methods;
    /// Each with the smallest trial that ends in it.
    QList<std::pair<Sighting, Trial>> m_seen;
};

} // namespace

QList<Sighting> sightEndings(const Setting& setting, const Subject& subject, const Hints& hints,
                             const std::function<bool(const Sighting&)>& isWanted,
                             const run::Job& job) {
    Lookout lookout(setting, subject, job);
    lookout.explore(hints);
    return lookout.confirmed(isWanted);
}

} // namespace invar::generate
