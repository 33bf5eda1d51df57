#pragma once

#include "app/arguments.h"

#include <QCommandLineParser>

namespace invar::app {

void declareSuiteOptions(QCommandLineParser& parser);
/// Needs the command and its operands. Throws a Failure of the stage "usage".
void readSuiteOptions(const QCommandLineParser& parser, Arguments& arguments);

} // namespace invar::app
