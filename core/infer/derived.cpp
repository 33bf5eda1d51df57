#include "core/infer/derived.h"

#include "core/infer/comparability.h"
#include "core/infer/formula/scalar.h"

#include <algorithm>

namespace invar::infer {
namespace {

constexpr std::size_t mostIndexedSequences = 12;

Term lengthOf(const Term& text, const Slice& slice) {
    Term length = slice.emptyTerm(Expression::of(Op::Length, {text.expression}), *text.source);
    length.isPosition = true;
    text.present.allOfCommon([&](std::size_t row) {
        length.put(row, slice.pool().text(text.cells[row]).size());
        return true;
    });
    return length;
}

Term elementOf(const Term& sequence, const Term& index, Cell offset, const Slice& slice) {
    Term element = slice.emptyTerm(
        Expression::of(Op::Element, {sequence.expression, shifted(index.expression, offset)}),
        *sequence.source);
    element.sequence = &sequence;
    element.index = &index;
    element.isOutput = sequence.isOutput || index.isOutput;
    const auto read = [&](std::size_t row) {
        element.put(row,
                    slice.pool().sequence(sequence.cells[row]).elements[index.cells[row] + offset]);
        return true;
    };
    sequence.present.allOfCommon(read, index.present);
    return element;
}

/// Any small number lies within a large buffer. One that belongs to it comes from the caller, is
/// named after it, or gets far into it.
bool belongsTo(const Term& index, const Term& sequence, const trace::ValuePool& pool) {
    if (index.isSlot() || index.source->field.startsWith(sequence.source->field)) {
        return true;
    }
    const auto isEarly = [&](Cell position, Cell cell) {
        return 2 * position < pool.sequence(cell).size();
    };
    return !allRows(isEarly, index, sequence);
}

/// `a[i + 1 - 1]` is `a[i]`.
bool isShiftOf(const Term& index, Cell offset, const Term& other, Cell otherOffset) {
    const auto agree = [&](Cell own, Cell others) {
        return Wide(own) + offset == Wide(others) + otherOffset;
    };
    return index.present == other.present && allRows(agree, index, other);
}

void addElements(const Term& sequence, const Slice& slice, std::vector<Term>& derived) {
    std::vector<std::pair<const Term*, Cell>> used;
    // The index without an offset reads better, so it goes first.
    for (const Cell offset : {0, -1}) {
        for (const Term* index : slice.leaders()) {
            const auto isUsed = [&](const std::pair<const Term*, Cell>& other) {
                return isShiftOf(*index, offset, *other.first, other.second);
            };
            if (isIndex(*index) && mayIndex(*index, sequence)
                && staysWithin(*index, sequence, {-offset, -1 - offset}, slice.pool())
                && belongsTo(*index, sequence, slice.pool())
                && std::ranges::none_of(used, isUsed)) {
                used.emplace_back(index, offset);
                derived.push_back(elementOf(sequence, *index, offset, slice));
            }
        }
    }
}

} // namespace

std::vector<Term> deriveTerms(const Slice& slice) {
    std::vector<Term> derived;
    for (const Term* term : slice.leaders()) {
        if (term->type() == CellType::Text && !term->isSequence() && !term->source->isPartial
            && term->source->depth <= 1 && !term->isConstant && !slice.isEnumerated(*term)) {
            derived.push_back(lengthOf(*term, slice));
        }
    }
    for (const Term* sequence : indexableSequences(slice)) {
        if (sequence->summary.variety() > 1 && sequence->type() != CellType::TypeName) {
            addElements(*sequence, slice, derived);
        }
    }
    return derived;
}

bool isIndexLike(const Term& term) {
    return term.type() == CellType::Integer && term.isVariable() && !term.isSequence()
           && !term.isConstant;
}

bool isIndex(const Term& term) {
    return term.isPosition && isIndexLike(term) && !term.isSize();
}

bool staysWithin(const Term& index, const Term& sequence, IndexRange range,
                 const trace::ValuePool& pool) {
    bool isEverThere = false;
    const auto isWithin = [&](Cell position, Cell cell) {
        isEverThere = true;
        return position >= range.lowest && position <= pool.sequence(cell).size() + range.pastSize;
    };
    return allRows(isWithin, index, sequence) && isEverThere;
}

Terms indexableSequences(const Slice& slice) {
    Terms sequences;
    for (const Term* term : slice.leaders()) {
        if (term->isSequence() && term->source->isOrdered && !term->source->isPartial
            && term->source->depth <= 1 && sequences.size() < mostIndexedSequences) {
            sequences.push_back(term);
        }
    }
    return sequences;
}

} // namespace invar::infer
