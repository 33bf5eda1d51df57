#pragma once

#include <QCommandLineParser>

#include <chrono>

/// Each throws a Failure of the stage "usage" for a value that does not fit.
namespace invar::app {

[[noreturn]] void failUsage(const QString& cause);

int positiveNumber(const QCommandLineParser& parser, const QString& option, int fallback);
std::chrono::seconds durationOf(const QCommandLineParser& parser, const QString& option);
/// Also takes `250ms` and `1.5s`.
std::chrono::milliseconds fineDurationOf(const QCommandLineParser& parser, const QString& option);

} // namespace invar::app
