#include "core/checks/findings.h"
#include "core/model/tr.h"

#include <algorithm>

namespace invar::checks {
namespace {

QStringList parametersThatWereNeverNull(const Subject& subject) {
    const compare::MethodOutline& method = subject.method();
    QStringList names;
    for (int index = 0; index < method.signature.parameters.size(); ++index) {
        const auto passesNull = [&](const compare::Occurrence& occurrence) {
            const trace::State entry = occurrence.call.entry();
            return index + 1 >= entry.slotCount() || entry.slot(index + 1).isNull();
        };
        if ((method.nullCheckedParameters.contains(index)
             || method.role == compare::MethodOutline::Role::Equality)
            && std::ranges::none_of(subject.samples, passesNull)) {
            names.append(method.signature.parameters[index].name);
        }
    }
    return names;
}

} // namespace

QList<Finding> findNeverNull(const Evidence& evidence) {
    const QString& null = evidence.experiment.methods.dialect().null;
    QList<Finding> findings;
    for (const Subject& subject : evidence.subjects) {
        if (!subject.method().isPublic || subject.samples.empty()) {
            continue;
        }
        if (const QStringList names = parametersThatWereNeverNull(subject); !names.isEmpty()) {
            const QString name = evidence.nameOf(subject.method());
            findings.append(
                {.rule = Rule::NeverNull,
                 .method = subject.pair->id,
                 .title = Tr::tr("%1: never given %2").arg(name, null),
                 .message =
                     Tr::tr("%1 has to handle %3 for %2, and no test passes it; add one that does.")
                         .arg(name, names.join(", "), null)});
        }
    }
    return findings;
}

} // namespace invar::checks
