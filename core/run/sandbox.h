#pragma once

#include "core/run/process.h"

/// Runs the reviewed tests in bubblewrap: no network but a private loopback, a private /tmp, and
/// no writes outside the named folders.
namespace invar::run::sandbox {

struct Access {
    /// Needed only for paths that the private /tmp and /run would hide.
    QStringList readable;
    QStringList writable;
};

/// Empty if the sandbox works on this machine, and else the reason that it does not.
QString whyUnavailable();

/// Returns the command as it is where the sandbox does not work.
Command confine(const Command& command, const Access& access);

} // namespace invar::run::sandbox
