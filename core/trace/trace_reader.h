#pragma once

#include "core/trace/trace.h"

#include <functional>
#include <memory>

namespace invar::trace {

/// Scopes are handed over one by one, because together they are the largest part of a stream.
using ScopeTaker = std::function<void(const Trace&, Scope)>;

/// Reads the whole records of a stream, which may be cut short. Returns null if it is no trace of
/// this version, or if a record refers to something that does not exist.
std::unique_ptr<Trace> readTrace(QByteArrayView bytes, const Vocabulary& vocabulary,
                                 const ScopeTaker& takeScope = {});

} // namespace invar::trace
