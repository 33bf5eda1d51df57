#include "core/infer/comparability.h"
#include "core/infer/families/family.h"
#include "core/infer/formula/evaluation.h"

#include <algorithm>

/// `x == sum(a[])`, `min(a[])`, `max(a[])`, and the first and the last element.
namespace invar::infer {
namespace {

std::vector<Expression> aggregatesOf(const Term& sequence, const Slice& slice) {
    const Variable& variable = *sequence.source;
    std::vector<Expression> aggregates;
    if (variable.isOrdered) {
        aggregates.push_back(
            Expression::of(Op::Element, {sequence.expression, Expression::integer(0)}));
    }
    if (variable.isOrdered && variable.size != trace::noVariable) {
        const Expression size = Expression::variable(variable.size, slice.table());
        aggregates.push_back(Expression::of(Op::Element, {sequence.expression, shifted(size, -1)}));
    }
    if (isNumber(sequence.type())) {
        for (const Op op : {Op::Greatest, Op::Least, Op::Sum}) {
            aggregates.push_back(Expression::of(op, {sequence.expression}));
        }
    }
    return aggregates;
}

/// In a sequence of one value all aggregates agree, and say nothing.
bool isSupported(const Term& value, const Term& sequence, const Slice& slice) {
    qint64 telling = 0;
    Variety values;
    const auto count = [&](Cell cell, Cell other) {
        if (slice.pool().sequence(other).counts.size() > 1) {
            ++telling;
            values.add(cell);
        }
        return true;
    };
    allRows(count, value, sequence);
    // Identities are numbered anew in each call, so they need not vary.
    const bool varies = value.type() == CellType::Reference || values.count() >= 3;
    return varies && slice.justifies(telling, 0.4);
}

bool mayBeAggregateOf(const Term& value, const Term& sequence) {
    if (value.type() != sequence.type() || value.isSequence() || !value.isVariable()) {
        return false;
    }
    const bool varies =
        value.type() == CellType::Reference ? value.summary.highest() > 0 : !value.isConstant;
    return varies && areNear(value, sequence);
}

/// An element at some index is already said to be the value, or the value is of a chain's head.
bool isNamedElement(const Term& value, const Term& sequence, const Slice& slice) {
    if (value.source->owner == sequence.source->owner
        && sequence.source->field.endsWith('.' + value.source->field)) {
        return true;
    }
    return std::ranges::any_of(slice.followers(), [&](const Term* follower) {
        return follower->leader == &value && follower->sequence == &sequence;
    });
}

void proposeAggregate(const Term& value, const Term& sequence,
                      const std::vector<Expression>& aggregates, const Slice& slice,
                      Proposals& found) {
    for (const Expression& aggregate : aggregates) {
        const Expression formula = related(value.expression, Ordering::Equal, aggregate);
        if (isEver(Truth::Fails, formula, slice.table(), slice.rows())) {
            continue;
        }
        if (isSupported(value, sequence, slice)) {
            found.add(formula, 27);
            found.explain(value, sequence);
        }
        return;
    }
}

} // namespace

void proposeAggregates(const Slice& slice, Proposals& found) {
    for (const Term* sequence : slice.partners()) {
        if (!sequence->isSequence() || sequence->source->isPartial
            || sequence->summary.variety() < 2 || sequence->type() == CellType::TypeName) {
            continue;
        }
        const std::vector<Expression> aggregates = aggregatesOf(*sequence, slice);
        for (const Term* value : slice.partners()) {
            if (!mayBeAggregateOf(*value, *sequence)) {
                continue;
            }
            if (isNamedElement(*value, *sequence, slice)) {
                found.explain(*value, *sequence);
            } else {
                proposeAggregate(*value, *sequence, aggregates, slice, found);
            }
        }
    }
}

} // namespace invar::infer
