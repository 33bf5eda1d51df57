#include "core/checks/refactorings/suggestions.h"
#include "core/model/tr.h"
#include "core/trace/value_text.h"

#include <QRegularExpression>

namespace invar::checks {

std::optional<Finding> suggestEncapsulatingDowncast(const Usage& usage) {
    if (!usage.mayChangeSignature() || !usage.method().hasLooseResult) {
        return std::nullopt;
    }
    const QStringList types = usage.resultTypes();
    const QString& declared = usage.method().signature.resultType;
    // No signature can name an anonymous class, a local one or a lambda.
    static const QRegularExpression nameless(R"(\$.*\d)");
    if (types.size() != 1 || types.first() == declared || types.first().contains(nameless)) {
        return std::nullopt;
    }
    const QString type = trace::showType(types.first());
    return usage.suggest(
        Rule::EncapsulateDowncast, Tr::tr("declare the result as %1").arg(type),
        Tr::tr("In every recorded call type(return) == %1, though it is declared as %2, "
               "so callers need not cast it.")
            .arg(type, trace::showType(declared)));
}

} // namespace invar::checks
