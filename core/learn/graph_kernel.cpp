#include "core/learn/graph_kernel.h"

#include "core/run/digest.h"

#include <cmath>

namespace invar::learn {
namespace {

/// Enough to keep a million patterns apart.
constexpr qsizetype patternDigits = 12;

QStringList relabelled(const QStringList& labels, const QList<Graph::Edge>& edges) {
    QList<QStringList> neighbours(labels.size());
    for (const Graph::Edge& edge : edges) {
        neighbours[edge.from].append(edge.label + ' ' + labels[edge.to]);
    }
    QStringList next;
    for (qsizetype node = 0; node < labels.size(); ++node) {
        neighbours[node].removeDuplicates();
        neighbours[node].sort();
        next.append(neighbours[node].isEmpty()
                        ? labels[node]
                        : run::digestOf(neighbours[node] << labels[node]).left(patternDigits));
    }
    return next;
}

} // namespace

int Graph::addNode(const QString& label) {
    nodes.append(label);
    return static_cast<int>(nodes.size() - 1);
}

Vector subtreePatterns(const Graph& graph, int rounds) {
    QStringList labels = graph.nodes;
    QStringList patterns = labels;
    for (int round = 0; round < rounds; ++round) {
        labels = relabelled(labels, graph.edges);
        patterns += labels;
    }
    patterns.removeDuplicates();
    Vector features;
    for (const QString& pattern : std::as_const(patterns)) {
        features.insert(pattern, 1 / std::sqrt(patterns.size()));
    }
    return features;
}

} // namespace invar::learn
