#include "core/checks/refactorings/suggestions.h"
#include "core/model/tr.h"

namespace invar::checks {
namespace {

/// It is a field of the receiver, and nothing that the method calls changes it either.
bool staysTheSame(const QString& field, const Usage& usage) {
    const QStringList path{usage.method().signature.receiver.name, field};
    bool isKnown = false;
    for (trace::VariableId id = 0; id < std::ssize(usage.table().variables); ++id) {
        const trace::Variable& variable = usage.table().variables[id];
        if (variable.steps() != path) {
            continue;
        }
        if (variable.type != trace::CellType::Reference && usage.shareChanging(id) > 0) {
            return false;
        }
        isKnown = true;
    }
    return isKnown;
}

} // namespace

std::optional<Finding> suggestReplacingTemp(const Usage& usage) {
    for (const languages::Temporary& temporary : usage.method().temporaries) {
        QStringList facts;
        for (const QString& field : temporary.fields) {
            const QString name = usage.method().signature.receiver.name + '.' + field;
            facts.append(staysTheSame(field, usage) ? name + " == orig(" + name + ')' : QString());
        }
        facts.removeDuplicates();
        if (!facts.contains(QString())) {
            return usage.suggest(
                Rule::ReplaceTempWithQuery, Tr::tr("make a method of %1").arg(temporary.name),
                Tr::tr("%1 is assigned only %2, and in every recorded call %3, so a method "
                       "could give the same anywhere.")
                    .arg(temporary.name, temporary.initializer, facts.join(", ")),
                temporary.line);
        }
    }
    return std::nullopt;
}

} // namespace invar::checks
