#pragma once

#include "core/checks/documentation/comment.h"
#include "core/languages/oddity.h"
#include "core/languages/outline.h"
#include "core/model/finding.h"

namespace invar::checks::documentation {

/// All that the documentation tells the callers of one method.
struct Promise : Comment {
    /// Of its class, and of those around and above that.
    Comment ofClass;
    QStringList declaredExceptions;

    /// Empty for a method that is private or has no documentation, or whose contract is a
    /// library's.
    static std::optional<Promise> of(const languages::MethodOutline& method,
                                     const languages::Outline& outline);
};

/// How one call ended.
struct Behaviour {
    /// The simple names of its exception, and then of the supertypes of that, as far as they are
    /// known. Empty if it returned.
    QStringList lineage;
    languages::Oddities oddities;

    bool threw() const { return !lineage.isEmpty(); }
    QString exception() const { return lineage.value(0); }
};

QStringList lineageOf(const QString& exception, const languages::Outline& outline);

/// The rule alone: the call threw, and the documentation names neither its exception nor a
/// supertype.
std::optional<Rule> ruleBrokenBy(const Behaviour& behaviour, const Promise& promise);

} // namespace invar::checks::documentation
