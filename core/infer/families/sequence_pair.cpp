#include "core/infer/comparability.h"
#include "core/infer/derived.h"
#include "core/infer/families/family.h"
#include "core/infer/formula/sequences.h"

#include <algorithm>

/// Two sequences: one is the reverse, a permutation, the beginning or a subset of the other, equal
/// to it but for one element, or in order with it, element by element or lexically.
namespace invar::infer {
namespace {

class PairFinder {
public:
    PairFinder(const Term& first, const Term& second, const Slice& slice, Proposals& found)
        : m_first(first), m_second(second), m_slice(slice), m_found(found) {}

    /// Each says more than those after it.
    void find() {
        const bool areOrdered = m_first.source->isOrdered && m_second.source->isOrdered;
        if (areOrdered && (tryReverse() || tryBeginning(false) || tryBeginning(true))) {
            return;
        }
        const bool isOneChange = areOrdered && tryOneChange();
        if (!isOneChange && !(areOrdered && tryPermutation()) && !trySubset(false)) {
            trySubset(true);
        }
        if (areOrdered && isNumber(m_first.type()) && !tryElementwise() && !isOneChange) {
            tryLexical();
        }
    }

private:
    /// Only pairs that differ, and of which neither is empty, are evidence.
    template <typename Test>
    bool holds(Test test) const {
        Variety evidence;
        std::optional<std::pair<Cell, Cell>> previous;
        const auto fits = [&](Cell left, Cell right) {
            if (std::exchange(previous, std::pair(left, right)) == std::pair(left, right)) {
                return true;
            }
            const Sequence& first = m_slice.pool().sequence(left);
            const Sequence& second = m_slice.pool().sequence(right);
            if (left != right && first.size() > 0 && second.size() > 0) {
                evidence.add(left << 32 | right);
            }
            return test(first, second);
        };
        return allRows(fits, m_first, m_second) && m_slice.justifies(evidence.count(), 0.4);
    }

    bool accept(Op op, bool isSwapped, int weight, Ordering ordering = {}) {
        const Term& left = isSwapped ? m_second : m_first;
        const Term& right = isSwapped ? m_first : m_second;
        m_found.add(
            Expression::of(op, {left.expression, right.expression}, static_cast<Cell>(ordering)),
            weight);
        return true;
    }

    bool tryReverse() {
        const bool isReverse = holds([](const Sequence& first, const Sequence& second) {
            return std::equal(first.elements.rbegin(), first.elements.rend(),
                              second.elements.data(), second.elements.data() + second.size());
        });
        if (isReverse) {
            m_found.add(related(m_first.expression, Ordering::Equal,
                                Expression::of(Op::Reverse, {m_second.expression})),
                        28);
        }
        return isReverse;
    }

    bool tryBeginning(bool isSwapped) {
        const auto test = [&](const Sequence& first, const Sequence& second) {
            return isSwapped ? startsWith(second, first) : startsWith(first, second);
        };
        return holds(test) && accept(Op::StartsWith, isSwapped, 24);
    }

    bool tryPermutation() {
        const auto test = [](const Sequence& first, const Sequence& second) {
            return std::ranges::equal(first.counts, second.counts);
        };
        return holds(test) && accept(Op::Permutation, false, 26);
    }

    bool trySubset(bool isSwapped) {
        const auto test = [&](const Sequence& first, const Sequence& second) {
            return isSwapped ? isSubset(second, first, m_first.type())
                             : isSubset(first, second, m_first.type());
        };
        const Term& part = isSwapped ? m_second : m_first;
        return (isObject(part.type()) || !m_slice.isEnumerated(part)) && holds(test)
               && accept(Op::Subset, isSwapped, 20);
    }

    bool tryOneChange() {
        if (m_first.source->original == trace::noVariable || !areCounterparts(m_first, m_second)) {
            return false;
        }
        for (const Cell offset : {0, -1}) {
            for (const Term* index : m_slice.leaders()) {
                if (isIndex(*index) && mayIndex(*index, m_first) && changesOnlyAt(*index, offset)) {
                    m_found.add(
                        Expression::of(Op::EqualExcept, {m_first.expression, m_second.expression,
                                                         shifted(index->expression, offset)}),
                        24);
                    return true;
                }
            }
        }
        return false;
    }

    bool changesOnlyAt(const Term& index, Cell offset) const {
        qint64 changes = 0;
        const auto fits = [&](Cell left, Cell right, Cell position) {
            const Sequence& first = m_slice.pool().sequence(left);
            changes += left != right ? 1 : 0;
            return position >= -offset && position + offset < first.size()
                   && (left == right
                       || areEqualExcept(first, m_slice.pool().sequence(right), position + offset));
        };
        return allRows(fits, m_first, m_second, index) && m_slice.justifies(changes, 0.4);
    }

    bool tryElementwise() {
        int outcomes = 0;
        const auto compare = [&](Cell left, Cell right) {
            const int seen = outcomes | compareCells(m_first.type(), left, right, m_slice.pool());
            return std::exchange(outcomes, seen) == seen || isOrder(seen);
        };
        const auto test = [&](const Sequence& first, const Sequence& second) {
            return std::ranges::equal(first.elements, second.elements, compare);
        };
        return holds(test) && accept(Op::Compare, false, 12, *narrowest(outcomes));
    }

    void tryLexical() {
        int outcomes = 0;
        const auto test = [&](const Sequence& first, const Sequence& second) {
            outcomes |= lexicalOutcome(first, second, m_first.type(), m_slice.pool());
            return isOrder(outcomes);
        };
        if (areAkin(m_first, m_second) && holds(test) && m_slice.justifies(m_first.rows, 0.75)) {
            accept(Op::Lexical, false, 4, *narrowest(outcomes));
        }
    }

    static bool isOrder(int outcomes) {
        return narrowest(outcomes).value_or(Ordering::NotEqual) != Ordering::NotEqual;
    }

    const Term& m_first;
    const Term& m_second;
    const Slice& m_slice;
    Proposals& m_found;
};

} // namespace

void proposeSequencePairs(const Slice& slice, Proposals& found) {
    for (const auto& [first, second] : slice.pairs()) {
        if (first->isSequence() && !first->source->isPartial && !second->source->isPartial
            && first->type() != CellType::TypeName && !found.isExplained(*first, *second)
            && (areAkin(*first, *second)
                || (areNear(*first, *second) && (first->isSlot() || second->isSlot())))) {
            PairFinder(*first, *second, slice, found).find();
        }
    }
}

} // namespace invar::infer
