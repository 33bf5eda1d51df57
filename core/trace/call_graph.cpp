#include "core/trace/call_graph.h"

#include <queue>

namespace invar::trace {

void CallGraph::add(Side source, const Activity& activity) {
    for (const Edge& edge : activity.calls) {
        m_nodes[edge.to].wasExecuted = true;
        if (edge.from != noMethod) {
            link(edge, source, Direction::Callees, Direction::Callers);
        }
    }
    for (const Edge& edge : activity.successions) {
        link(edge, source, Direction::After, Direction::Before);
    }
}

std::vector<int> CallGraph::distancesFrom(const std::vector<MethodId>& origins) const {
    std::vector<int> distances(m_nodes.size(), -1);
    std::queue<MethodId> frontier;
    const auto reach = [&](MethodId method, int distance) {
        if (distances[method] < 0) {
            distances[method] = distance;
            frontier.push(method);
        }
    };
    for (const MethodId origin : origins) {
        reach(origin, 0);
    }
    for (; !frontier.empty(); frontier.pop()) {
        for (const Direction direction : {Direction::Callers, Direction::Callees}) {
            for (const auto& [neighbour, calls] : neighbours(frontier.front(), direction)) {
                reach(neighbour, distances[frontier.front()] + 1);
            }
        }
    }
    return distances;
}

void CallGraph::link(const Edge& edge, Side source, Direction forward, Direction backward) {
    m_nodes[edge.from].neighbours[forward][edge.to][source] += edge.count;
    m_nodes[edge.to].neighbours[backward][edge.from][source] += edge.count;
}

} // namespace invar::trace
