#include "core/infer/comparability.h"
#include "core/infer/derived.h"
#include "core/infer/families/family.h"

/// The used and the unused part of an array: `a[0..top - 1] != null` and `a[top..] == null`, and
/// the same with zero.
namespace invar::infer {
namespace {

/// In how many rows the part ends exactly at the index. Zero if it ever ends on the wrong side, or
/// if the index is too seldom exact to be the reason.
qint64 countExactRows(Op part, const Term& sequence, const Term& index, Cell offset,
                      const Slice& slice) {
    qint64 exact = 0;
    qint64 samples = 0;
    Variety positions;
    const auto fits = [&](Cell cell, Cell position) {
        const trace::Sequence& elements = slice.pool().sequence(cell);
        const Cell boundary = position + offset;
        const Cell slack =
            part == Op::Before ? elements.firstZero - boundary : boundary - elements.zerosFrom;
        ++samples;
        if (slack == 0 && boundary > 0 && boundary < elements.size()) {
            ++exact;
            positions.add(position);
        }
        return slack >= 0;
    };
    const bool holds = staysWithin(index, sequence, {-offset, -offset}, slice.pool())
                       && allRows(fits, sequence, index);
    return holds && positions.count() >= 2 && 4 * exact >= samples ? exact : 0;
}

void proposePart(Op part, const Term& sequence, const Slice& slice, Proposals& found) {
    std::optional<Expression> boundary;
    qint64 mostExact = 0;
    // The index is the number of elements in use, or else that of the last one.
    for (const Cell offset : {0, 1}) {
        for (const Term* index : slice.leaders()) {
            const bool mayBound = isIndex(*index) && mayIndex(*index, sequence)
                                  && (sequence.isOutput || !index->isOutput);
            const qint64 exact =
                mayBound ? countExactRows(part, sequence, *index, offset, slice) : 0;
            if (exact > mostExact) {
                mostExact = exact;
                boundary = shifted(index->expression, offset);
            }
        }
    }
    if (boundary && slice.justifies(mostExact, 0.5)) {
        found.add(related(Expression::of(part, {sequence.expression, *boundary}),
                          part == Op::Before ? Ordering::NotEqual : Ordering::Equal,
                          zeroOf(sequence.type())),
                  24);
    }
}

} // namespace

void proposeParts(const Slice& slice, Proposals& found) {
    for (const Term* sequence : indexableSequences(slice)) {
        const CellType type = sequence->type();
        if (isObject(type) || type == CellType::Integer || type == CellType::Character) {
            proposePart(Op::Before, *sequence, slice, found);
            proposePart(Op::From, *sequence, slice, found);
        }
    }
}

} // namespace invar::infer
