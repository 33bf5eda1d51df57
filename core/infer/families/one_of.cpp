#include "core/infer/families/family.h"

#include <algorithm>

/// `x == 5`, `x in {1, 2}`, `type(x) == Cart`, `present(x)` and `a[] == [1, 2, 3]`.
namespace invar::infer {
namespace {

Expression oneOf(const Expression& subject, std::vector<Expression> options) {
    if (options.size() == 1) {
        return related(subject, Ordering::Equal, options.front());
    }
    options.insert(options.begin(), subject);
    return Expression::of(Op::OneOf, std::move(options));
}

int weightOfValues(const Term& term) {
    if (term.type() == CellType::TypeName || term.type() == CellType::Boolean) {
        return 25;
    }
    return term.isResult() && term.isConstant ? 20 : 0;
}

/// A bare `return == "a"` would read as if the result were never null.
Expression unlessNull(const Term& term, const Expression& formula, const Slice& slice) {
    const VariableId owner = term.source->owner;
    const Term* object = owner == trace::noVariable ? nullptr : slice.termOf(owner);
    if (!term.isResult() || object == nullptr || object->source->name != term.source->name
        || allRows([](Cell cell) { return cell != 0; }, *object)) {
        return formula;
    }
    const Expression isThere =
        related(object->expression, Ordering::NotEqual, zeroOf(object->type()));
    return Expression::of(Op::Implies, {isThere, formula});
}

void proposeValues(const Term& term, const Slice& slice, Proposals& found) {
    if (term.source->aspect == Variable::Aspect::Claim) {
        found.add(term.summary.lowest() != 0 ? term.expression : negated(term.expression),
                  weightOfValues(term));
        return;
    }
    std::vector<Expression> values;
    double shareAround = 0;
    for (const auto& [cell, count] : term.summary.values) {
        values.push_back(Expression::constant(term.type(), cell, slice.pool()));
        shareAround += term.isElement() ? term.sequence->summary.shareOf(cell) : 0;
    }
    // An element is news only if it stands out from the others.
    if (!term.isElement()
        || (term.isConstant && slice.justifies(term.rows, std::max(0.5, shareAround)))) {
        found.add(unlessNull(term, oneOf(term.expression, std::move(values)), slice),
                  weightOfValues(term));
    }
}

Expression listOf(const trace::Sequence& sequence, CellType type, const trace::ValuePool& pool) {
    std::vector<Expression> elements;
    for (const Cell cell : sequence.elements) {
        elements.push_back(Expression::constant(type, cell, pool));
    }
    return Expression::of(Op::List, std::move(elements));
}

/// Returns whether the whole sequences were few and short enough.
bool proposeWholeSequences(const Term& term, const Slice& slice, Proposals& found) {
    constexpr qsizetype mostSequences = 3;
    constexpr qsizetype mostElements = 16;
    const trace::ValuePool& pool = slice.pool();
    std::vector<Cell> cells = term.summary.sequences;
    const auto count = static_cast<double>(cells.size());
    const auto isShort = [&](Cell cell) {
        return pool.sequence(cell).size() > 0 && pool.sequence(cell).size() <= mostElements;
    };
    if (std::ssize(cells) > mostSequences || !std::ranges::all_of(cells, isShort)
        || !term.source->isOrdered || term.source->isPartial || term.summary.variety() == 1
        || !slice.justifies(term.rows - std::ssize(cells), count / (count + 1))) {
        return false;
    }
    std::ranges::sort(cells, [&](Cell left, Cell right) {
        return std::ranges::lexicographical_compare(
            pool.sequence(left).elements, pool.sequence(right).elements,
            [&](Cell first, Cell second) { return precedes(term.type(), first, second, pool); });
    });
    std::vector<Expression> lists;
    lists.reserve(cells.size());
    for (const Cell cell : cells) {
        lists.push_back(listOf(pool.sequence(cell), term.type(), pool));
    }
    found.add(oneOf(term.expression, std::move(lists)), 0);
    found.determine(term);
    return true;
}

} // namespace

void proposeOneOf(const Slice& slice, Proposals& found) {
    for (const Term* term : slice.subjects()) {
        if (isObject(term->type())
            || (term->isSequence() && proposeWholeSequences(*term, slice, found))) {
            continue;
        }
        if (slice.isEnumerated(*term)) {
            proposeValues(*term, slice, found);
        }
    }
}

} // namespace invar::infer
