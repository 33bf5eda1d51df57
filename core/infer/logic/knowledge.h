#pragma once

#include "core/infer/logic/consequences.h"
#include "core/infer/logic/linear_span.h"
#include "core/infer/logic/order_graph.h"
#include "core/infer/slice.h"

#include <unordered_set>

namespace invar::infer {

/// Facts that hold in a slice, and what plainly follows from them.
class Knowledge {
public:
    explicit Knowledge(const Slice& slice);

    void add(const Expression& fact);
    /// Only for an inequality.
    void remove(const Expression& fact);
    /// False where that cannot be told.
    bool implies(const Expression& formula);

private:
    void sharpenWith(const Expression& inequation);
    bool isStated(const Expression& formula) const;
    bool isStatedOfPart(const Expression& formula);
    bool followsThroughPlane(const Expression& formula);
    bool isTotalEquation(const Expression& formula) const;
    bool isAlwaysThere(VariableId id) const;
    bool isThereWith(const Expression& term, const Expression& formula) const;

    const Slice& m_slice;
    std::unordered_set<Expression, ExpressionHash> m_facts;
    OrderGraph m_order;
    LinearSpan m_equations;
    /// The equations of three terms.
    std::vector<LinearForm> m_planes;
    /// The facts about a part of a sequence.
    std::vector<Expression> m_parts;
    std::vector<Consequence> m_awaitingProviso;
};

} // namespace invar::infer
