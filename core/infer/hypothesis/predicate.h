#pragma once

#include "core/infer/formula/evaluation.h"
#include "core/model/hypothesis.h"

namespace invar::infer {

struct Syntax;
class TermReader;

/// A statement that a reviewer typed, about the variables of one table.
///
/// Unlike an invariant, it is judged part by part, so `x == null || x.size > 0` holds where
/// `x.size` has no value.
class Predicate {
public:
    /// At the entry, a bare name means the value on entry. Throws a Mistake.
    static Predicate read(const QString& text, const SampleTable& table, bool isAtEntry);

    /// An implication does not apply where its condition fails.
    Truth check(const SampleTable& table, RowId row) const;
    /// As one formula, in its first meaning. Empty if it has `||`, which no invariant does.
    std::optional<Expression> formula() const;
    /// Each once, from left to right.
    const VariableIds& variables() const { return m_variables; }

private:
    enum class Joint : std::uint8_t { None, Not, And, Or, Implies, Iff };

    Predicate(const Syntax& syntax, const TermReader& terms);

    void addVariables(const VariableIds& ids);
    /// Empty where a value that it needs is missing.
    std::optional<bool> holds(const SampleTable& table, RowId row) const;

    Joint m_joint = Joint::None;
    /// The first that applies to a call decides.
    std::vector<Expression> m_formulas;
    std::vector<Predicate> m_parts;
    VariableIds m_variables;
};

} // namespace invar::infer
