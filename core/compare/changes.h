#pragma once

#include "core/compare/samples.h"
#include "core/infer/invariant.h"

namespace invar::compare {

/// What one side of a mode shows at one site.
struct SiteView {
    trace::Rows rows;
    std::vector<infer::Invariant> invariants;
    /// Any call came here, recorded or not.
    bool wasReached = false;
};

/// A change, before the changes of a method are folded and ranked.
struct FoundChange {
    Change change;
    int interest = 0;
    /// Equal for changes with the same witness.
    quint64 witnessKey = 0;
};

/// Finds the differences between the two sides of one mode, each with a call that shows it.
class ChangeFinder {
public:
    ChangeFinder(const Experiment& experiment, const Samples& samples, Mode mode);

    void compare(const Point& point, const Sided<const SiteView*>& views);

    /// Chooses the witnesses, as few as will do, and hands the changes over.
    std::vector<FoundChange> finish();
    /// Candidates whose witness may have a twin among the other side's unrecorded calls.
    int uncheckedCount() const { return m_unchecked; }

private:
    struct Candidate {
        Change change;
        int interest = 0;
        /// The side whose calls show it, and their rows.
        Side side = Side::New;
        trace::Rows rows;
        /// Null if the point is reached or unreached.
        const infer::Invariant* violated = nullptr;
        bool isSlight = false;
    };

    void compareReach(const Point& point, const Sided<const SiteView*>& views);
    std::vector<Candidate> violatedBy(Side side, const Point& point,
                                      const Sided<const SiteView*>& views) const;
    void replaceWith(Candidate& candidate, const infer::Invariant& other, Relation relation) const;
    void findImpliedPartner(Candidate& candidate, const SiteView& otherSide) const;

    std::vector<const Occurrence*> showing(const Candidate& candidate) const;
    const Occurrence* chooseWitness(const Candidate& candidate);
    Witness describe(const Candidate& candidate, const Occurrence& occurrence) const;

    const Experiment& m_experiment;
    const Samples& m_samples;
    Mode m_mode;
    std::vector<Candidate> m_candidates;
    std::vector<const Occurrence*> m_chosen;
    int m_unchecked = 0;
};

} // namespace invar::compare
