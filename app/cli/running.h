#pragma once

#include "app/arguments.h"
#include "app/cli/terminal.h"
#include "core/review/review.h"

/// What the commands share that run a repository's code and print a result.
namespace invar::app {

/// Asks on a terminal. Throws a Failure unless the code may run.
void requireTrust(const review::Review& review, const Arguments& arguments);

/// Shows the job's progress, and lets Ctrl+C and the like cancel it.
void runWithProgress(const std::function<void(run::Job&, ProgressBar&)>& work);
/// Tells of early findings on stderr.
Report analyseWithProgress(const review::Review& review);

review::TextStyle outputStyle(const Arguments& arguments);
QString jsonText(const QJsonObject& json);
void writeOutput(const QString& text, const Arguments& arguments);

} // namespace invar::app
