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

std::optional<bool> firstAnswerOf(const std::vector<Expression>& formulas, const SampleTable& table,
                                  RowId row) {
    for (const Expression& formula : formulas) {
        if (const Truth truth = check(formula, table, row); truth != Truth::DoesNotApply) {
            return truth == Truth::Holds;
        }
    }
    return std::nullopt;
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
        m_formulas = formulasOf(syntax, terms);
        for (const Expression& formula : m_formulas) {
            addVariables(formula.variables());
        }
        return;
    }
    m_joint = joints[syntax.text];
    for (const Syntax& part : syntax.parts) {
        m_parts.push_back(Predicate(part, terms));
        addVariables(m_parts.back().m_variables);
    }
}

void Predicate::addVariables(const VariableIds& ids) {
    for (const VariableId id : ids) {
        if (!m_variables.contains(id)) {
            m_variables.append(id);
        }
    }
}

std::optional<Expression> Predicate::formula() const {
    static const std::map<Joint, Op> operators{{Joint::Not, Op::Not},
                                               {Joint::And, Op::And},
                                               {Joint::Implies, Op::Implies},
                                               {Joint::Iff, Op::Iff}};
    if (!operators.contains(m_joint)) {
        return m_formulas.empty() ? std::nullopt : std::optional(m_formulas.front());
    }
    std::vector<Expression> operands;
    for (const Predicate& part : m_parts) {
        const std::optional<Expression> operand = part.formula();
        if (!operand) {
            return std::nullopt;
        }
        operands.push_back(*operand);
    }
    return Expression::of(operators.at(m_joint), operands);
}

Truth Predicate::check(const SampleTable& table, RowId row) const {
    const std::optional<bool> truth = holds(table, row);
    if (!truth || (m_joint == Joint::Implies && m_parts[0].holds(table, row) != true)) {
        return Truth::DoesNotApply;
    }
    return *truth ? Truth::Holds : Truth::Fails;
}

std::optional<bool> Predicate::holds(const SampleTable& table, RowId row) const {
    if (m_joint == Joint::None) {
        return firstAnswerOf(m_formulas, table, row);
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
