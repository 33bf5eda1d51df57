#pragma once

#include "core/run/process.h"

/// Runs the reviewed tests in bubblewrap: no network but a private loopback, a private /tmp, and
/// no writes outside the named folders.
namespace invar::run::sandbox {

struct Access {
    /// Needed only for paths that the private /tmp and /run would hide.
    QStringList readable;
    QStringList writable;
    /// From a folder to the writable one that the command sees in its place.
    QMap<QString, QString> standIns;
};

/// Empty if the sandbox works on this machine, and else the reason that it does not.
QString whyUnavailable();

/// Returns the command as it is where the sandbox does not work.
Command confine(const Command& command, const Access& access);
/// Takes only the network away, where the sandbox works.
Command withoutNetwork(const Command& command);

} // namespace invar::run::sandbox
