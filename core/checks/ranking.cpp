#include "core/checks/ranking.h"

#include <algorithm>

namespace invar::checks {
namespace {

/// In the order of importance.
enum class Tier : std::uint8_t {
    EditDiverges,
    LikelyFault,
    TestBreaks,
    OtherCause,
    TestMends,
    Gap,
    Consequence
};

/// How many of a tier come before all that is left over.
int quotaOf(Tier tier) {
    switch (tier) {
    case Tier::EditDiverges:
    case Tier::Gap:
        return 3;
    case Tier::LikelyFault:
        return 2;
    case Tier::Consequence:
        return 0;
    default:
        return 1;
    }
}

bool passesNow(const Finding& finding, const compare::Experiment& experiment) {
    const auto idOf = [](const compare::TestCase& test) { return test.name.id; };
    const auto versions = std::ranges::equal_range(experiment.tests, finding.test, {}, idOf);
    return std::ranges::none_of(versions, [](const compare::TestCase& test) {
        return test.outcome(Side::Old) == Outcome::Passed
               && test.outcome(Side::New) >= Outcome::Failed;
    });
}

Tier tierOf(const Finding& finding, const compare::Experiment& experiment) {
    if (finding.rule == Rule::Divergence && finding.distance == 0) {
        return Tier::EditDiverges;
    }
    if (finding.rule == Rule::Divergence) {
        return finding.isConsequence() ? Tier::Consequence : Tier::OtherCause;
    }
    if (finding.rule == Rule::TestOutcome) {
        return passesNow(finding, experiment) ? Tier::TestMends : Tier::TestBreaks;
    }
    return isTestGap(finding.rule) ? Tier::Gap : Tier::LikelyFault;
}

struct Entry {
    const Finding* finding;
    Tier tier;
    bool isLeftOver = false;
};

} // namespace

QList<Finding> ranked(const QList<Finding>& findings, const compare::Experiment& experiment) {
    std::vector<Entry> entries;
    for (const Finding& finding : findings) {
        entries.push_back({&finding, tierOf(finding, experiment)});
    }
    std::ranges::stable_sort(entries, {}, [](const Entry& entry) {
        return std::tuple(entry.tier, !entry.finding->cause.isEmpty(),
                          entry.finding->distance.value_or(std::numeric_limits<int>::max()));
    });
    std::map<Tier, int> seen;
    for (Entry& entry : entries) {
        entry.isLeftOver = ++seen[entry.tier] > quotaOf(entry.tier);
    }
    std::ranges::stable_sort(entries, {}, &Entry::isLeftOver);
    QList<Finding> sorted;
    for (const Entry& entry : entries) {
        sorted.append(*entry.finding);
    }
    return sorted;
}

} // namespace invar::checks
