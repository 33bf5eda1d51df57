#pragma once

#include "core/compare/experiment.h"
#include "core/review/options.h"

namespace invar::review {

/// What is recorded at length. A suite's first run reads only the first few values of each method
/// in each test, since most tests cannot tell two commits apart.
struct Focus {
    QSet<QString> tests;
    std::set<compare::MethodId> methods;
    /// Reach the change as well, but were too many to be in focus.
    QSet<QString> passedOver;
};

/// The source methods under review and those that changed tests call; and the tests that changed
/// or run the former, which is all of them if libraries changed that they load.
Focus chooseFocus(const compare::Correspondence& methods, const Sided<trace::Recording>& suites,
                  const QSet<QString>& changedTests, const Options& options, bool librariesChanged);

/// The tests of which a run with the focus would record more, on either side, so that both record
/// a test alike.
QSet<QString> testsCutShort(const Focus& focus, const compare::Correspondence& methods,
                            const Sided<trace::Recording>& suites);

} // namespace invar::review
