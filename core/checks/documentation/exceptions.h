#pragma once

#include "core/checks/documentation/promise.h"
#include "core/checks/findings.h"

namespace invar::checks::documentation {

/// A call that breaks the rule, and that the classifier does not excuse.
struct Breach {
    Rule rule = Rule::UndocumentedException;
    QString exception;
    double doubt = 0;
    /// A sentence, which quotes the documentation.
    QString contrast;

    /// Without its evidence.
    Finding findingOn(const compare::MethodPair& method) const;
};

enum class Caller : std::uint8_t { Test, Generator };

/// A test that makes a call shows that it matters, so only words of the documentation excuse it. A
/// generated call is also excused if libraries commonly leave such things unsaid.
std::optional<Breach> breachIn(const Behaviour& behaviour, const Promise& promise, Caller caller);

/// From the calls of the new commit's tests, the most doubtful first.
QList<Finding> findUndocumentedExceptions(const Evidence& evidence);

} // namespace invar::checks::documentation
