#pragma once

#include "core/model/method.h"
#include "core/trace/recording.h"

namespace invar::trace {

/// Who called whom, and in what succession, on each source.
class CallGraph {
public:
    using Neighbours = std::map<MethodId, Sided<qint64>>;

    explicit CallGraph(std::size_t methodCount) : m_nodes(methodCount) {}

    void add(Side source, const Activity& activity);

    const Neighbours& neighbours(MethodId method, Direction direction) const {
        return m_nodes[method].neighbours[direction];
    }
    bool wasExecuted(MethodId method) const { return m_nodes[method].wasExecuted; }

    /// For each method, the fewest calls, up or down, to one of the origins. -1 if there is no way.
    std::vector<int> distancesFrom(const std::vector<MethodId>& origins) const;

private:
    struct GraphNode {
        PerEnum<Direction, Neighbours> neighbours;
        bool wasExecuted = false;
    };

    void link(const Edge& edge, Side source, Direction forward, Direction backward);

    std::vector<GraphNode> m_nodes;
};

} // namespace invar::trace
