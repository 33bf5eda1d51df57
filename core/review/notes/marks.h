#pragma once

#include "core/model/report.h"

/// A reviewed mark holds the fingerprint of what was reviewed, and counts while that is the same.
namespace invar::review {

/// Of its code on both sides, its findings, and its changes in the source mode.
QString fingerprintOf(const Method& method, const Report& report);
/// Of its changed lines.
QString fingerprintOf(const SourceFile& file);

} // namespace invar::review
