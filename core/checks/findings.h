#pragma once

#include "core/checks/subjects.h"
#include "core/model/finding.h"

#include <QRegularExpression>

namespace invar::checks {

/// What every rule may look at.
struct Evidence {
    const compare::Experiment& experiment;
    /// For each method, the calls to the nearest edited source method, or -1.
    std::vector<int> distances;
    std::vector<Subject> subjects;
    /// The short names that several methods share, of those that a finding may be about.
    QSet<QString> sharedNames;
    /// Methods whose id it matches are reviewed as if they had changed. Empty if there is none.
    QRegularExpression methodPattern;

    bool isNamed(const compare::MethodPair& pair) const;
    /// The commit gave it new code, or the pattern names it.
    bool isUnderReview(const compare::MethodPair& pair) const;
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

Evidence gatherEvidence(const compare::Experiment& experiment, const QString& methodPattern);

/// The findings of all rules that go by the recorded calls, the most important first.
QList<Finding> applyRules(const Evidence& evidence);

/// `Cart.add("tea", 2)`, with `on Cart{count=0}` if the receiver is that short.
QString showCall(const compare::MethodOutline& method, const trace::Call& call);

/// Edited, or holding a copy of an edited constant.
bool isChangedSource(const compare::MethodPair& pair);

} // namespace invar::checks
