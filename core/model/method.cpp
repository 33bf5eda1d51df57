#include "core/model/method.h"

#include <algorithm>

namespace invar {

QList<Invariant> ModeResult::kept(PointKind point) const {
    constexpr qsizetype mostKept = 3;
    QList<Invariant> same = invariants[Side::New];
    same.removeIf([&](const Invariant& invariant) {
        return invariant.point.kind != point || invariant.point.isOneStatement()
               || std::ranges::any_of(changes, [&](const Change& change) {
                      return change.text[Side::New] == invariant.text;
                  });
    });
    return calls[Side::Old] > 0 ? same.mid(0, mostKept) : QList<Invariant>();
}

QList<Invariant> ModeResult::broken() const {
    QList<Invariant> found = invariants[Side::New];
    found.removeIf([](const Invariant& invariant) { return invariant.counterexample.isEmpty(); });
    return found;
}

QList<Invariant> Method::withProof(Proof::Status status) const {
    QList<Invariant> found = modes[Mode::Commit].invariants[Side::New];
    found.removeIf([&](const Invariant& invariant) {
        return !invariant.proof || invariant.proof->status != status;
    });
    return found;
}

bool Method::hasProofs() const {
    return std::ranges::any_of(
        modes[Mode::Commit].invariants[Side::New],
        [](const Invariant& invariant) { return invariant.proof.has_value(); });
}

} // namespace invar
