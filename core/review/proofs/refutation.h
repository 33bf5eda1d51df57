#pragma once

#include "core/model/finding.h"
#include "core/review/proofs/claims.h"
#include "core/review/replay.h"

namespace invar::review {

/// What real runs show of all that the solver left open.
struct Refutations {
    /// By the index of a claim.
    std::map<std::size_t, Replay::Counterexample> counterexamples;
    /// For the hazards that a run within the assumptions came upon.
    QList<Finding> faults;
    QList<prove::Hazard> unconfirmed;
};

/// Runs the solver's leads and seeded sequences of calls, and shortens those that show something.
/// Throws a Failure if the class does not load.
Refutations refute(const generate::Setting& setting, const ClassClaims& claims,
                   const prove::Outcome& outcome, const run::Job& job);

} // namespace invar::review
