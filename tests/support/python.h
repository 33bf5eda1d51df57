#pragma once

#include "tests/support/project.h"

namespace invar::testing {

/// The .invar.toml that names one of the Pythons in build/tools. More may follow its table
/// [python].
Files pythonProject(const QString& tool = "python", const QString& more = {});

/// Adds the column "python", with a row for the oldest, the system's and the newest that are there.
void addPythonRows();

/// A file whose text may be indented as a whole, as a raw string is.
Files module(const QString& path, const QString& text);

/// Reviews the second of two commits in a new project.
Report pythonReviewOf(const Files& before, const Files& after, const QString& tool = "python");

/// The messages of the findings of one rule, a line for each.
QString messagesOf(const Report& report, Rule rule);

} // namespace invar::testing
