#include "core/infer/logic/knowledge.h"

#include <algorithm>

namespace invar::infer {

Knowledge::Knowledge(const Slice& slice)
    : m_slice(slice),
      m_order(slice.table(), [this](const Expression& term, const Expression& formula) {
          return isThereWith(term, formula);
      }) {}

void Knowledge::add(const Expression& fact) {
    if (!m_facts.insert(fact).second) {
        return;
    }
    m_order.add(fact);
    if (isTotalEquation(fact)) {
        m_equations.add(LinearForm::of(fact[0], fact[1]));
    }
}

void Knowledge::remove(const Expression& fact) {
    m_facts.erase(fact);
    m_order.remove(fact);
}

bool Knowledge::implies(const Expression& formula) {
    return isStated(formula) || isStatedOfPart(formula) || m_order.implies(formula)
           || (isTotalEquation(formula)
               && m_equations.contains(LinearForm::of(formula[0], formula[1])));
}

bool Knowledge::isStated(const Expression& formula) const {
    return m_facts.contains(formula)
           || (formula.op() == Op::Compare && formula[1].op() != Op::Constant
               && m_facts.contains(related(formula[1], mirrored(formula.ordering()), formula[0])));
}

/// `a[i] == 0` by `a[i..] == 0`, and `a[i - 1] != null` by `a[0..i - 1] != null`.
bool Knowledge::isStatedOfPart(const Expression& formula) const {
    if (formula.op() != Op::Compare || formula[0].op() != Op::Element) {
        return false;
    }
    const Expression& sequence = formula[0][0];
    const Expression& index = formula[0][1];
    const bool isPredecessor = index.op() == Op::Subtract && index[1] == Expression::integer(1);
    const auto isStatedOf = [&](Op part, const Expression& boundary) {
        return m_facts.contains(
            related(Expression::of(part, {sequence, boundary}), formula.ordering(), formula[1]));
    };
    return isStatedOf(Op::From, index)
           || isStatedOf(Op::Before, isPredecessor ? index[0] : shifted(index, 1));
}

/// Equations combine only where they all apply.
bool Knowledge::isTotalEquation(const Expression& formula) const {
    return formula.isComparison(Ordering::Equal) && formula[0].type() == CellType::Integer
           && !formula[0].isSequence() && !formula[1].isSequence()
           && std::ranges::all_of(formula.variables(),
                                  [this](VariableId id) { return isAlwaysThere(id); });
}

bool Knowledge::isAlwaysThere(VariableId id) const {
    const Term* term = m_slice.termOf(id);
    return term != nullptr && term->rows == std::ssize(m_slice.rows());
}

bool Knowledge::isThereWith(const Expression& term, const Expression& formula) const {
    return std::ranges::all_of(term.variables(), [&](VariableId id) {
        if (isAlwaysThere(id) || formula.variables().contains(id)) {
            return true;
        }
        const Term* own = m_slice.termOf(id);
        return own != nullptr && std::ranges::any_of(formula.variables(), [&](VariableId other) {
                   const Term* others = m_slice.termOf(other);
                   return others != nullptr && own->present.includes(others->present);
               });
    });
}

} // namespace invar::infer
