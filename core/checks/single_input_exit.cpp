#include "core/checks/findings.h"
#include "core/compare/witness.h"
#include "core/model/tr.h"

#include <algorithm>

namespace invar::checks {
namespace {

std::vector<compare::Occurrence> callsLeavingBy(const languages::ExitStatement& statement,
                                                const Subject& subject) {
    std::vector<compare::Occurrence> calls;
    std::ranges::copy_if(
        subject.samples, std::back_inserter(calls), [&](const compare::Occurrence& occurrence) {
            return !occurrence.call.threw()
                   && subject.method().exitLine(occurrence.call.line(), false) == statement.line;
        });
    return calls;
}

Finding describeSingle(const Evidence& evidence, const Subject& subject, int line,
                       const compare::Occurrence& only) {
    return {.rule = Rule::SingleInputExit,
            .method = subject.pair->id,
            .test = only.test->name.id,
            .title = Tr::tr("%1 at line %2: only one input")
                         .arg(evidence.nameOf(subject.method()))
                         .arg(line),
            .message = Tr::tr("The changed return at line %1 is reached only by %2; add tests that "
                              "get there with other values.")
                           .arg(QString::number(line), showCall(subject.method(), only.call)),
            .line = line,
            .witness = compare::describeCall(evidence.experiment, only, std::nullopt)};
}

} // namespace

QList<Finding> findSingleInputExits(const Evidence& evidence) {
    QList<Finding> findings;
    for (const Subject& subject : evidence.subjects) {
        if (haveOneInput(subject.samples) || subject.method().signature.resultType.isEmpty()) {
            continue;
        }
        for (const languages::ExitStatement& exit : subject.method().exits) {
            if (exit.throws || !exit.computes || !subject.isEdited(exit)) {
                continue;
            }
            if (const auto calls = callsLeavingBy(exit, subject); haveOneInput(calls)) {
                findings.append(describeSingle(evidence, subject, exit.line, calls.front()));
                break;
            }
        }
    }
    return findings;
}

} // namespace invar::checks
