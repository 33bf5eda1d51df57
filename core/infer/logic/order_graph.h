#pragma once

#include "core/infer/formula/scalar.h"

namespace invar::infer {

/// What follows from comparisons of the form `x <= y + c`, by chaining them.
///
/// Each is an edge of that weight between two terms, and constants are measured from a node for
/// zero. Between values other than integers, `<` weighs -1. A sequence has a node for its least and
/// one for its greatest element.
class OrderGraph {
public:
    /// Whether a chain may lead through the term: it must have a value wherever the formula does.
    using IsUsable = std::function<bool(const Expression& term, const Expression& formula)>;

    explicit OrderGraph(const SampleTable& table, IsUsable isUsable)
        : m_table(table), m_isUsable(std::move(isUsable)) {}

    /// Passes over a formula of another form.
    void add(const Expression& comparison);
    void remove(const Expression& comparison);
    /// An equation is derived from equations only, as a reader would do it.
    bool implies(const Expression& comparison);

private:
    /// From `from <= to + weight`.
    struct Edge {
        int from = 0;
        int to = 0;
        Wide weight = 0;
        bool isOfEquation = false;

        bool operator==(const Edge&) const = default;
    };

    struct Node {
        Expression term;
        std::vector<Edge> edges;
    };

    /// Empty if it is of another form.
    std::vector<Edge> edgesOf(const Expression& comparison);
    std::optional<Edge> edgeOf(const Expression& lower, const Expression& upper, bool isStrict);
    std::vector<Edge> edgesOfEqualSequences(const Expression& first, const Expression& second);
    int nodeOf(const Expression& term, Op endOfSequence);
    bool hasPath(const Edge& wanted, const Expression& formula) const;

    const SampleTable& m_table;
    IsUsable m_isUsable;
    std::vector<Node> m_nodes;
    std::unordered_map<Expression, int, ExpressionHash> m_numbers;
};

} // namespace invar::infer
