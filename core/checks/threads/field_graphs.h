#pragma once

#include "core/checks/threads/sharing.h"
#include "core/learn/graph_kernel.h"

/// Estimates whether a class is thread-safe, after TSFinder (Habib and Pradel).
namespace invar::checks::threads {

/// One for each field, and one for each pair of fields that a routine uses together. Each has the
/// routines that use those fields, their callers, and the modifiers of all these.
std::vector<learn::Graph> fieldGraphsOf(const Sharing& sharing);

/// The mean of the graphs' kernel features, and beside it the greatest of each. The dot product of
/// two means is the mean of the kernel over all pairs of graphs.
learn::Vector featuresOf(const Sharing& sharing);

/// By the shipped model.
bool seemsThreadSafe(const Sharing& sharing);

} // namespace invar::checks::threads
