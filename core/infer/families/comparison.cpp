#include "core/infer/chance.h"
#include "core/infer/comparability.h"
#include "core/infer/families/family.h"

/// `x < y`, `x != y`, `a[] <= x`, and `x == y` where one of them is sometimes absent.
namespace invar::infer {
namespace {

/// The outcomes of comparing two terms, for as long as one ordering covers them.
struct Observation {
    int outcomes = 0;
    qint64 samples = 0;

    bool add(int outcome) {
        ++samples;
        if ((outcomes | outcome) == outcomes) {
            return true;
        }
        outcomes |= outcome;
        return narrowest(outcomes).has_value();
    }
};

int weightOfRelation(const Term& first, Ordering ordering, const Term& second) {
    if (ordering == Ordering::Equal) {
        return 25;
    }
    return (areCounterparts(first, second) ? 16 : 8) - (ordering == Ordering::NotEqual ? 4 : 0);
}

/// Any two unrelated values differ nearly always, and any two texts have some order.
bool isWorthTrying(const Term& first, Ordering ordering, const Term& second) {
    if (ordering == Ordering::Equal) {
        return !(first.isElement() && second.isElement()) && mayBeEqual(first, second);
    }
    if (first.isElement() || second.isElement()) {
        return false;
    }
    if (ordering == Ordering::NotEqual || first.type() == CellType::Text) {
        return areAkin(first, second) && !first.source->isPartial && !second.source->isPartial
               && !first.isSize() && !second.isSize();
    }
    if (first.expression.op() == Op::Length || second.expression.op() == Op::Length) {
        const bool areSizes = first.isSize() && second.isSize();
        return areSizes ? areAkin(first, second)
                        : (first.isSlot() || second.isSlot()) && areNear(first, second);
    }
    return mayBeOrdered(first, second);
}

void proposeIfJustified(const Term& first, const Observation& seen, const Term& second,
                        const Slice& slice, Proposals& found) {
    const Ordering ordering = *narrowest(seen.outcomes);
    if (slice.justifies(seen.samples, 0.5)
        && slice.justifies(seen.samples, chanceOf(first, ordering, second, slice.pool()))) {
        found.add(comparisonOf(first, ordering, second), weightOfRelation(first, ordering, second));
        if (first.isSequence()
            && (ordering == Ordering::Equal || !allows(ordering, outcome::equal))) {
            // That settles whether the value is an element.
            found.explain(first, second);
        }
        if (first.isSequence() && ordering == Ordering::Equal) {
            found.determine(first);
        }
    }
}

void compareValues(const Term& first, const Term& second, const Slice& slice, Proposals& found) {
    const bool isOnlyEquality = !areNear(first, second);
    if (isOnlyEquality && (first.present == second.present || !mayBeEqual(first, second))) {
        return;
    }
    Observation seen;
    const auto compare = [&](Cell left, Cell right) {
        return (left == right || !isOnlyEquality)
               && seen.add(compareCells(first.type(), left, right, slice.pool()));
    };
    if (allRows(compare, first, second)
        && isWorthTrying(first, *narrowest(seen.outcomes), second)) {
        proposeIfJustified(first, seen, second, slice, found);
    }
}

void compareIdentities(const Term& first, const Term& second, const Slice& slice,
                       Proposals& found) {
    qint64 objects = 0;
    const auto areOne = [&](Cell left, Cell right) {
        objects += left != 0 ? 1 : 0;
        return left == right && left != trace::someObject;
    };
    const bool areEverObjects = first.summary.highest() > 0 && second.summary.highest() > 0;
    if (areEverObjects && first.present != second.present && allRows(areOne, first, second)
        && slice.justifies(objects, 0.5) && isWorthTrying(first, Ordering::Equal, second)) {
        found.add(related(first.expression, Ordering::Equal, second.expression),
                  weightOfRelation(first, Ordering::Equal, second));
    }
}

void compareElements(const Term& sequence, const Term& value, const Slice& slice,
                     Proposals& found) {
    Observation seen;
    const auto compare = [&](Cell cell, Cell other) {
        const auto& counts = slice.pool().sequence(cell).counts;
        if (counts.empty()) {
            return true;
        }
        const int outcomes = compareCells(value.type(), counts.front().first, other, slice.pool())
                             | compareCells(value.type(), counts.back().first, other, slice.pool());
        // The value itself may lie between two ends that differ from it.
        return seen.add(outcomes) && narrowest(seen.outcomes) != Ordering::NotEqual;
    };
    if (allRows(compare, sequence, value)) {
        proposeIfJustified(sequence, seen, value, slice, found);
    }
}

/// A constant such as a capacity bounds a variable only if that comes right up to it.
void compareWithLimit(const Term& term, const Term& limit, const Slice& slice, Proposals& found) {
    constexpr Cell smallestLimit = 3;
    const Cell value = limit.summary.lowest();
    const Cell highest = term.summary.highest();
    const bool isReached = highest == value || (limit.isSize() && highest == value - 1);
    if (limit.isSize() && (limit.isClassConstant() || term.isSize())) {
        return;
    }
    if (value >= smallestLimit && isReached && term.summary.variety() >= 3
        && slice.justifies(term.rows, 0.5) && areNear(term, limit)) {
        const Ordering ordering = highest == value ? Ordering::LessOrEqual : Ordering::Less;
        found.add(related(term.expression, ordering, limit.expression), 8);
    }
}

void compareAcrossKinds(const Term& first, const Term& second, const Slice& slice,
                        Proposals& found) {
    const bool hasSortedCounts = first.type() == CellType::Integer || first.type() == CellType::Real
                                 || first.type() == CellType::Character;
    if (first.isSequence()) {
        if (hasSortedCounts && !second.isConstant && !found.isExplained(first, second)
            && (second.isElement() ? second.sequence == &first : mayBeOrdered(first, second))) {
            compareElements(first, second, slice, found);
        }
    } else if (first.type() == CellType::Integer && first.isVariable() && second.isVariable()
               && second.isConstant && second.summary.lowest() > 0) {
        compareWithLimit(first, second, slice, found);
    }
}

} // namespace

void proposeComparisons(const Slice& slice, Proposals& found) {
    for (const auto& [first, second] : slice.pairs()) {
        if (!first->isSequence() && !isObject(first->type())
            && !found.isExplained(*first, *second)) {
            compareValues(*first, *second, slice, found);
        }
    }
    const Terms& partners = slice.partners();
    for (auto first = partners.begin(); first != partners.end(); ++first) {
        for (auto second = partners.begin(); second != partners.end(); ++second) {
            if ((*first)->type() != (*second)->type() || (*second)->isSequence()) {
                continue;
            }
            if ((*first)->type() != CellType::Reference) {
                compareAcrossKinds(**first, **second, slice, found);
            } else if (first < second && !(*first)->isSequence()) {
                compareIdentities(**first, **second, slice, found);
            }
        }
    }
}

} // namespace invar::infer
