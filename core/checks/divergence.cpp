#include "core/compare/divergence.h"
#include "core/checks/findings.h"
#include "core/compare/witness.h"
#include "core/model/tr.h"

#include <algorithm>

namespace invar::checks {
namespace {

using compare::Divergence;
using compare::MethodId;
using compare::MethodOutline;
using Place = compare::Difference::Place;

constexpr qsizetype longestTitleValue = 24;

/// A private helper may change its contract if every caller is edited to make up for it. The
/// callers of a lambda are not where that happens: it is the method around the lambda.
bool isHiddenByItsCallers(const compare::Experiment& experiment, MethodId method,
                          const compare::Divergences& divergences) {
    const compare::MethodPair& pair = experiment.methods[method];
    const auto& callers = experiment.graph.neighbours(method, Direction::Callers);
    if (!pair.isEdited() || !pair.latest().isPrivate || callers.empty()) {
        return false;
    }
    return std::ranges::all_of(callers, [&](const auto& entry) {
        const compare::MethodPair& caller = experiment.methods[entry.first];
        const bool isAdapted =
            caller.isEdited() || pair.latest().kind == MethodOutline::Kind::Lambda;
        return entry.first == method
               || (isAdapted && !caller.latest().isTest && !divergences.contains(entry.first));
    });
}

QString titleOf(const QString& name, const Divergence& divergence) {
    const compare::Difference& difference = divergence.difference;
    const QString& before = difference.text[Side::Old];
    const QString& after = difference.text[Side::New];
    QString title = Tr::tr("%1: another result");
    if (difference.place == Place::State) {
        title = Tr::tr("%1: another state");
    } else if (difference.place == Place::Output) {
        title = Tr::tr("%1: prints something else");
    } else if (divergence.after.threw()) {
        title =
            divergence.before.threw() ? Tr::tr("%1: another exception") : Tr::tr("%1: now throws");
    } else if (divergence.before.threw()) {
        title = Tr::tr("%1: no longer throws");
    } else if (difference.place == Place::WholeOutcome
               && std::max(before.size(), after.size()) <= longestTitleValue) {
        return Tr::tr("%1: %2 became %3").arg(name, before, after);
    }
    return title.arg(name);
}

QString messageOf(const MethodOutline& method, const Divergence& divergence) {
    const compare::Difference& difference = divergence.difference;
    const QString call = showCall(method, divergence.after);
    const QString& before = difference.text[Side::Old];
    const QString& after = difference.text[Side::New];
    if (difference.place == Place::WholeOutcome) {
        const QString then = divergence.before.threw() ? Tr::tr("threw %1") : Tr::tr("gave %1");
        const QString now = divergence.after.threw() ? Tr::tr("throws %1") : Tr::tr("gives %1");
        return Tr::tr("%1 %2, and now %3.").arg(call, then.arg(before), now.arg(after));
    }
    if (difference.place == Place::Output) {
        return Tr::tr("%1 printed %3 to %2, and now prints %4.")
            .arg(call, difference.path, before, after);
    }
    const QString sentence = difference.place == Place::State
                                 ? Tr::tr("After %1, %2 was %3, and is now %4.")
                                 : Tr::tr("For %1, %2 was %3, and is now %4.");
    return sentence.arg(call, difference.path, before, after);
}

Finding describe(const Evidence& evidence, MethodId method, const Divergence& divergence) {
    const compare::MethodPair& pair = evidence.experiment.methods[method];
    const compare::Difference& difference = divergence.difference;
    Witness witness = compare::describeCall(
        evidence.experiment, {0, divergence.test, Side::New, divergence.after}, divergence.before);
    compare::involve(witness, difference.path, difference.text);
    const int distance = evidence.distances[method];
    return {.rule = Rule::Divergence,
            .method = pair.id,
            .test = divergence.test->name.id,
            .title = titleOf(evidence.nameOf(pair.latest()), divergence),
            .message = messageOf(pair.latest(), divergence),
            .distance = distance < 0 ? std::nullopt : std::optional(distance),
            .witness = witness};
}

} // namespace

QList<Finding> findDivergences(const Evidence& evidence) {
    const compare::Experiment& experiment = evidence.experiment;
    const compare::Divergences all = compare::findDivergences(experiment);
    compare::Divergences shown = all;
    std::erase_if(shown, [&](const auto& entry) {
        return isHiddenByItsCallers(experiment, entry.first, all);
    });
    const std::map<MethodId, MethodId> causes = compare::findCauses(experiment, shown);
    QList<Finding> findings;
    for (const auto& [method, divergence] : shown) {
        findings.append(describe(evidence, method, divergence));
        if (const auto cause = causes.find(method); cause != causes.end()) {
            findings.last().cause = experiment.methods[cause->second].id;
        }
    }
    return findings;
}

} // namespace invar::checks
