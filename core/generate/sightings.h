#pragma once

#include "core/generate/hints.h"
#include "core/languages/oddity.h"

namespace invar::generate {

/// One way in which generated calls of a method ended on the new source.
struct Sighting {
    compare::MethodId method = trace::noMethod;
    /// Its class. Empty if the call returned.
    QString exception;
    /// As few as were seen to lead there.
    languages::Oddities oddities;
    /// As source code, with the call last.
    QStringList calls;
};

/// Looks for all the exceptions that the subject's methods throw. Calls that misuse a type, or fail
/// for a null that went in earlier, are left out. Those that are wanted are confirmed, and shrunk
/// if they throw. Throws a Failure if the subject cannot be called.
QList<Sighting> sightEndings(const Setting& setting, const Subject& subject, const Hints& hints,
                             const std::function<bool(const Sighting&)>& isWanted,
                             const run::Job& job);

} // namespace invar::generate
