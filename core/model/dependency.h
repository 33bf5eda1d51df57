#pragma once

#include "core/model/side.h"

#include <QList>

namespace invar {

/// A place at which the project's source calls a library.
struct LibraryCall {
    /// The ids of both methods.
    QString caller;
    QString callee;
    int line = 0;
    /// A test ran that line.
    bool wasRun = false;
};

/// A library that the two commits resolve differently.
struct Dependency {
    QString name;
    /// Empty on a side that lacks it.
    Sided<QString> version;
    /// A test loaded any of its code, on either side.
    bool wasLoaded = false;
    /// In the latest commit that has it.
    QList<LibraryCall> calls;
    /// False if the commits only ask for other versions, and both ran with what the user has.
    bool wasInstalled = true;
};

} // namespace invar
