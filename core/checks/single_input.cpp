#include "core/checks/findings.h"
#include "core/compare/witness.h"
#include "core/model/tr.h"

#include <algorithm>

namespace invar::checks {
namespace {

/// An object without fields cannot be varied, and one that was not read in full may have been.
bool hasInputToVary(const trace::State& entry) {
    bool isUnread = entry.isTruncated();
    for (int slot = 0; slot < entry.slotCount(); ++slot) {
        isUnread = isUnread || entry.slot(slot).isUnread();
    }
    return !isUnread && (entry.slotCount() > 1 || entry.slot(0).childCount() > 0);
}

} // namespace

QList<Finding> findSingleInputs(const Evidence& evidence) {
    QList<Finding> findings;
    for (const Subject& subject : evidence.subjects) {
        if (subject.samples.empty()) {
            continue;
        }
        const compare::Occurrence& first = subject.samples.front();
        const quint64 input = first.call.entryDigest(trace::CallMask::none());
        const auto hasThatInput = [&](const compare::Occurrence& other) {
            return other.call.entryDigest(trace::CallMask::none()) == input;
        };
        if (!hasInputToVary(first.call.entry())
            || !std::ranges::all_of(subject.samples, hasThatInput)) {
            continue;
        }
        findings.append(
            {.rule = Rule::SingleInput,
             .method = subject.pair->id,
             .test = first.test->name.id,
             .title = Tr::tr("%1: only one input").arg(subject.method().shortName()),
             .message =
                 Tr::tr("The tests only ever call %1, with the same values; add one with others.")
                     .arg(showCall(subject.method(), first.call)),
             .witness = compare::describeCall(evidence.experiment, first, std::nullopt)});
    }
    return findings;
}

} // namespace invar::checks
