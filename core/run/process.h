#pragma once

#include "core/run/job.h"

#include <QMap>
#include <QStringList>

namespace invar::run {

struct Command {
    QString program;
    QStringList arguments;
    QString folder;
    /// On top of Invar's own environment.
    QMap<QString, QString> environment;
};

struct Exit {
    /// Negative if the process was killed or stopped.
    int status = -1;
    /// The end of what it wrote to stdout and stderr.
    QString output;

    bool succeeded() const { return status == 0; }
};

/// Runs a command to its end. No process that it starts outlives it, or Invar.
/// `keepRunning` is asked several times a second. Throws Cancelled.
Exit execute(const Command& command, const Job& job, const std::function<bool()>& keepRunning = {});

QString lastLines(const QString& output, int count);

/// The words, quoted so that a shell takes each as it is.
QString shellLine(QStringList words);

} // namespace invar::run
