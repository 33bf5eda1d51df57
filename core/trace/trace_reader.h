#pragma once

#include "core/trace/trace.h"

#include <memory>

namespace invar::trace {

/// Reads the whole records of a stream, which may be cut short. Returns null if it is no trace of
/// this version, or if a record refers to something that does not exist.
std::unique_ptr<Trace> readTrace(QByteArrayView bytes, const Vocabulary& vocabulary);

} // namespace invar::trace
