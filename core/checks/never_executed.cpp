#include "core/checks/findings.h"
#include "core/model/tr.h"

#include <algorithm>

namespace invar::checks {
namespace {

/// Its only purpose is to keep a class from being instantiated.
bool isMeantNeverToRun(const compare::MethodOutline& method) {
    return method.kind == compare::MethodOutline::Kind::Constructor && method.isPrivate
           && method.signature.parameters.isEmpty();
}

/// A lambda, a closure or a local class cannot run unless the method around it does.
bool liesWithin(const Subject& inner, const Subject& outer) {
    const Location& own = inner.method().location;
    const Location& around = outer.method().location;
    const bool isMethod = outer.method().kind == compare::MethodOutline::Kind::Method;
    const bool isNested = inner.method().kind == compare::MethodOutline::Kind::Lambda
                          || inner.method().owner.startsWith(outer.method().owner + '$')
                          || inner.method().id.startsWith(outer.method().id + '.');
    return isMethod && isNested && own.file == around.file && around.line <= own.line
           && own.lastLine <= around.lastLine;
}

} // namespace

QList<Finding> findNeverExecuted(const Evidence& evidence) {
    std::vector<const Subject*> idle;
    for (const Subject& subject : evidence.subjects) {
        if (!evidence.experiment.graph.wasExecuted(subject.id)
            && !isMeantNeverToRun(subject.method())) {
            idle.push_back(&subject);
        }
    }
    QList<Finding> findings;
    for (const Subject* subject : idle) {
        if (std::ranges::any_of(
                idle, [&](const Subject* other) { return liesWithin(*subject, *other); })) {
            continue;
        }
        const QString name = evidence.nameOf(subject->method());
        findings.append({.rule = Rule::NeverExecuted,
                         .method = subject->pair->id,
                         .title = Tr::tr("%1: never runs").arg(name),
                         .message = Tr::tr("No test runs %1; add one that calls it.").arg(name)});
    }
    return findings;
}

} // namespace invar::checks
