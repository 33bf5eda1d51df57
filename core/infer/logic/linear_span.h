#pragma once

#include "core/infer/logic/linear_form.h"
#include "core/infer/logic/residue.h"

#include <map>

namespace invar::infer {

/// All linear equations that follow from some. Each is a form that equals zero.
class LinearSpan {
public:
    void add(const LinearForm& form);
    bool contains(const LinearForm& form);

private:
    /// By the number of each term. The constant has the number 0.
    using Row = std::map<int, Residue>;

    /// Until its highest term is one that no row of the basis ends with.
    Row reduced(const LinearForm& form);

    std::unordered_map<Expression, int, ExpressionHash> m_numbers;
    /// By their highest term.
    std::map<int, Row> m_basis;
};

} // namespace invar::infer
