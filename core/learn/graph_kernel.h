#pragma once

#include "core/learn/svm.h"

#include <QStringList>

namespace invar::learn {

/// Directed, with labels on its nodes and edges.
struct Graph {
    struct Edge {
        int from = 0;
        int to = 0;
        QString label;
    };

    QStringList nodes;
    QList<Edge> edges;

    /// Returns its index.
    int addNode(const QString& label);
};

/// The features of the Weisfeiler-Lehman subtree kernel (Shervashidze and others), which is the dot
/// product of two such vectors. Each names a pattern: what a node reaches within some number of
/// edges, up to `rounds`. Equal neighbours and equal patterns count once, so size matters little.
/// The length of the vector is one.
Vector subtreePatterns(const Graph& graph, int rounds);

} // namespace invar::learn
