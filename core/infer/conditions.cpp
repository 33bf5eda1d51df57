#include "core/infer/conditions.h"

#include "core/infer/description.h"
#include "core/infer/formula/evaluation.h"

#include <algorithm>
#include <map>

namespace invar::infer {
namespace {

std::optional<Expression> conditionOn(VariableId id, const SampleTable& table,
                                      bool hasIntegerFlags) {
    const Variable& variable = table.variables[id];
    if (variable.origin != Variable::Origin::Result || variable.depth != 0
        || variable.isSequence()) {
        return std::nullopt;
    }
    const Expression result = Expression::variable(id, table);
    if (variable.type == CellType::Reference) {
        return related(result, Ordering::Equal, zeroOf(variable.type));
    }
    const auto isFlag = [](Cell cell) { return cell == 0 || cell == 1; };
    if (hasIntegerFlags && variable.type == CellType::Integer
        && variable.aspect == Variable::Aspect::Value
        && std::ranges::all_of(table.columns[id].cells, isFlag)) {
        return related(result, Ordering::Equal, Expression::integer(1));
    }
    return variable.type == CellType::Boolean ? std::optional(result) : std::nullopt;
}

/// The sign that all the values of such a fact share may be the true reason.
Expression withoutAccident(const Expression& fact) {
    if (!isAccident(fact) || fact[0].type() != CellType::Integer || fact[1].isSequence()) {
        return fact;
    }
    const Expression zero = Expression::integer(0);
    if (fact[1].cell() > 0) {
        return related(fact[0], Ordering::Greater, zero);
    }
    return fact.operands().back().cell() < 0 ? related(fact[0], Ordering::Less, zero) : fact;
}

} // namespace

bool isAccident(const Expression& fact) {
    const bool namesValue = fact.isComparison(Ordering::Equal) && fact[1].op() == Op::Constant
                            && (fact[1].cell() != 0 || !fact[1].text().isEmpty());
    return (namesValue || fact.op() == Op::OneOf)
           && (isNumber(fact[0].type()) || fact[0].type() == CellType::Text);
}

int complexityOf(const Expression& formula) {
    int complexity = formula.op() == Op::Constant ? 0 : 1;
    complexity += formula.isSequence() ? 2 : 0;
    for (const Expression& operand : formula.operands()) {
        complexity += complexityOf(operand);
    }
    return complexity;
}

std::vector<Case> casesOf(const SampleTable& table, const Rows& rows, bool hasIntegerFlags) {
    std::vector<Case> cases;
    for (VariableId id = 0; id < std::ssize(table.variables); ++id) {
        const std::optional<Expression> condition = conditionOn(id, table, hasIntegerFlags);
        if (!condition) {
            continue;
        }
        std::map<Truth, Rows> split;
        for (const RowId row : rows) {
            split[check(*condition, table, row)].push_back(row);
        }
        if (split.contains(Truth::Holds) && split.contains(Truth::Fails)) {
            cases.push_back({*condition, split[Truth::Holds], split[Truth::Fails]});
            const Expression opposite =
                table.variables[id].type == CellType::Integer
                    ? related((*condition)[0], Ordering::Equal, Expression::integer(0))
                    : negated(*condition);
            cases.push_back({opposite, split[Truth::Fails], split[Truth::Holds]});
        }
    }
    return cases;
}

bool isGuard(const Expression& fact, const SampleTable& table, const Rows& otherRows) {
    return !mentionsExit(fact, table) && !fact.isConditional() && !isAccident(fact)
           && isAlways(Truth::Fails, fact, table, otherRows);
}

std::optional<Expression> findSingleGuard(const Invariants& facts, const SampleTable& table,
                                          const Rows& otherRows) {
    std::optional<Expression> simplest;
    for (const Invariant& fact : facts) {
        const Expression formula = withoutAccident(fact.formula);
        if ((!simplest || complexityOf(formula) < complexityOf(*simplest))
            && isGuard(formula, table, otherRows)) {
            simplest = formula;
        }
    }
    return simplest;
}

std::optional<Expression> findGuard(const Invariants& facts, const SampleTable& table,
                                    const Rows& otherRows) {
    constexpr std::size_t mostConjuncts = 3;
    constexpr int mostComplexConjunct = 3;
    if (std::optional<Expression> single = findSingleGuard(facts, table, otherRows)) {
        return single;
    }
    std::vector<Expression> ofInputs;
    for (const Invariant& fact : facts) {
        if (!mentionsExit(fact.formula, table) && !isAccident(fact.formula)
            && fact.formula.op() == Op::Compare
            && complexityOf(fact.formula) <= mostComplexConjunct) {
            ofInputs.push_back(fact.formula);
        }
    }
    if (ofInputs.size() < 2 || ofInputs.size() > mostConjuncts) {
        return std::nullopt;
    }
    const Expression all = Expression::of(Op::And, std::move(ofInputs));
    return isGuard(all, table, otherRows) ? std::optional(all) : std::nullopt;
}

Rows without(const Rows& all, const Rows& some) {
    Rows rest;
    std::ranges::set_difference(all, some, std::back_inserter(rest));
    return rest;
}

} // namespace invar::infer
