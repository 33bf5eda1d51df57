#pragma once

#include "core/checks/documentation/promise.h"

namespace invar::training {

/// A method's documentation, and how one call of it ended.
struct Pair {
    QString method;
    QString call;
    checks::documentation::Promise promise;
    checks::documentation::Behaviour behaviour;
};

/// Has Maven fetch the library, named as group:artifact:version, with its source jar, and makes
/// generated calls of its documented methods. What they showed stays in the folder for the next
/// time.
QList<Pair> pairsOfLibrary(const QString& artifact, const QString& folder);

} // namespace invar::training
