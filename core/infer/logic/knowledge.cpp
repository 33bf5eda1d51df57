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
        const LinearForm form = LinearForm::of(fact[0], fact[1]);
        m_equations.add(form);
        if (form.terms.size() == 3) {
            m_planes.push_back(form);
        }
    }
    if (fact.op() == Op::Compare && (fact[0].op() == Op::From || fact[0].op() == Op::Before)) {
        m_parts.push_back(fact);
    } else if (fact.isComparison(Ordering::NotEqual)) {
        sharpenWith(fact);
    }
    std::ranges::move(consequencesOf(fact), std::back_inserter(m_awaitingProviso));
    std::erase_if(m_awaitingProviso, [this](const Consequence& consequence) {
        const bool isDue = !consequence.proviso || m_order.implies(*consequence.proviso);
        if (isDue) {
            m_order.add(consequence.comparison);
        }
        return isDue;
    });
}

/// `x <= y` and `x != y` make `x < y`.
void Knowledge::sharpenWith(const Expression& inequation) {
    if (!hasOrder(inequation[0].type()) || inequation[0].isSequence()) {
        return;
    }
    for (const Ordering weak : {Ordering::LessOrEqual, Ordering::GreaterOrEqual}) {
        if (m_order.implies(related(inequation[0], weak, inequation[1]))) {
            m_order.add(related(inequation[0], mirrored(opposite(weak)), inequation[1]));
        }
    }
}

void Knowledge::remove(const Expression& fact) {
    m_facts.erase(fact);
    m_order.remove(fact);
}

bool Knowledge::implies(const Expression& formula) {
    return isStated(formula) || isStatedOfPart(formula) || m_order.implies(formula)
           || followsThroughPlane(formula)
           || (isTotalEquation(formula)
               && m_equations.contains(LinearForm::of(formula[0], formula[1])));
}

bool Knowledge::isStated(const Expression& formula) const {
    return m_facts.contains(formula)
           || (formula.op() == Op::Compare && formula[1].op() != Op::Constant
               && m_facts.contains(related(formula[1], mirrored(formula.ordering()), formula[0])));
}

/// `a[j] == 0` by `a[i..] == 0` and `i <= j`, and likewise for the part before an index.
bool Knowledge::isStatedOfPart(const Expression& formula) {
    if (formula.op() != Op::Compare || formula[0].op() != Op::Element) {
        return false;
    }
    const Expression& element = formula[0];
    return std::ranges::any_of(m_parts, [&](const Expression& fact) {
        const Expression& part = fact[0];
        const Ordering within = part.op() == Op::From ? Ordering::GreaterOrEqual : Ordering::Less;
        return part[0] == element[0] && fact.ordering() == formula.ordering()
               && fact[1] == formula[1] && m_order.implies(related(element[1], within, part[1]));
    });
}

/// `x < z` by `z == x + y` and `y > 0`.
bool Knowledge::followsThroughPlane(const Expression& formula) {
    if (formula.op() != Op::Compare || !isInequality(formula.ordering())
        || formula[0].type() != CellType::Integer || formula[1].op() == Op::Constant) {
        return false;
    }
    const auto followsWith = [&](const LinearForm& plane, Wide sign) {
        LinearForm form = LinearForm::of(formula[0], formula[1]);
        form.add(plane, sign);
        const std::optional<Expression> bound = form.asBound(formula.ordering());
        return bound && m_order.implies(*bound);
    };
    return std::ranges::any_of(m_planes, [&](const LinearForm& plane) {
        return followsWith(plane, 1) || followsWith(plane, -1);
    });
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
