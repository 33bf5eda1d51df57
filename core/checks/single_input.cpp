#include "core/checks/findings.h"
#include "core/compare/witness.h"
#include "core/model/tr.h"

namespace invar::checks {

QList<Finding> findSingleInputs(const Evidence& evidence) {
    QList<Finding> findings;
    for (const Subject& subject : evidence.subjects) {
        if (!haveOneInput(subject.samples)) {
            continue;
        }
        const compare::Occurrence& first = subject.samples.front();
        findings.append(
            {.rule = Rule::SingleInput,
             .method = subject.pair->id,
             .test = first.test->name.id,
             .title = Tr::tr("%1: only one input").arg(evidence.nameOf(subject.method())),
             .message =
                 Tr::tr("The tests only ever call %1, with the same values; add one with others.")
                     .arg(showCall(subject.method(), first.call)),
             .witness = compare::describeCall(evidence.experiment, first, std::nullopt)});
    }
    return findings;
}

} // namespace invar::checks
