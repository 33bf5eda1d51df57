#include "core/infer/invariant.h"

#include "core/infer/family.h"

#include <algorithm>

namespace invar::infer {
namespace {

constexpr int resultInterest = 40;
constexpr int changedStateInterest = 25;
constexpr int parameterInterest = 15;
constexpr int costOfField = 8;
constexpr int costOfCondition = 30;

int interestOf(const Variable& variable) {
    int interest = 0;
    if (variable.origin == Variable::Origin::Result
        || variable.origin == Variable::Origin::Exception) {
        interest = resultInterest;
    } else if (variable.moment == Variable::Moment::Exit) {
        interest = changedStateInterest;
    } else if (variable.origin == Variable::Origin::Parameter) {
        interest = parameterInterest;
    }
    return interest - costOfField * variable.depth;
}

} // namespace

QString Names::operator()(VariableId variable) const {
    const Variable& named = m_table.variables[variable];
    const bool isOriginal = named.moment == Variable::Moment::Entry && !m_isAtEntry;
    return isOriginal ? "orig(" + named.name + ')' : named.name;
}

Truth Predicate::check(const SampleTable& table, RowId row) const {
    std::array<Cell, 3> cells{};
    for (qsizetype i = 0; i < variables.size(); ++i) {
        if (!table.has(variables[i], row)) {
            return Truth::DoesNotApply;
        }
        cells.at(i) = table.cell(variables[i], row);
    }
    return family->holds(*this, cells, table) ? Truth::Holds : Truth::Fails;
}

bool Predicate::failsOnAny(const SampleTable& table, const Rows& rows) const {
    return std::ranges::any_of(rows, [&](RowId row) { return check(table, row) == Truth::Fails; });
}

bool Predicate::hasSameVariables(const Predicate& other) const {
    return std::ranges::is_permutation(variables, other.variables);
}

bool Predicate::implies(const Predicate& other, const SampleTable& table) const {
    return *this == other || (hasSameVariables(other) && family->implies(*this, other, table));
}

Truth Invariant::check(const SampleTable& table, RowId row) const {
    if (condition) {
        const bool isMet = table.has(condition->variable, row)
                           && (table.cell(condition->variable, row) != 0) == condition->value;
        if (!isMet) {
            return Truth::DoesNotApply;
        }
    }
    return predicate.check(table, row);
}

QString Invariant::text(const Names& names) const {
    QString conclusion = predicate.family->text(predicate, names);
    if (!condition) {
        return conclusion;
    }
    return (condition->value ? "" : "!") + names(condition->variable) + " ==> " + conclusion;
}

int Invariant::interest(const SampleTable& table) const {
    int best = std::numeric_limits<int>::min();
    int depths = 0;
    for (const VariableId variable : predicate.variables) {
        best = std::max(best, interestOf(table.variables[variable]));
        depths += table.variables[variable].depth;
    }
    return predicate.family->interest(predicate, table) + best - depths
           - (condition ? costOfCondition : 0);
}

} // namespace invar::infer
