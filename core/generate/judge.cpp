#include "core/generate/judge.h"

#include <algorithm>

namespace invar::generate {
namespace {

bool isAccident(Ending ending) {
    return ending == Ending::Slipped || ending == Ending::Misused;
}

/// Which accident comes first on a bad input is no promise of the code.
bool tellsNothing(const StepResult& before, const StepResult& after) {
    return before.ending == Ending::Aborted || after.ending == Ending::Aborted
           || (isAccident(before.ending) && isAccident(after.ending));
}

bool differsVisibly(const StepResult& before, const StepResult& after) {
    const bool bothThrew = before.ending == Ending::Threw && after.ending == Ending::Threw;
    return before.visible != after.visible || (bothThrew && before.value != after.value);
}

QString errorOf(const StepResult& accident) {
    return accident.value.section(':', 0, 0);
}

bool hasMore(QStringList guards, const QStringList& others) {
    for (const QString& other : others) {
        guards.removeOne(other);
    }
    return !guards.isEmpty();
}

} // namespace

Judge::Judge(const Sided<Surface>& surfaces)
    : m_wasMoreCareful(hasMore(surfaces[Side::Old].guards, surfaces[Side::New].guards)) {}

std::optional<Difference> Judge::differenceIn(const Observations& observations) const {
    std::optional<Difference> inState;
    const qsizetype steps =
        std::min(observations[Side::Old].steps.size(), observations[Side::New].steps.size());
    for (qsizetype step = 0; step < steps; ++step) {
        const StepResult& before = observations[Side::Old].steps[step];
        const StepResult& after = observations[Side::New].steps[step];
        if (tellsNothing(before, after)) {
            break;
        }
        const Sided<Ending> endings{{before.ending, after.ending}};
        if (differsVisibly(before, after)) {
            return Difference{step, true, endings};
        }
        if (!inState && before.state != after.state) {
            inState = {step, false, endings};
        }
    }
    return inState;
}

bool Judge::accepts(const Trial& shrunk, const Difference& difference,
                    const Observations& observations) const {
    const bool isWrongGuess = difference.endings[Side::New] == Ending::Misused && !m_wasMoreCareful
                              && hasBasis(shrunk, Term::Basis::Guessed);
    return !hasBasis(shrunk, Term::Basis::Doubtful) && !isWrongGuess
           && !onlyFailsSooner(shrunk, observations[Side::New].steps[difference.step]);
}

void Judge::note(const Observations& observations) {
    for (const StepResult& step : observations[Side::Old].steps) {
        if (step.ending == Ending::Slipped && !step.value.isEmpty()) {
            m_oldAccidents.insert(errorOf(step));
        }
    }
}

/// The old side fails on that value too, but looked at it only in a loop, which had nothing to do.
bool Judge::onlyFailsSooner(const Trial& shrunk, const StepResult& after) const {
    const QList<Term>& arguments = shrunk.steps.last().parts;
    const auto isText = [](const Term& term) {
        return term.kind == Term::Kind::Text || term.kind == Term::Kind::Bytes;
    };
    const auto isEmpty = [&](const Term& term) {
        return term.text.isEmpty() && term.parts.isEmpty()
               && (term.kind == Term::Kind::Sequence || isText(term));
    };
    const auto mayBeMalformed = [&](const Term& term) { return isText(term) && !isEmpty(term); };
    return after.ending == Ending::Slipped && m_oldAccidents.contains(errorOf(after))
           && std::ranges::any_of(arguments, isEmpty)
           && std::ranges::any_of(arguments, mayBeMalformed);
}

bool ranOneOf(const Observation& observation, const QList<int>& lines) {
    return std::ranges::find_first_of(observation.lines, lines) != observation.lines.end();
}

bool wasFit(const Observation& observation) {
    return !observation.steps.isEmpty() && observation.steps.last().ending != Ending::Misused
           && observation.steps.last().ending != Ending::Aborted;
}

} // namespace invar::generate
