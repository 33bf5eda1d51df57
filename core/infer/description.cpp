#include "core/infer/description.h"

#include "core/infer/families/family.h"
#include "core/infer/formula/evaluation.h"
#include "core/infer/logic/knowledge.h"

#include <algorithm>

namespace invar::infer {
namespace {

/// The order in which formulas are judged. Each is dropped if it follows from those before it.
enum class Stage : std::uint8_t { Equation, Statement, Bound, Relation, Inequation, Element };

Stage stageOf(const Expression& formula) {
    if (formula.op() != Op::Compare) {
        return Stage::Statement;
    }
    if (formula[0].op() == Op::Element && formula[1].op() == Op::Constant) {
        return Stage::Element;
    }
    if (formula[0].op() == Op::From || formula[0].op() == Op::Before
        || formula.ordering() == Ordering::Equal) {
        return Stage::Equation;
    }
    if (formula.ordering() == Ordering::NotEqual) {
        return Stage::Inequation;
    }
    return formula[1].op() == Op::Constant ? Stage::Bound : Stage::Relation;
}

/// The families' own order does not depend on that of the rows, and breaks the ties.
void sortForJudging(Invariants& candidates) {
    std::ranges::stable_sort(candidates, {}, [](const Invariant& candidate) {
        const bool isAboutConstant = candidate.formula.variables().size() == 1;
        return std::tuple(stageOf(candidate.formula), !isAboutConstant, -candidate.interest);
    });
}

/// `count == 0` is plainer than `added == removed`, which may follow from it.
bool fixesANumber(const Expression& formula) {
    return formula.isComparison(Ordering::Equal) && formula[0].op() == Op::Variable
           && formula[0].type() == CellType::Integer && formula[1].op() == Op::Constant;
}

/// With what the implications among them come to in these rows.
std::vector<Expression> unfolded(const std::vector<Expression>& facts, const Slice& slice) {
    std::vector<Expression> plain;
    for (const Expression& fact : facts) {
        if (!fact.isConditional()) {
            plain.push_back(fact);
        } else if (isAlways(Truth::Holds, fact[0], slice.table(), slice.rows())) {
            plain.push_back(fact[1]);
        } else if (fact.op() == Op::Iff
                   && isAlways(Truth::Fails, fact[0], slice.table(), slice.rows())) {
            plain.push_back(negated(fact[1]));
        }
    }
    return plain;
}

Expression inTermsOfLeaders(const Expression& formula, const Slice& slice) {
    const auto leaderOf = [&](VariableId id) {
        const Term* term = slice.termOf(id);
        return term == nullptr || term->leader == nullptr ? id : term->leader->expression.id();
    };
    return formula.renamed(leaderOf, slice.table());
}

/// Every candidate is true, so the knowledge takes it up whether or not it is said.
Invariants judge(Invariants candidates, Knowledge& knowledge, const Slice& slice,
                 const Context& context) {
    sortForJudging(candidates);
    Invariants kept;
    for (Invariant& candidate : candidates) {
        if (knowledge.implies(candidate.formula)) {
            continue;
        }
        knowledge.add(candidate.formula);
        if (isNews(candidate.formula, slice.table(), context)) {
            kept.push_back(std::move(candidate));
        }
    }
    return kept;
}

/// A relation may follow from less telling ones that were judged after it.
void dropChainedRelations(Invariants& invariants, Knowledge& knowledge) {
    for (auto index = std::ssize(invariants) - 1; index >= 0; --index) {
        const Expression formula = invariants[index].formula;
        if (stageOf(formula) != Stage::Relation) {
            continue;
        }
        knowledge.remove(formula);
        if (knowledge.implies(formula)) {
            invariants.erase(invariants.begin() + index);
        } else {
            knowledge.add(formula);
        }
    }
}

} // namespace

Invariants describe(const Slice& slice, const Context& context) {
    const std::vector<Expression> facts = unfolded(context.facts, slice);
    Invariants equalities = proposeEqualities(slice);
    Invariants others;
    for (Invariant& candidate : proposeForLeaders(slice)) {
        (fixesANumber(candidate.formula) ? equalities : others).push_back(std::move(candidate));
    }
    Knowledge ofVariables(slice);
    Knowledge ofLeaders(slice);
    for (const Expression& fact : facts) {
        if (fact.isComparison(Ordering::Equal)) {
            ofVariables.add(fact);
        }
        ofLeaders.add(inTermsOfLeaders(fact, slice));
    }
    for (const Invariant& equality : equalities) {
        ofLeaders.add(inTermsOfLeaders(equality.formula, slice));
    }
    Invariants found = judge(std::move(others), ofLeaders, slice, context);
    dropChainedRelations(found, ofLeaders);
    const Invariants equal = judge(std::move(equalities), ofVariables, slice, context);
    found.insert(found.begin(), equal.begin(), equal.end());
    return found;
}

bool mentionsExit(const Expression& formula, const SampleTable& table) {
    return formula.op() == Op::Frame
           || std::ranges::any_of(formula.variables(), [&](VariableId id) {
                  return table.variables[id].moment == Variable::Moment::Exit;
              });
}

bool isNews(const Expression& formula, const SampleTable& table, const Context& context) {
    return !context.otherRows || (context.isBelowEntry && mentionsExit(formula, table))
           || isEver(Truth::Fails, formula, table, *context.otherRows);
}

} // namespace invar::infer
