#include "core/compare/test_choice.h"

#include <algorithm>

namespace invar::compare {
namespace {

/// More calls hardly change what holds, and a parser's methods get millions.
constexpr qsizetype mostCalls = 20'000;

/// All versions of one test. They are taken together, or the choice would look like a change.
struct Donor {
    std::vector<const TestCase*> cases;
    bool isChanged = false;
    bool differs = false;
    qsizetype calls = 0;
};

std::map<QString, Donor> donorsTo(const std::vector<MethodId>& methods,
                                  const Experiment& experiment) {
    std::map<QString, Donor> donors;
    for (const TestCase& test : experiment.tests) {
        qsizetype calls = 0;
        bool differs = false;
        for (const MethodId method : methods) {
            calls += std::ssize(test.samples(Side::Old, method));
            calls += std::ssize(test.samples(Side::New, method));
            differs = differs || test.differing.contains(method);
        }
        if (calls > 0) {
            Donor& donor = donors[test.name.id];
            donor.cases.push_back(&test);
            donor.isChanged = test.version != TestVersion::Both;
            donor.differs = donor.differs || differs;
            donor.calls += calls;
        }
    }
    return donors;
}

} // namespace

/// The changed tests, those in which the methods differ and the others take turns, so that all
/// three have a say. Small tests go first: they give the most variety and the plainest witnesses.
TestChoice chooseTests(const std::vector<MethodId>& methods, const Experiment& experiment) {
    const std::map<QString, Donor> donors = donorsTo(methods, experiment);
    std::multimap<qsizetype, const Donor*> bySize;
    for (const auto& [id, donor] : donors) {
        bySize.emplace(donor.calls, &donor);
    }
    std::map<std::pair<bool, bool>, qsizetype> callsOfKind;
    std::multimap<qsizetype, const Donor*> byTurn;
    for (const auto& [size, donor] : bySize) {
        qsizetype& before = callsOfKind[{donor->isChanged, donor->differs}];
        byTurn.emplace(before, donor);
        before += size;
    }
    TestChoice choice;
    qsizetype calls = 0;
    for (const auto& [turn, donor] : byTurn) {
        if (calls >= mostCalls && turn > 0) {
            choice.isWhole = false;
            break;
        }
        choice.tests.insert(choice.tests.end(), donor->cases.begin(), donor->cases.end());
        calls += donor->calls;
    }
    std::ranges::sort(choice.tests);
    return choice;
}

} // namespace invar::compare
