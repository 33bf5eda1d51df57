#include "core/suite/filters.h"

#include "core/suite/selection.h"

#include <QRegularExpression>

#include <set>

namespace invar::suite {
namespace {

bool isPythons(const ChosenTest& test) {
    return test.id.contains("::") && test.id.startsWith(test.unit);
}

/// By class, the patterns for its chosen methods. There are none if it runs as a whole.
std::map<QString, std::set<QString>> methodsByClass(const Subset& tests) {
    static const QRegularExpression identifier(R"(^[\w$]+\*?$)");
    QSet<QString> partial;
    for (const ChosenTest& test : tests.leftOut) {
        partial.insert(test.id.section('#', 0, 0));
    }
    std::map<QString, std::set<QString>> classes;
    for (const ChosenTest& test : tests.chosen) {
        if (isPythons(test)) {
            continue;
        }
        const QString owner = test.id.section('#', 0, 0);
        const QString plain = withoutInvocation(test.id);
        const bool mayHaveInvocations =
            plain != test.id || test.reason.kind == Reason::Kind::NewTest;
        const QString method = plain.section('#', 1) + (mayHaveInvocations ? "*" : "");
        classes[owner].insert(method);
        if (!method.contains(identifier)) {
            partial.remove(owner);
        }
    }
    for (auto& [owner, methods] : classes) {
        if (!partial.contains(owner)) {
            methods.clear();
        }
    }
    return classes;
}

QStringList mavenFilter(const Subset& tests) {
    QStringList patterns;
    for (const auto& [owner, methods] : methodsByClass(tests)) {
        patterns.append(methods.empty()
                            ? owner
                            : owner + '#' + QStringList(methods.begin(), methods.end()).join('+'));
    }
    if (patterns.isEmpty()) {
        return {"-DskipTests"};
    }
    return {"-Dtest=" + patterns.join(','), "-Dsurefire.failIfNoSpecifiedTests=false"};
}

QStringList gradleFilter(const Subset& tests) {
    QStringList words;
    for (const auto& [owner, methods] : methodsByClass(tests)) {
        words += methods.empty() ? QStringList{"--tests=" + owner} : QStringList();
        for (const QString& method : methods) {
            words.append("--tests=" + owner + '.' + method);
        }
    }
    return words.isEmpty() ? QStringList{"--exclude-task=test"} : words;
}

QStringList pytestFilter(const Subset& tests) {
    static const QRegularExpression troublesome(R"([\s*?\\])");
    QSet<QString> partial;
    for (const ChosenTest& test : tests.leftOut) {
        partial << test.unit << withoutInvocation(test.id);
    }
    for (const ChosenTest& test : tests.chosen) {
        if (test.id.contains(troublesome)) {
            partial.remove(withoutInvocation(test.id));
        }
    }
    QStringList words;
    for (const ChosenTest& test : tests.chosen) {
        const QString function = withoutInvocation(test.id);
        if (isPythons(test)) {
            const QString part = partial.contains(function) ? test.id : function;
            words.append(partial.contains(test.unit) ? part : test.unit);
        }
    }
    words.removeDuplicates();
    return words.isEmpty() ? QStringList{"--collect-only", "-qq"} : words;
}

} // namespace

QStringList filterFor(Runner runner, const Subset& tests) {
    switch (runner) {
    case Runner::Maven:
        return mavenFilter(tests);
    case Runner::Gradle:
        return gradleFilter(tests);
    case Runner::Pytest:
        break;
    }
    return pytestFilter(tests);
}

QList<Runner> runnersOf(const Subset& tests) {
    const QList<ChosenTest> all = tests.chosen + tests.leftOut;
    QList<Runner> runners;
    if (!std::ranges::all_of(all, isPythons)) {
        runners << Runner::Maven << Runner::Gradle;
    }
    return std::ranges::any_of(all, isPythons) ? runners << Runner::Pytest : runners;
}

} // namespace invar::suite
