#include "core/suite/flow_walk.h"

#include <QSet>

namespace invar::suite {
namespace {

using languages::FlowNode;

/// With other edges, as for a new handler, what happens at the node may lead elsewhere.
bool areAlike(const FlowNode& before, const FlowNode& after) {
    return before.code == after.code && before.next.keys() == after.next.keys();
}

QList<int> predecessorsOf(int node, const QList<FlowNode>& nodes) {
    QList<int> found;
    for (int index = 0; index < nodes.size(); ++index) {
        if (std::ranges::count(nodes[index].next, node) > 0) {
            found.append(index);
        }
    }
    return found;
}

} // namespace

QList<FlowEdge> changedEdges(const languages::Routine& before, const languages::Routine& after) {
    if (before.head != after.head || !areAlike(before.nodes.first(), after.nodes.first())) {
        return {FlowEdge()};
    }
    QList<FlowEdge> changed;
    QSet<std::pair<int, int>> seen{{0, 0}};
    for (QList<std::pair<int, int>> pending{{0, 0}}; !pending.isEmpty();) {
        const auto [inOld, inNew] = pending.takeFirst();
        for (const auto& [label, target] : before.nodes[inOld].next.asKeyValueRange()) {
            const std::pair both(target, after.nodes[inNew].next[label]);
            if (!areAlike(before.nodes[both.first], after.nodes[both.second])) {
                changed.append({inOld, target});
            } else if (!seen.contains(both)) {
                seen.insert(both);
                pending.append(both);
            }
        }
    }
    return changed;
}

bool mayHaveRun(const languages::Routine& routine, int node,
                const std::function<bool(int)>& ranLine) {
    QSet<int> seen;
    for (QList<int> pending{node}; !pending.isEmpty();) {
        const int index = pending.takeLast();
        const FlowNode& current = routine.nodes[index];
        if (index == 0) {
            return true;
        }
        for (int line = current.line; line != 0 && line <= current.lastLine; ++line) {
            if (ranLine(line)) {
                return true;
            }
        }
        if (current.line == 0 && !seen.contains(index)) {
            seen.insert(index);
            pending += predecessorsOf(index, routine.nodes);
        }
    }
    return false;
}

} // namespace invar::suite
