#include "core/review/merging.h"

#include "core/trace/call_table.h"
#include <numeric>

namespace invar::review {
namespace {

bool changesSource(const Report& report) {
    return !report.dependencies.isEmpty()
           || std::ranges::any_of(report.methods, [](const Method& method) {
                  return !method.isTest && method.code != CodeState::Unchanged;
              });
}

Verdict verdictOfBoth(const Report& first, const Report& second) {
    for (const Verdict strong : {Verdict::BehaviourChanged, Verdict::NotAnalysed}) {
        if (first.verdict == strong || second.verdict == strong) {
            return strong;
        }
    }
    if (changesSource(first) != changesSource(second)) {
        return changesSource(first) ? first.verdict : second.verdict;
    }
    return first.verdict == second.verdict ? first.verdict : Verdict::NoDifferenceObserved;
}

/// Both are ranked, so they take turns. A change of behaviour comes before any gap in the tests.
QList<Finding> findingsOfBoth(const QList<Finding>& first, const QList<Finding>& second) {
    QList<Finding> all;
    for (qsizetype mine = 0, theirs = 0; mine + theirs < first.size() + second.size();) {
        const auto turnOf = [](const QList<Finding>& list, qsizetype index) {
            return std::tuple(index == list.size(), isSuggestion(list.value(index).rule),
                              isMinor(list.value(index).rule), index);
        };
        all.append(turnOf(first, mine) <= turnOf(second, theirs) ? first[mine++]
                                                                 : second[theirs++]);
    }
    return all;
}

CallMap callsOfBoth(const CallMap& first, const CallMap& second) {
    const auto offset = static_cast<int>(first.methods().size());
    QList<MapCall> calls = first.calls();
    for (MapCall call : second.calls()) {
        call.caller += offset;
        call.callee += offset;
        calls.append(call);
    }
    return {first.methods() + second.methods(), calls};
}

/// Recorded calls name their tests by index, and the tests of the other part come in between.
QList<Method> methodsAmong(const Report& part, const Report& other) {
    QList<Method> methods = part.methods;
    for (Method& method : methods) {
        std::optional<trace::CallTable> table = trace::unpack(method.recordedCalls);
        if (!table) {
            continue;
        }
        for (trace::TableCall& call : table->calls) {
            const QString id = part.tests.value(call.test).id;
            const auto later = std::ranges::lower_bound(other.tests, id, std::less(), &Test::id);
            call.test += static_cast<int>(later - other.tests.begin());
        }
        method.recordedCalls = trace::pack(*table);
    }
    return methods;
}

Report mergedPair(const Report& first, const Report& second) {
    Report both = first;
    both.verdict = verdictOfBoth(first, second);
    both.methods = methodsAmong(first, second) + methodsAmong(second, first);
    both.tests += second.tests;
    std::ranges::stable_sort(both.tests, {}, &Test::id);
    both.findings = findingsOfBoth(first.findings, second.findings);
    both.dependencies += second.dependencies;
    both.extent.classes += second.extent.classes;
    both.extent.classesLeft += second.extent.classesLeft;
    both.limits += second.limits;
    both.limits.removeDuplicates();
    both.problems += second.problems;
    both.wasSandboxed = first.wasSandboxed || second.wasSandboxed;
    both.calls = callsOfBoth(first.calls, second.calls);
    for (const Side side : allSides) {
        both.coverage[side].insert(second.coverage[side]);
    }
    return both;
}

} // namespace

Report merged(const QList<Report>& parts) {
    return std::accumulate(parts.begin() + 1, parts.end(), parts.first(), mergedPair);
}

} // namespace invar::review
