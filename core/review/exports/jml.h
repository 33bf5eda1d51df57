#pragma once

#include "core/model/report.h"

namespace invar::review {

enum class JmlChoice : std::uint8_t {
    /// But those that are refuted.
    All,
    /// With the preconditions that their proofs assume.
    Proved
};

/// By path, the new Java sources of the reported methods, with invariants as JML comments. A file
/// that would get none is left out.
QMap<QString, QString> annotatedSources(const Report& report, JmlChoice choice);

/// Throws a Failure, also if that would overwrite a file that is no such copy.
void saveAnnotatedSources(const QMap<QString, QString>& sources, const QString& folder);

} // namespace invar::review
