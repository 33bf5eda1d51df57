#pragma once

#include "core/run/process.h"

namespace invar::run {

/// Pieces of work for other machines, which see the same folders.
struct Batch {
    QString name;
    /// The words of the program that does one piece. Its number is added to them.
    QStringList command;
    int size = 0;
    /// For the scripts, the logs and the marks of finished pieces.
    QString folder;
};

/// Runs them as job arrays, and waits. A piece that fails or is killed is submitted again. Throws a
/// Failure if it keeps failing, and Cancelled once the jobs are cancelled too.
void runOnSlurm(const Batch& batch, Job& job);

} // namespace invar::run
