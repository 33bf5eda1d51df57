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

bool Judge::accepts(const Trial& shrunk, const Difference& difference) const {
    const bool isWrongGuess = difference.endings[Side::New] == Ending::Misused && !m_wasMoreCareful
                              && hasBasis(shrunk, Term::Basis::Guessed);
    return !hasBasis(shrunk, Term::Basis::Doubtful) && !isWrongGuess;
}

bool wasFit(const Observation& observation) {
    return !observation.steps.isEmpty() && observation.steps.last().ending != Ending::Misused
           && observation.steps.last().ending != Ending::Aborted;
}

} // namespace invar::generate
