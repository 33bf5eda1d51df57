#pragma once

#include "core/compare/samples.h"

namespace invar::checks {

/// A method whose tests are judged, and what the new commit's tests did with it on the new source.
struct Subject {
    const compare::MethodPair* pair = nullptr;
    compare::MethodId id = trace::noMethod;
    qint64 calls = 0;
    /// Those that were taken, coded as in trace_format.h.
    std::set<int> exits;
    /// Empty unless every call was recorded, since a gap may lie among those that were not.
    std::vector<compare::Occurrence> samples;
    /// Null if the method's file is unchanged.
    const SourceFile* file = nullptr;

    const compare::MethodOutline& method() const { return pair->latest(); }
    bool isEdited(const languages::ExitStatement& statement) const;
};

/// The modified and added source methods. If there are none, the source methods that the changed
/// tests call directly.
std::vector<Subject> findSubjects(const compare::Experiment& experiment);

/// Whether it is a test of the new commit that ran on the new source.
bool isCurrent(const compare::TestCase& test);

/// Whether there are calls, all with the same receiver and arguments, and others could be made.
bool haveOneInput(const std::vector<compare::Occurrence>& calls);

/// Nothing if the call threw, or its method has no result.
std::optional<trace::Value> resultOf(const trace::Call& call, const compare::MethodOutline& method);
/// The name of its class. Empty if the call returned.
QString exceptionOf(const trace::Call& call, const compare::MethodOutline& method);

} // namespace invar::checks
