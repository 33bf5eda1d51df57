#include "core/infer/logic/order_graph.h"

#include "core/infer/logic/linear_form.h"

#include <algorithm>

namespace invar::infer {

void OrderGraph::add(const Expression& comparison) {
    for (const Edge& edge : edgesOf(comparison)) {
        m_nodes[edge.from].edges.push_back(edge);
    }
}

void OrderGraph::remove(const Expression& comparison) {
    for (const Edge& edge : edgesOf(comparison)) {
        std::vector<Edge>& edges = m_nodes[edge.from].edges;
        if (const auto found = std::ranges::find(edges, edge); found != edges.end()) {
            edges.erase(found);
        }
    }
}

bool OrderGraph::implies(const Expression& comparison) {
    if (comparison.isComparison(Ordering::NotEqual)) {
        return implies(related(comparison[0], Ordering::Less, comparison[1]))
               || implies(related(comparison[0], Ordering::Greater, comparison[1]));
    }
    const std::vector<Edge> edges = edgesOf(comparison);
    const bool areSequences =
        !edges.empty() && comparison[0].isSequence() && comparison[1].isSequence();
    return !edges.empty() && !areSequences && std::ranges::all_of(edges, [&](const Edge& edge) {
        return hasPath(edge, comparison);
    });
}

std::vector<OrderGraph::Edge> OrderGraph::edgesOf(const Expression& comparison) {
    if (comparison.op() != Op::Compare || comparison.ordering() == Ordering::NotEqual) {
        return {};
    }
    const Expression& left = comparison[0];
    const Expression& right = comparison[1];
    const Ordering ordering = comparison.ordering();
    if (left.isSequence() && right.isSequence()) {
        const bool arePlain = left.op() == Op::Variable && right.op() == Op::Variable;
        return arePlain && ordering == Ordering::Equal ? edgesOfEqualSequences(left, right)
                                                       : std::vector<Edge>();
    }
    std::vector<Edge> edges;
    for (const bool isUp : {true, false}) {
        if (allows(ordering, isUp ? outcome::greater : outcome::less)) {
            continue;
        }
        const bool isStrict = !allows(ordering, outcome::equal);
        std::optional<Edge> edge =
            isUp ? edgeOf(left, right, isStrict) : edgeOf(right, left, isStrict);
        if (!edge) {
            return {};
        }
        edge->isOfEquation = ordering == Ordering::Equal;
        edges.push_back(*edge);
    }
    return edges;
}

std::optional<OrderGraph::Edge> OrderGraph::edgeOf(const Expression& lower, const Expression& upper,
                                                   bool isStrict) {
    const Wide margin = isStrict ? -1 : 0;
    if (lower.type() != CellType::Integer) {
        return Edge{nodeOf(lower, Op::Greatest), nodeOf(upper, Op::Least), margin};
    }
    const LinearForm form = LinearForm::of(lower, upper);
    std::array<std::optional<Expression>, 2> sides;
    for (const auto& [term, factor] : form.terms) {
        std::optional<Expression>& side = sides.at(factor == 1 ? 0 : 1);
        if (side || (factor != 1 && factor != -1)) {
            return std::nullopt;
        }
        side = term;
    }
    static const Expression zero = Expression::integer(0);
    return Edge{nodeOf(sides[0].value_or(zero), Op::Greatest),
                nodeOf(sides[1].value_or(zero), Op::Least), margin - form.constant};
}

std::vector<OrderGraph::Edge> OrderGraph::edgesOfEqualSequences(const Expression& first,
                                                                const Expression& second) {
    std::vector<Edge> edges;
    const auto join = [&](int one, int other) {
        edges.push_back({one, other, 0, true});
        edges.push_back({other, one, 0, true});
    };
    for (const Op end : {Op::Least, Op::Greatest}) {
        const int own = nodeOf(first, end);
        join(own, nodeOf(second, end));
    }
    const VariableId firstSize = m_table.variables[first.id()].size;
    const VariableId secondSize = m_table.variables[second.id()].size;
    if (firstSize != trace::noVariable && secondSize != trace::noVariable) {
        const int own = nodeOf(Expression::variable(firstSize, m_table), Op::Least);
        join(own, nodeOf(Expression::variable(secondSize, m_table), Op::Least));
    }
    return edges;
}

int OrderGraph::nodeOf(const Expression& term, Op endOfSequence) {
    if (term.isSequence()) {
        return nodeOf(Expression::of(endOfSequence, {term}), endOfSequence);
    }
    const auto [known, isNew] = m_numbers.try_emplace(term, m_nodes.size());
    const int number = known->second;
    if (!isNew) {
        return number;
    }
    m_nodes.push_back({term});
    const bool isSize = term.op() == Op::Length
                        || (term.op() == Op::Variable
                            && m_table.variables[term.id()].aspect == Variable::Aspect::Size);
    if (isSize) {
        add(related(term, Ordering::GreaterOrEqual, Expression::integer(0)));
    } else if (term.op() == Op::Element) {
        const int greatest = nodeOf(term[0], Op::Greatest);
        const int least = nodeOf(term[0], Op::Least);
        m_nodes[number].edges.push_back({number, greatest, 0, true});
        m_nodes[least].edges.push_back({least, number, 0, true});
    }
    return number;
}

bool OrderGraph::hasPath(const Edge& wanted, const Expression& formula) const {
    std::vector<std::optional<Wide>> distances(m_nodes.size());
    distances[wanted.from] = 0;
    std::vector<int> queue{wanted.from};
    // True comparisons have no negative cycle. The limit is for facts that never hold together.
    const std::size_t mostVisits = 8 * m_nodes.size();
    for (std::size_t next = 0; next < std::min(queue.size(), mostVisits); ++next) {
        const int node = queue[next];
        if (node == wanted.to && *distances[node] <= wanted.weight) {
            return true;
        }
        for (const Edge& edge : m_nodes[node].edges) {
            const Wide distance = *distances[node] + edge.weight;
            const bool isShorter = !distances[edge.to] || distance < *distances[edge.to];
            if (isShorter && (edge.isOfEquation || !wanted.isOfEquation)
                && m_isUsable(m_nodes[edge.to].term, formula)) {
                distances[edge.to] = distance;
                queue.push_back(edge.to);
            }
        }
    }
    return false;
}

} // namespace invar::infer
