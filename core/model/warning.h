#pragma once

#include "core/model/failure.h"

#include <QStringList>

namespace invar {

/// What a static analyser says of one place.
struct Warning {
    QString analyser;
    QString rule;
    QString message;
    /// Within the repository. Empty if it is about no file.
    QString file;
    int line = 0;
    /// The id of the method around it, if there is one.
    QString method;

    bool operator==(const Warning&) const = default;
};

/// The warnings of both commits, matched.
struct WarningChanges {
    /// Those that ran on both sides.
    QStringList analysers;
    QList<Warning> introduced;
    /// With their places in the old commit.
    QList<Warning> fixed;
    /// How many both commits have, and how many of those lie in changed files.
    int kept = 0;
    int keptInChangedFiles = 0;
    /// Why other analysers gave nothing.
    QList<Problem> failures;
};

} // namespace invar
