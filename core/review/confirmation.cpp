#include "core/review/confirmation.h"

#include "core/compare/stability.h"
#include "core/model/tr.h"
#include "core/run/parallel.h"
#include <QRegularExpression>

namespace invar::review {
namespace {

using languages::Perturbation;
using Suspects = std::vector<compare::TestCase*>;

/// A coin falls one way on the old source and the other on the new, in three runs of each, once in
/// 32 times. In eight runs of each, it does once in 32,768.
constexpr int roundsAgainstLuck = 5;

bool hasOtherCalls(const compare::TestCase& test) {
    return test.isTwoSided() && !test.differing.empty();
}

void repeatAndMask(const Suspects& suspects, const Recorder& recorder, Perturbation perturbation,
                   int round) {
    const compare::Repetitions again = recorder.repeat(suspects, perturbation, round);
    run::parallelFor(suspects.size(), [&](std::size_t index) {
        compare::TestCase& test = *suspects[index];
        if (compare::hasSameOutcomes(test, again)) {
            compare::maskWhatVaries(test, again);
        } else if (perturbation == Perturbation::Scrambled) {
            // A sound test may fail when all identity hashes are equal. It then tells nothing more.
            test.isFlaky = true;
            compare::findDifferingMethods(test);
        }
    });
}

bool hasThreads(const compare::TestCase& test) {
    return std::ranges::any_of(
        allSides, [&](Side source) { return test.runs[source]->activity.threads > 1; });
}

bool timesOut(const compare::TestCase& test) {
    return std::ranges::any_of(
        allSides, [&](Side source) { return test.outcome(source) == Outcome::Timeout; });
}

/// Where threads may race, or the edit is no explanation, luck is still the likelier one.
bool mayDifferByLuck(const compare::TestCase& test, const QSet<QString>& affectedTests) {
    if (!hasOtherCalls(test) && !compare::hasOtherOutcome(test)) {
        return false;
    }
    if (!affectedTests.contains(test.name.id) || hasThreads(test)) {
        return true;
    }
    // No call explains its outcome. An endless loop would use up the time limit in every round.
    return !hasOtherCalls(test) && !timesOut(test);
}

bool failsOn(const compare::TestCase& test, Side source) {
    return test.outcome(source) == Outcome::Failed || test.outcome(source) == Outcome::Timeout;
}

/// A test that fails only on the other commit's source has a likelier reason than the probe.
bool failsAtHome(const compare::TestCase& test) {
    return std::ranges::any_of(allSides, [&](Side source) {
        return failsOn(test, source) && test.version != versionOf(opposite(source));
    });
}

bool passesIn(const compare::Repetitions& again, const compare::TestCase& test, Side source) {
    const trace::TestRun* run = again.find(test, source);
    return run != nullptr && run->result.outcome == Outcome::Passed;
}

/// Such a test may pass under the probe in one run, and fail for it in the next.
bool dependsOnTiming(const compare::TestCase& test) {
    static const QRegularExpression ofTime("timed? ?out",
                                           QRegularExpression::CaseInsensitiveOption);
    return timesOut(test) || std::ranges::any_of(test.runs.values, [](const trace::TestRun* run) {
               return run != nullptr
                      && (run->activity.threads > 1 || run->result.failure.contains(ofTime));
           });
}

/// One that also passes with the probe when it runs apart has failed for the tests before it.
void findDisturbed(Suspects& failing, const Recorder& recorder) {
    const compare::Repetitions unobserved = recorder.repeat(failing, Perturbation::Unobserved);
    const auto recovers = [&](const compare::TestCase& test, Side source) {
        return failsOn(test, source) && passesIn(unobserved, test, source);
    };
    std::erase_if(failing, [&](const compare::TestCase* test) {
        return !recovers(*test, Side::Old) && !recovers(*test, Side::New);
    });
    Suspects unexplained = failing;
    std::erase_if(unexplained,
                  [](const compare::TestCase* test) { return dependsOnTiming(*test); });
    const compare::Repetitions observed = recorder.repeat(unexplained, Perturbation::None);
    for (compare::TestCase* test : failing) {
        for (const Side source : allSides) {
            test->wasDisturbed[source] =
                recovers(*test, source) && !passesIn(observed, *test, source);
        }
        compare::findDifferingMethods(*test);
    }
}

} // namespace

void retryWithoutProbe(std::vector<compare::TestCase>& tests, const Recorder& recorder) {
    Suspects suspects;
    for (compare::TestCase& test : tests) {
        if (failsAtHome(test)) {
            suspects.push_back(&test);
        }
    }
    findDisturbed(suspects, recorder);
    for (int round = 1; round <= roundsAgainstLuck; ++round) {
        std::erase_if(suspects, [](const compare::TestCase* test) {
            return !test->isDisturbed() || !compare::hasOtherOutcome(*test) || timesOut(*test);
        });
        const compare::Repetitions again =
            recorder.repeat(suspects, Perturbation::Unobserved, round);
        for (compare::TestCase* test : suspects) {
            test->isFlaky = !compare::hasSameOutcomes(*test, again);
        }
    }
}

void confirmWitnesses(std::vector<compare::TestCase>& tests, const QSet<QString>& affectedTests,
                      const Recorder& recorder, run::Job& job) {
    run::parallelFor(tests.size(),
                     [&](std::size_t index) { compare::findDifferingMethods(tests[index]); });
    Suspects suspects;
    for (compare::TestCase& test : tests) {
        if (compare::needsConfirming(test)) {
            suspects.push_back(&test);
        }
    }
    job.beginStage(Tr::tr("Confirming the differences"));
    repeatAndMask(suspects, recorder, Perturbation::Scrambled, 0);
    // Two elements in hash order repeat by luck in one case of eight, and here luck plays no part.
    Suspects withOtherCalls = suspects;
    std::erase_if(withOtherCalls,
                  [](const compare::TestCase* test) { return !hasOtherCalls(*test); });
    repeatAndMask(withOtherCalls, recorder, Perturbation::Levelled, 0);
    for (int round = 1; round <= roundsAgainstLuck; ++round) {
        std::erase_if(suspects, [&](const compare::TestCase* test) {
            return !mayDifferByLuck(*test, affectedTests);
        });
        repeatAndMask(suspects, recorder, Perturbation::Scrambled, round);
    }
}

} // namespace invar::review
