#pragma once

#include "core/trace/value.h"

#include <optional>

/// Linked structures, read as sequences.
namespace invar::trace {

/// The indices of the fields by which an object refers to another of its class.
std::vector<int> linksOf(const Value& object);

/// The nodes from the head on, until the link is null or leads back to the head. Nothing if the
/// snapshot ends before that.
std::optional<std::vector<Value>> chainFrom(const Value& head, int link);

/// Whether each node but the first refers to the one before it, in the given field.
bool linksBack(const std::vector<Value>& nodes, int backLink);

} // namespace invar::trace
