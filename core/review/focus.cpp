#include "core/review/focus.h"

#include "core/checks/findings.h"
#include "core/compare/changed_tests.h"

#include <QRegularExpression>

#include <algorithm>

namespace invar::review {
namespace {

/// Beyond that, recording them all at length would take many times as long as the suite.
constexpr std::size_t mostMethodsInFocus = 100;
/// An edit of a parser's core reaches thousands of tests, which would fill gigabytes.
constexpr qsizetype mostTestsAtLength = 500;

/// Those that stay are spread evenly over the names, and so over the classes.
QSet<QString> surplusOf(const QSet<QString>& tests) {
    QStringList names = tests.values();
    names.sort();
    QSet<QString> surplus = tests;
    const qsizetype kept = std::min(names.size(), mostTestsAtLength);
    for (qsizetype i = 0; i < kept; ++i) {
        surplus.remove(names[i * names.size() / kept]);
    }
    return surplus;
}

} // namespace

Focus chooseFocus(const compare::Correspondence& methods, const Sided<trace::Recording>& suites,
                  const QSet<QString>& changedTests, const Options& options,
                  bool librariesChanged) {
    const QRegularExpression pattern(options.methodPattern);
    const auto isUnderReview = [&](const compare::MethodPair& pair) {
        return checks::isChangedSource(pair)
               || (!options.methodPattern.isEmpty() && pair.id.contains(pattern));
    };
    const std::vector<compare::MethodId> underReview = methods.methodsWhere(isUnderReview);
    Focus focus{compare::findAffectedTests(methods, suites, isUnderReview) + changedTests,
                {underReview.begin(), underReview.end()}};
    for (const trace::Recording& suite : suites.values) {
        for (const auto& [id, test] : suite.tests) {
            if (changedTests.contains(id)) {
                focus.methods.merge(compare::targetsIn(test.activity, methods));
            }
            if (librariesChanged) {
                focus.tests.insert(id);
            }
        }
    }
    if (focus.methods.size() > mostMethodsInFocus) {
        focus.methods.clear();
    }
    focus.passedOver = surplusOf(testsCutShort({focus.tests - changedTests}, methods, suites));
    focus.tests -= focus.passedOver;
    return focus;
}

QSet<QString> testsCutShort(const Focus& focus, const compare::Correspondence& methods,
                            const Sided<trace::Recording>& suites) {
    QSet<QString> ids;
    for (const trace::Recording& suite : suites.values) {
        for (const auto& [id, test] : suite.tests) {
            const bool isInFocus = focus.tests.contains(id);
            const auto isWanting = [&, &activity = test.activity](compare::MethodId method) {
                return (isInFocus || focus.methods.contains(method))
                       && !methods[method].latest().isTest && activity.of(method).isSampled();
            };
            if (std::ranges::any_of(test.activity.methods(), isWanting)) {
                ids.insert(id);
            }
        }
    }
    return ids;
}

} // namespace invar::review
