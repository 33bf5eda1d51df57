#include "core/infer/comparability.h"
#include "core/infer/derived.h"
#include "core/infer/families/family.h"

/// The used and the unused part of an array: `a[0..top - 1] != null` and `a[top..] == null`, and
/// the same with zero.
namespace invar::infer {
namespace {

/// Whether the test holds at the boundary in every row, and the boundary is exact in enough of
/// them for the index to be the reason.
template <typename Slack>
bool isBoundary(const Term& sequence, const Term& index, Cell offset, Slack slackOf,
                const Slice& slice) {
    qint64 exact = 0;
    qint64 samples = 0;
    Variety positions;
    const auto fits = [&](Cell cell, Cell position) {
        const trace::Sequence& elements = slice.pool().sequence(cell);
        const Cell boundary = position + offset;
        const Cell slack = slackOf(elements, boundary);
        ++samples;
        if (slack == 0 && boundary > 0 && boundary < elements.size()) {
            ++exact;
            positions.add(position);
        }
        return slack >= 0;
    };
    return allRows(fits, sequence, index) && positions.count() >= 2 && 4 * exact >= samples
           && slice.justifies(exact, 0.5);
}

/// Returns whether it found a part.
bool proposePartsAt(const Term& sequence, const Term& index, Cell offset, const Slice& slice,
                    Proposals& found) {
    if (!staysWithin(index, sequence, {-offset, -offset}, slice.pool())) {
        return false;
    }
    const auto slackOfUsed = [](const trace::Sequence& elements, Cell boundary) {
        return elements.firstZero - boundary;
    };
    const auto slackOfUnused = [](const trace::Sequence& elements, Cell boundary) {
        return boundary - elements.zerosFrom;
    };
    const auto propose = [&](Op part, Ordering ordering) {
        const Expression elements =
            Expression::of(part, {sequence.expression, shifted(index.expression, offset)});
        found.add(related(elements, ordering, zeroOf(sequence.type())), 24);
    };
    const bool hasUsedPart = isBoundary(sequence, index, offset, slackOfUsed, slice);
    const bool hasUnusedPart = isBoundary(sequence, index, offset, slackOfUnused, slice);
    if (hasUsedPart) {
        propose(Op::Before, Ordering::NotEqual);
    }
    if (hasUnusedPart) {
        propose(Op::From, Ordering::Equal);
    }
    return hasUsedPart || hasUnusedPart;
}

} // namespace

void proposeParts(const Slice& slice, Proposals& found) {
    for (const Term* sequence : indexableSequences(slice)) {
        const CellType type = sequence->type();
        if (!isObject(type) && type != CellType::Integer && type != CellType::Character) {
            continue;
        }
        for (const Term* index : slice.leaders()) {
            // The index is the number of elements in use, or else that of the last one.
            if (index->isPosition && isIndexLike(*index) && !index->isSize()
                && index->isOutput == sequence->isOutput && mayIndex(*index, *sequence)
                && !proposePartsAt(*sequence, *index, 0, slice, found)) {
                proposePartsAt(*sequence, *index, 1, slice, found);
            }
        }
    }
}

} // namespace invar::infer
