#pragma once

#include "core/review/recorder.h"

namespace invar::review {

/// Finds the tests that differ between the sources, runs them again, and leaves out of them what
/// does not repeat. The affected tests are those that can reach the change.
void confirmWitnesses(std::vector<compare::TestCase>& tests, const QSet<QString>& affectedTests,
                      const Recorder& recorder, run::Job& job);

/// The probe slows code down and holds on to objects. A test that fails only for that gets the
/// outcome that it has without the probe.
void retryWithoutProbe(std::vector<compare::TestCase>& tests, const Recorder& recorder);

} // namespace invar::review
