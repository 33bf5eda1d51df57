#pragma once

#include "core/languages/surface.h"

namespace invar::training {

/// A place in a function, and the kind of value that it mostly held.
struct Site {
    languages::Slot slot;
    QString owner;
    QString kind;
};

/// Runs the tests of a repository's HEAD under the probe, for a limited time. Sites that look alike
/// and held the same count once.
QList<Site> recordSites(const QString& repository);

} // namespace invar::training
