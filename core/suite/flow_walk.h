#pragma once

#include "core/languages/structure.h"

#include <functional>

namespace invar::suite {

/// Two nodes of a routine, of which a run passes the first and comes to the second.
struct FlowEdge {
    int from = 0;
    int to = 0;

    bool operator==(const FlowEdge&) const = default;
};

/// Walks both graphs together. A run that takes none of these edges of the old one does just the
/// same in the new. From the entry to itself stands for every run.
QList<FlowEdge> changedEdges(const languages::Routine& before, const languages::Routine& after);

/// False only if the lines that ran rule it out. The routine itself did run.
bool mayHaveRun(const languages::Routine& routine, int node,
                const std::function<bool(int line)>& ranLine);

} // namespace invar::suite
