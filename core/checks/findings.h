#pragma once

#include "core/checks/subjects.h"
#include "core/model/finding.h"

namespace invar::checks {

/// What every rule may look at.
struct Evidence {
    const compare::Experiment& experiment;
    /// For each method, the calls to the nearest edited source method, or -1.
    std::vector<int> distances;
    std::vector<Subject> subjects;
    /// The short names that several methods share, of those that a finding may be about.
    QSet<QString> sharedNames;

    /// `Cart.add`, or `Cart.add(String, int)` where that could be taken for an overload.
    QString nameOf(const compare::MethodOutline& method) const;
};

// One function, in a file of its own, for each rule.
QList<Finding> findDivergences(const Evidence& evidence);
QList<Finding> findTestOutcomes(const Evidence& evidence);
QList<Finding> findNewNullReturns(const Evidence& evidence);
QList<Finding> findEqualsHashCodeMismatches(const Evidence& evidence);
QList<Finding> findNeverExecuted(const Evidence& evidence);
QList<Finding> findUnreachedExits(const Evidence& evidence);
QList<Finding> findConstantResults(const Evidence& evidence);
QList<Finding> findNarrowResults(const Evidence& evidence);
QList<Finding> findNeverNull(const Evidence& evidence);
QList<Finding> findSingleInputs(const Evidence& evidence);
QList<Finding> findSingleInputExits(const Evidence& evidence);

/// The findings of all rules, the most important first. Methods whose id matches the pattern, if
/// there is one, get suggestions as if they had changed.
QList<Finding> applyRules(const compare::Experiment& experiment, const QString& methodPattern);

/// `Cart.add("tea", 2)`, with `on Cart{count=0}` if the receiver is that short.
QString showCall(const compare::MethodOutline& method, const trace::Call& call);

/// Edited, or holding a copy of an edited constant.
bool isChangedSource(const compare::MethodPair& pair);

} // namespace invar::checks
