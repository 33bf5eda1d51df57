#include "core/checks/subjects.h"

#include "core/checks/findings.h"

#include <algorithm>
#include <map>

namespace invar::checks {
namespace {

/// A method that more test classes call is the suite's way in, and not what one test is about.
constexpr std::size_t mostClassesPerTarget = 10;

bool hasNewCode(const compare::MethodPair& pair) {
    return !pair.latest().isTest
           && (pair.code == CodeState::Modified || pair.code == CodeState::Added);
}

std::set<compare::MethodId> targetsOfChangedTests(const compare::Experiment& experiment) {
    std::set<compare::MethodId> targets;
    std::map<compare::MethodId, std::set<QString>> otherCallers;
    for (const compare::TestCase& test : experiment.tests) {
        if (!isCurrent(test)) {
            continue;
        }
        for (const compare::MethodId target : experiment.targetsOf(test, Side::New)) {
            if (test.version == TestVersion::New) {
                targets.insert(target);
            } else {
                otherCallers[target].insert(test.name.unit);
            }
        }
    }
    std::erase_if(targets, [&](compare::MethodId target) {
        return otherCallers[target].size() > mostClassesPerTarget;
    });
    return targets;
}

Subject observe(const compare::Experiment& experiment, compare::MethodId id) {
    Subject subject{&experiment.methods[id], id};
    subject.file = experiment.changedFileOf(id);
    bool isWhole = true;
    for (const compare::TestCase& test : experiment.tests) {
        if (!isCurrent(test)) {
            continue;
        }
        const trace::MethodActivity activity = test.activity(Side::New, id);
        subject.calls += activity.calls;
        isWhole = isWhole && !activity.isSampled();
        for (const auto& [exit, count] : activity.exits) {
            subject.exits.insert(exit);
        }
        for (const trace::Call& call : activity.samples) {
            subject.samples.push_back({0, &test, Side::New, call});
        }
    }
    if (!isWhole) {
        subject.samples.clear();
    }
    return subject;
}

/// An object without fields cannot be varied, and one that was not read in full may have been.
bool hasInputToVary(const trace::State& entry) {
    bool isUnread = entry.isTruncated();
    for (int slot = 0; slot < entry.slotCount(); ++slot) {
        isUnread = isUnread || entry.slot(slot).isUnread();
    }
    return !isUnread && (entry.slotCount() > 1 || entry.slot(0).childCount() > 0);
}

} // namespace

bool Subject::isEdited(const languages::ExitStatement& statement) const {
    for (int line = statement.line; file != nullptr && line <= statement.lastLine; ++line) {
        if (file->isEdited(Side::New, line)) {
            return true;
        }
    }
    return false;
}

std::vector<Subject> findSubjects(const compare::Experiment& experiment) {
    std::vector<compare::MethodId> ids = experiment.methods.methodsWhere(hasNewCode);
    if (experiment.methods.methodsWhere(isChangedSource).empty()) {
        const std::set<compare::MethodId> targets = targetsOfChangedTests(experiment);
        ids.assign(targets.begin(), targets.end());
    }
    std::vector<Subject> subjects;
    for (const compare::MethodId id : ids) {
        if (experiment.methods[id].latest().runs) {
            subjects.push_back(observe(experiment, id));
        }
    }
    return subjects;
}

bool isCurrent(const compare::TestCase& test) {
    return test.version != TestVersion::Old && test.counts(Side::New);
}

bool haveOneInput(const std::vector<compare::Occurrence>& calls) {
    const auto inputOf = [](const compare::Occurrence& occurrence) {
        return occurrence.call.entryDigest(trace::CallMask::none());
    };
    return !calls.empty() && hasInputToVary(calls.front().call.entry())
           && std::ranges::count(calls, inputOf(calls.front()), inputOf) == std::ssize(calls);
}

std::optional<trace::Value> resultOf(const trace::Call& call,
                                     const compare::MethodOutline& method) {
    const int slot = method.signature.resultSlot();
    if (call.threw() || method.signature.resultType.isEmpty() || slot >= call.exit().slotCount()) {
        return std::nullopt;
    }
    return call.exit().slot(slot);
}

QString exceptionOf(const trace::Call& call, const compare::MethodOutline& method) {
    const int slot = method.signature.resultSlot();
    return call.threw() && slot < call.exit().slotCount() ? call.exit().slot(slot).typeName()
                                                          : QString();
}

} // namespace invar::checks
