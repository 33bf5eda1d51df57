#pragma once

#include "core/compare/experiment.h"

/// Tells the effects of a commit from what varies between two runs of the same program.
namespace invar::compare {

/// Fills in which methods differ between the sources, as far as the masks so far allow.
void findDifferingMethods(TestCase& test);

/// Whether the test could become a witness, and so must run again first.
bool needsConfirming(const TestCase& test);

bool hasSameOutcomes(const TestCase& test, const Repetitions& repetitions);

/// Compares the test's runs with their repetitions, and masks what did not repeat. The test must be
/// flaky, or have had the same outcomes.
void maskWhatVaries(TestCase& test, const Repetitions& repetitions);

/// Whether the test ends otherwise on the two sources, and is not known to do so by chance.
bool hasOtherOutcome(const TestCase& test);

} // namespace invar::compare
