#include "core/review/limits.h"

#include "core/checks/findings.h"
#include "core/compare/parameter_matching.h"
#include "core/model/tr.h"
#include "core/model/wording.h"

#include <algorithm>

namespace invar::review {
namespace {

using compare::Experiment;
using compare::MethodId;
using compare::TestCase;

constexpr qsizetype mostListed = 5;
constexpr qsizetype mostShownSteps = 3;

void addIfAny(QStringList& limits, const QString& sentence, const QStringList& names) {
    if (!names.isEmpty()) {
        limits.append(sentence.arg(listSome(names)));
    }
}

QStringList testsWhere(const Experiment& experiment,
                       const std::function<bool(const TestCase&)>& test) {
    QStringList names;
    for (const TestCase& candidate : experiment.tests) {
        if (test(candidate)) {
            names.append(wording::shortTest(candidate.name.id));
        }
    }
    return names;
}

struct Gaps {
    std::set<MethodId> sampled;
    std::set<MethodId> truncated;
    std::set<MethodId> opaque;
    std::set<MethodId> erratic;
    std::map<MethodId, QStringList> unstable;
};

/// A path into a framework, as from an entity to its database's logger, can fill several lines.
QString startOfPath(const QString& path) {
    const bool isLong = path.count('.') >= mostShownSteps;
    return isLong ? path.section('.', 0, mostShownSteps - 1) + ".*" : path;
}

QStringList unstablePaths(const trace::CallMask& mask, const trace::Signature& signature) {
    QStringList paths = mask.effects.paths({});
    for (const trace::Mask* state : {&mask.entry, &mask.exit}) {
        for (const trace::Mask& slot : state->children) {
            if (slot.step != trace::State::aliasingStep) {
                const QString name = signature.slot(static_cast<int>(slot.step), false).name;
                paths += slot.paths(name.isEmpty() ? "exception" : name);
            }
        }
    }
    std::ranges::transform(paths, paths.begin(), startOfPath);
    std::ranges::stable_sort(paths, {}, [](const QString& path) { return path.count('.'); });
    return paths;
}

bool hasOpaqueSlot(const trace::Call& call) {
    for (int slot = 0; slot < call.exit().slotCount(); ++slot) {
        if (call.exit().slot(slot).kind() == trace::Kind::Opaque) {
            return true;
        }
    }
    return false;
}

void addGaps(const Experiment& experiment, const trace::Activity& run, Gaps& gaps) {
    const auto isTruncated = [](const trace::Call& call) {
        return call.entry().isTruncated() || call.exit().isTruncated();
    };
    for (const MethodId method : run.methods()) {
        const trace::MethodActivity activity = run.of(method);
        if (activity.isSampled() && !experiment.methods[method].latest().isTest) {
            gaps.sampled.insert(method);
        }
        if (experiment.methods[method].isEdited()
            && std::ranges::any_of(activity.samples, hasOpaqueSlot)) {
            gaps.opaque.insert(method);
        }
        if (std::ranges::any_of(activity.samples, isTruncated)) {
            gaps.truncated.insert(method);
        }
    }
}

Gaps findGaps(const Experiment& experiment) {
    Gaps gaps;
    for (const TestCase& test : experiment.tests) {
        gaps.erratic.insert(test.erratic.begin(), test.erratic.end());
        for (const auto& [method, mask] : test.masks) {
            if (const QStringList paths =
                    unstablePaths(mask, experiment.methods[method].latest().signature);
                !paths.isEmpty()) {
                gaps.unstable[method] += paths;
            }
        }
        for (const Side source : allSides) {
            if (test.counts(source)) {
                addGaps(experiment, test.runs[source]->activity, gaps);
            }
        }
    }
    return gaps;
}

/// The reported ones first.
QStringList namesOf(const Experiment& experiment, const std::set<MethodId>& methods,
                    const std::vector<MethodId>& reported) {
    QStringList first;
    QStringList rest;
    for (const MethodId method : methods) {
        (std::ranges::binary_search(reported, method) ? first : rest)
            .append(experiment.methods[method].latest().shortName());
    }
    return first + rest;
}

QStringList ranOnlyOutsideTests(const Experiment& experiment) {
    QStringList names;
    for (const MethodId method : experiment.methods.methodsWhere(checks::isChangedSource)) {
        const bool ranInATest = std::ranges::any_of(experiment.tests, [&](const TestCase& test) {
            return test.activity(Side::Old, method).calls + test.activity(Side::New, method).calls
                   > 0;
        });
        if (experiment.graph.wasExecuted(method) && !ranInATest) {
            names.append(experiment.methods[method].latest().shortName());
        }
    }
    return names;
}

/// Removed methods, and added ones that unedited code calls, as it does an override.
QStringList replacedMethods(const Experiment& experiment) {
    const auto isUnedited = [&](const auto& caller) {
        return !experiment.methods[caller.first].isEdited();
    };
    QStringList names;
    for (const MethodId method : experiment.methods.methodsWhere(checks::isChangedSource)) {
        const compare::MethodPair& pair = experiment.methods[method];
        const auto& callers = experiment.graph.neighbours(method, Direction::Callers);
        if ((pair.code == CodeState::Removed && experiment.graph.wasExecuted(method))
            || (pair.code == CodeState::Added && std::ranges::any_of(callers, isUnedited))) {
            names.append(pair.latest().shortName());
        }
    }
    return names;
}

QStringList methodsWithNewInputs(const Experiment& experiment) {
    QStringList names;
    for (const MethodId method : experiment.methods.methodsWhere(checks::isChangedSource)) {
        if (compare::needsNewInput(experiment.methods[method])) {
            names.append(experiment.methods[method].latest().shortName());
        }
    }
    return names;
}

} // namespace

QString listSome(QStringList names) {
    names.removeDuplicates();
    const QString listed = names.mid(0, mostListed).join(", ");
    const auto more = static_cast<int>(names.size() - mostListed);
    return more > 0 ? Tr::tr("%1 and %n more", nullptr, more).arg(listed) : listed;
}

QStringList limitsOfRuns(const compare::Runs& runs) {
    QStringList limits;
    for (const Side source : allSides) {
        for (const trace::Recording* recording : {&runs.own[source], &runs.adapted[source]}) {
            limits += recording->limits;
            for (const trace::Note& note : recording->notes) {
                if (note.kind == trace::format::NoteKind::Library) {
                    continue;
                }
                const bool isForeign = note.kind == trace::format::NoteKind::Foreign;
                limits.append((isForeign ? Tr::tr("%1 was loaded from %2, and not from the commit.")
                                         : Tr::tr("%1 was not traced: %2."))
                                  .arg(note.subject, note.detail));
            }
        }
    }
    limits.removeDuplicates();
    return limits;
}

QStringList limitsOfTests(const Experiment& experiment, const Report& report) {
    if (experiment.tests.empty() && !report.problems.isEmpty()) {
        return {};
    }
    if (experiment.tests.empty()) {
        return {
            Tr::tr("The project has no tests, so nothing was run. Invar sees only what tests do.")};
    }
    const auto hasOutcome = [](Outcome outcome) {
        return [outcome](const TestCase& test) {
            return test.outcome(Side::Old) == outcome || test.outcome(Side::New) == outcome;
        };
    };
    QStringList limits;
    addIfAny(limits, Tr::tr("Tests that had another outcome when run again were left out: %1."),
             testsWhere(experiment, [](const TestCase& test) { return test.isFlaky; }));
    addIfAny(limits,
             Tr::tr("The calls of tests that pass only without the probe were left out: %1."),
             testsWhere(experiment, &TestCase::isDisturbed));
    addIfAny(limits, Tr::tr("The calls of tests that timed out were not seen: %1."),
             testsWhere(experiment, hasOutcome(Outcome::Timeout)));
    addIfAny(limits, Tr::tr("The calls of tests that crashed were not seen: %1."),
             testsWhere(experiment, hasOutcome(Outcome::Crashed)));
    addIfAny(limits, Tr::tr("Changed code that ran only outside tests has no recorded values: %1."),
             ranOnlyOutsideTests(experiment));
    addIfAny(limits,
             Tr::tr("Methods that took the place of others, or gave way to them, were not compared "
                    "with those: %1."),
             replacedMethods(experiment));
    addIfAny(limits,
             Tr::tr("Functions with a new parameter that has no plain default were compared only "
                    "through their callers: %1."),
             methodsWithNewInputs(experiment));
    if (std::ranges::none_of(experiment.tests, &TestCase::isTwoSided)) {
        limits.append(Tr::tr("No test ran on both sources, so no call was compared."));
    }
    return limits;
}

QStringList limitsOfValues(const Experiment& experiment, const std::vector<MethodId>& reported) {
    const Gaps gaps = findGaps(experiment);
    QStringList limits;
    std::set<MethodId> otherUnstable;
    for (const auto& [method, paths] : gaps.unstable) {
        const compare::MethodPair& pair = experiment.methods[method];
        if (pair.isEdited()) {
            limits.append(Tr::tr("%1: values that differ from run to run were left out: %2.")
                              .arg(pair.latest().shortName(), listSome(paths)));
        } else {
            otherUnstable.insert(method);
        }
    }
    // Overloads often have the same to say.
    limits.removeDuplicates();
    addIfAny(limits, Tr::tr("Values that differ from run to run were left out in %1."),
             namesOf(experiment, otherUnstable, reported));
    addIfAny(limits,
             Tr::tr("Calls that did not repeat when their test ran again were left out in %1."),
             namesOf(experiment, gaps.erratic, reported));
    addIfAny(limits,
             Tr::tr("Some calls were only counted, after many in one test or deep in a recursion, "
                    "in %1."),
             namesOf(experiment, gaps.sampled, reported));
    addIfAny(limits, Tr::tr("Large or deep values were recorded only in part in %1."),
             namesOf(experiment, gaps.truncated, reported));
    addIfAny(limits,
             Tr::tr("Arguments or results that cannot be read, such as streams and callbacks, were "
                    "not compared in %1."),
             namesOf(experiment, gaps.opaque, reported));
    QStringList fields;
    for (const QString& field : experiment.methods.oneSidedFields()) {
        fields.append(field.section('.', -2));
    }
    addIfAny(
        limits,
        Tr::tr("Fields that only one commit has, or whose type changed, were not compared: %1."),
        fields);
    return limits;
}

} // namespace invar::review
