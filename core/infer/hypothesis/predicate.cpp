#include "core/infer/hypothesis/predicate.h"

#include "core/infer/hypothesis/relations.h"

#include <algorithm>

namespace invar::infer {
namespace {

/// A claim about a list's links is a variable whose name reads like a statement.
QStringList phrasesOf(const SampleTable& table) {
    QStringList phrases;
    for (const Variable& variable : table.variables) {
        if (variable.name.contains(" == ")) {
            phrases.append(variable.name);
        }
    }
    return phrases;
}

std::optional<bool> either(std::optional<bool> left, std::optional<bool> right) {
    if (left == true || right == true) {
        return true;
    }
    return left && right ? std::optional(false) : std::nullopt;
}

std::optional<bool> contrary(std::optional<bool> truth) {
    return truth ? std::optional(!*truth) : std::nullopt;
}

} // namespace

Predicate Predicate::read(const QString& text, const SampleTable& table, bool isAtEntry) {
    return {parse(tokensOf(text, phrasesOf(table))), TermReader(text, table, isAtEntry)};
}

Predicate::Predicate(const Syntax& syntax, const TermReader& terms) {
    static const QHash<QString, Joint> joints{{"!", Joint::Not},    {"&&", Joint::And},
                                              {"||", Joint::Or},    {"==>", Joint::Implies},
                                              {"<==>", Joint::Iff}, {"==", Joint::Iff}};
    const bool equatesStatements = syntax.kind == Syntax::Kind::Relation && syntax.text == "=="
                                   && std::ranges::any_of(syntax.parts, &Syntax::isStatement);
    if (syntax.kind != Syntax::Kind::Logic && !equatesStatements) {
        m_formula = formulaOf(syntax, terms);
        m_variables = m_formula->variables();
        return;
    }
    m_joint = joints[syntax.text];
    for (const Syntax& part : syntax.parts) {
        m_parts.push_back(Predicate(part, terms));
        for (const VariableId id : m_parts.back().m_variables) {
            if (!m_variables.contains(id)) {
                m_variables.append(id);
            }
        }
    }
}

Truth Predicate::check(const SampleTable& table, RowId row) const {
    const std::optional<bool> truth = holds(table, row);
    if (!truth || (m_joint == Joint::Implies && m_parts[0].holds(table, row) != true)) {
        return Truth::DoesNotApply;
    }
    return *truth ? Truth::Holds : Truth::Fails;
}

std::optional<bool> Predicate::holds(const SampleTable& table, RowId row) const {
    if (m_formula) {
        const Truth truth = infer::check(*m_formula, table, row);
        return truth == Truth::DoesNotApply ? std::nullopt : std::optional(truth == Truth::Holds);
    }
    const std::optional<bool> left = m_parts[0].holds(table, row);
    if (m_joint == Joint::Not) {
        return contrary(left);
    }
    const std::optional<bool> right = m_parts[1].holds(table, row);
    switch (m_joint) {
    case Joint::And:
        return contrary(either(contrary(left), contrary(right)));
    case Joint::Or:
        return either(left, right);
    case Joint::Implies:
        return either(contrary(left), right);
    default:
        return left && right ? std::optional(left == right) : std::nullopt;
    }
}

} // namespace invar::infer
