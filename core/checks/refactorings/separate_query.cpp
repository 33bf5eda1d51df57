#include "core/checks/refactorings/suggestions.h"
#include "core/model/tr.h"

#include <QRegularExpression>

namespace invar::checks {
namespace {

/// What changes more seldom is mostly a cache.
constexpr double leastShareChanging = 0.5;

/// By these names everybody expects a method to take something, or to say how its work went.
bool isIdiom(const QString& name) {
    static const QRegularExpression idiom(
        "^_*(do|try)?_?(pop|poll|take|next|read|peek|scan|parse|skip|consume|fill|remove|put|add"
        "|offer|insert|find|get_?or|get_?and|create|new|build|acquire)",
        QRegularExpression::CaseInsensitiveOption);
    return name.contains(idiom);
}

bool hasVaryingResult(const Usage& usage) {
    return std::ranges::any_of(
        slotsOf(usage.table(), trace::Variable::Origin::Result), [&](trace::VariableId slot) {
            QSet<trace::Cell> values;
            for (const trace::RowId row : usage.rowsAt(PointKind::Exit)) {
                values.insert(usage.table().cell(slot, row));
            }
            // An object that is handed back is mostly the receiver, or what the method made.
            return values.size() > 1
                   && usage.table().variables[slot].type != trace::CellType::Reference;
        });
}

QString describeChange(trace::VariableId state, const Usage& usage) {
    for (const infer::Expression& fact : usage.factsAt(PointKind::Exit)) {
        if (fact.variables().contains(state)
            && fact.variables().contains(usage.table().variables[state].original)) {
            return usage.textOf(fact, PointKind::Exit);
        }
    }
    return Tr::tr("%1 changes").arg(usage.table().variables[state].name);
}

} // namespace

std::optional<Finding> suggestSeparatingQuery(const Usage& usage) {
    const trace::VariableId state = usage.mostChangedState();
    // The principle is one of interfaces, and a helper has only its own class to serve.
    if (!usage.mayChangeSignature() || usage.method().isPrivate || isIdiom(usage.method().name)
        || state == trace::noVariable || usage.shareChanging(state) < leastShareChanging
        || !hasVaryingResult(usage)) {
        return std::nullopt;
    }
    return usage.suggest(Rule::SeparateQueryFromModifier,
                         Tr::tr("separate the query from the change"),
                         Tr::tr("Its result varies, and %1, so a caller cannot ask without "
                                "changing the object.")
                             .arg(describeChange(state, usage)));
}

} // namespace invar::checks
