#include "core/infer/families/family.h"
#include "core/infer/formula/sequences.h"

#include <algorithm>

/// `a[] sorted by <=` and `a[] has no duplicates`.
namespace invar::infer {
namespace {

/// Returns whether the order leaves no room for duplicates.
bool proposeSorted(const Term& term, const Slice& slice, Proposals& found) {
    int outcomes = 0;
    qint64 samples = 0;
    for (const Cell cell : term.summary.sequences) {
        const Sequence& sequence = slice.pool().sequence(cell);
        outcomes |= neighbourOutcomes(sequence, term.type(), slice.pool());
        samples += sequence.size() > 1 ? 1 : 0;
        if (narrowest(outcomes).value_or(Ordering::NotEqual) == Ordering::NotEqual) {
            return false;
        }
    }
    const Ordering ordering = *narrowest(outcomes);
    if (!slice.justifies(samples, 0.5)) {
        return false;
    }
    found.add(Expression::of(Op::Sorted, {term.expression}, static_cast<Cell>(ordering)), 22);
    return !allows(ordering, outcome::equal);
}

/// The fewer values there are to draw from, the more it says that none comes twice.
void proposeDistinct(const Term& term, const Slice& slice, Proposals& found) {
    qint64 pairs = 0;
    qint64 samples = 0;
    for (const Cell cell : term.summary.sequences) {
        const Sequence& sequence = slice.pool().sequence(cell);
        if (sequence.counts.size() != sequence.elements.size()) {
            return;
        }
        pairs += sequence.size() * (sequence.size() - 1) / 2;
        samples += sequence.size() > 1 ? 1 : 0;
    }
    const auto variety = static_cast<double>(term.summary.variety());
    if (slice.justifies(samples, 0.5) && slice.justifies(pairs, 1 - 1 / variety)) {
        found.add(Expression::of(Op::Distinct, {term.expression}), 16);
    }
}

} // namespace

void proposeSequenceOrders(const Slice& slice, Proposals& found) {
    for (const Term* term : slice.subjects()) {
        if (!term->isSequence() || !term->source->isOrdered || term->source->isPartial
            || term->summary.variety() < 2 || found.isDetermined(*term)) {
            continue;
        }
        if (!hasOrder(term->type()) || !proposeSorted(*term, slice, found)) {
            proposeDistinct(*term, slice, found);
        }
    }
}

} // namespace invar::infer
