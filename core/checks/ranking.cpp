#include "core/checks/ranking.h"

#include <algorithm>
#include <functional>

namespace invar::checks {
namespace {

/// In the order of importance.
enum class Tier : std::uint8_t {
    EditDiverges,
    LikelyFault,
    TestBreaks,
    OtherCause,
    Advisory,
    TestMends,
    Gap,
    Consequence
};

/// Of the findings of a later pass, this many go among the first.
constexpr qsizetype mostLeading = 3;

/// How many findings of one rule in a tier come before all that is left over.
int quotaOf(Tier tier) {
    switch (tier) {
    case Tier::EditDiverges:
        return 3;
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
    if (isAdvisory(finding.rule)) {
        return Tier::Advisory;
    }
    return isTestGap(finding.rule) ? Tier::Gap : Tier::LikelyFault;
}

/// Whether it is about a statement that the commit did not touch.
bool isBesideTheEdit(const Finding& finding, const Evidence& evidence) {
    const auto subject = std::ranges::find_if(
        evidence.subjects, [&](const Subject& other) { return other.pair->id == finding.method; });
    return finding.line != 0 && subject != evidence.subjects.end()
           && !subject->isEdited({finding.line, finding.line});
}

QSet<QString> divergingMethodsIn(const QList<Finding>& findings) {
    QSet<QString> methods;
    for (const Finding& finding : findings) {
        if (finding.rule == Rule::Divergence) {
            methods.insert(finding.method);
        }
    }
    return methods;
}

struct Entry {
    const Finding* finding;
    Tier tier;
    bool isBesideTheEdit;
    bool isLeftOver = false;
};

/// Before the first finding whose rule is a lesser one, or else at the end.
void insertBefore(const std::function<bool(Rule)>& isLesser, const QList<Finding>& some,
                  QList<Finding>& findings) {
    const qsizetype place =
        std::ranges::find_if(findings, isLesser, &Finding::rule) - findings.begin();
    findings = findings.first(place) + some + findings.mid(place);
}

} // namespace

QList<Finding> ranked(const QList<Finding>& findings, const Evidence& evidence) {
    std::vector<Entry> entries;
    for (const Finding& finding : findings) {
        entries.push_back({&finding, tierOf(finding, evidence.experiment),
                           !isAdvisory(finding.rule) && isBesideTheEdit(finding, evidence)});
    }
    const QSet<QString> diverging = divergingMethodsIn(findings);
    // A gap matters most where the behaviour is known to have changed, and in changed lines.
    std::ranges::stable_sort(entries, {}, [&](const Entry& entry) {
        return std::tuple(entry.tier, !diverging.contains(entry.finding->method),
                          entry.isBesideTheEdit, !entry.finding->cause.isEmpty(),
                          entry.finding->distance.value_or(std::numeric_limits<int>::max()));
    });
    std::map<std::pair<Tier, Rule>, int> seen;
    for (Entry& entry : entries) {
        entry.isLeftOver = ++seen[{entry.tier, entry.finding->rule}] > quotaOf(entry.tier);
    }
    // A second test that now passes says nothing new.
    std::ranges::stable_sort(entries, {}, [](const Entry& entry) {
        return std::pair(entry.isLeftOver, entry.isLeftOver && entry.tier == Tier::TestMends);
    });
    QList<Finding> sorted;
    for (const Entry& entry : entries) {
        sorted.append(*entry.finding);
    }
    return sorted;
}

void addGenerated(QList<Finding> generated, QList<Finding>& findings) {
    const QSet<QString> diverging = divergingMethodsIn(findings);
    // What no test shows is news, and the farther from its edit it shows, the more it surprises.
    std::ranges::stable_sort(generated, std::greater(), [&](const Finding& finding) {
        return std::tuple(!diverging.contains(finding.method),
                          !finding.examples.value(0).restsOnStandIns, finding.distance.value_or(0));
    });
    std::set<Rule> gaps;
    const auto isLeftOver = [&](Rule rule) {
        return isSuggestion(rule) || (isTestGap(rule) && !gaps.insert(rule).second);
    };
    insertBefore(std::not_fn(showsChangedBehaviour), generated.mid(0, mostLeading), findings);
    insertBefore(isLeftOver, generated.mid(mostLeading), findings);
}

void addLaterFindings(const QList<Finding>& later, QList<Finding>& findings) {
    const Rule own = later.value(0).rule;
    insertBefore([&](Rule rule) { return rule > own; }, later.mid(0, mostLeading), findings);
    insertBefore(isSuggestion, later.mid(mostLeading), findings);
}

} // namespace invar::checks
