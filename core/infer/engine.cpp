#include "core/infer/engine.h"

#include "core/infer/conditions.h"
#include "core/infer/formula/evaluation.h"
#include "core/infer/frame.h"
#include "core/infer/interest.h"

#include <algorithm>

namespace invar::infer {
namespace {

/// One sample makes every variable constant, which says nothing about why the result was so. Its
/// types still tell which kind of input was tried.
constexpr std::size_t fewestRowsOfACase = 2;
constexpr int costOfCondition = 30;
constexpr int interestOfGuard = 55;

std::vector<Expression> withFormulas(std::vector<Expression> facts, const Invariants& more) {
    for (const Invariant& invariant : more) {
        facts.push_back(invariant.formula);
    }
    return facts;
}

bool hasIff(const Invariants& invariants) {
    return std::ranges::any_of(
        invariants, [](const Invariant& invariant) { return invariant.formula.op() == Op::Iff; });
}

class ProcedureInference {
public:
    ProcedureInference(const SampleTable& table, const Procedure<Rows>& rows,
                       const Settings& settings)
        : m_table(table), m_rows(rows), m_settings(settings) {}

    Procedure<Invariants> run(const Inherited& inherited) const {
        Procedure<Invariants> found;
        found.entry = describeRows(m_rows.entry, Scope::Kind::Entry, {inherited.onEntry});
        std::vector<Expression> facts = withFormulas(inherited.onEntry, found.entry);
        found.throws = describeEnding(m_rows.throws, facts);
        facts.insert(facts.end(), inherited.onReturn.begin(), inherited.onReturn.end());
        found.returns = describeEnding(m_rows.returns, facts);
        addThrowConditions(found);
        rank(found.throws.combined, m_table, false);
        return found;
    }

private:
    Invariants describeRows(const Rows& rows, Scope::Kind kind, const Context& context) const {
        if (rows.empty()) {
            return {};
        }
        const Slice slice(m_table, {&rows, kind, m_settings.confidence});
        Invariants found = describe(slice, context);
        if (m_settings.foldsFrames && kind == Scope::Kind::Exit) {
            foldFrame(found, slice, context);
        }
        rank(found, m_table, kind == Scope::Kind::Entry);
        return found;
    }

    Ending<Invariants> describeEnding(const Ending<Rows>& rows,
                                      const std::vector<Expression>& above) const {
        Ending<Invariants> found;
        found.combined = describeExit(
            rows.combined, {above, without(m_rows.entry, rows.combined), true}, &rows.statements);
        const std::vector<Expression> facts = withFormulas(above, found.combined);
        const std::vector<Case> cases = casesOf(m_table, rows.combined, m_settings.hasIntegerFlags);
        for (const Rows& statement : rows.statements) {
            const Context context{facts, without(rows.combined, statement)};
            Invariants& own = found.statements.emplace_back();
            // A method's only exit has nothing to add to the combined one.
            if (context.otherRows->empty()) {
                continue;
            }
            own = describeExit(statement, context, nullptr);
            if (std::ranges::count(cases, statement, &Case::rows) == 0 || !hasIff(found.combined)) {
                addGuardOfStatement(own, *context.otherRows, found.combined);
            }
            addNullCase(statement, cases, own);
        }
        rank(found.combined, m_table, false);
        return found;
    }

    /// The statements are null unless it is the combined exit. Only that is split by a null result.
    Invariants describeExit(const Rows& rows, const Context& context,
                            const std::vector<Rows>* statements) const {
        Invariants found = describeRows(rows, Scope::Kind::Exit, context);
        for (const Case& part : casesOf(m_table, rows, m_settings.hasIntegerFlags)) {
            if (statements == nullptr && part.condition.op() == Op::Compare) {
                continue;
            }
            // What is true of one statement's calls is said there.
            const bool isOneStatement =
                statements != nullptr && std::ranges::count(*statements, part.rows) > 0;
            for (Invariant& implication :
                 describeCase(part, withFormulas(context.facts, found), isOneStatement)) {
                if (isNews(implication.formula, m_table, context)) {
                    found.push_back(std::move(implication));
                }
            }
        }
        rank(found, m_table, false);
        return found;
    }

    Invariants describeCase(const Case& part, std::vector<Expression> known,
                            bool isOnlyForGuard) const {
        Invariants found;
        const bool isRepeated = !m_table.repeats.empty() && m_table.repeats[part.rows.front()] > 1;
        const bool isRare = part.rows.size() < fewestRowsOfACase && !isRepeated;
        known.push_back(part.condition);
        const Context context{std::move(known), part.otherRows};
        const Invariants facts =
            isRare ? typesOfRareCase(part) : describeRows(part.rows, Scope::Kind::Case, context);
        const std::optional<Expression> guard =
            isRare ? std::nullopt : findSingleGuard(facts, m_table, part.otherRows);
        if (guard) {
            found.push_back({Expression::of(Op::Iff, {part.condition, *guard}), interestOfGuard});
        }
        for (const Invariant& fact : facts) {
            if (!isOnlyForGuard && fact.formula != guard) {
                const Expression formula =
                    Expression::of(Op::Implies, {part.condition, fact.formula});
                const int weight = fact.interest - interestOfVariables(fact.formula, m_table);
                found.push_back(
                    {formula, weight + interestOfVariables(formula, m_table) - costOfCondition});
            }
        }
        return found;
    }

    /// Those of its inputs that most other calls do not have.
    Invariants typesOfRareCase(const Case& part) const {
        Invariants found;
        for (VariableId id = 0; id < std::ssize(m_table.variables); ++id) {
            const Variable& variable = m_table.variables[id];
            if (variable.aspect != Variable::Aspect::Type || variable.depth > 1
                || variable.moment == Variable::Moment::Exit
                || !m_table.has(id, part.rows.front())) {
                continue;
            }
            const Expression fact =
                related(Expression::variable(id, m_table), Ordering::Equal,
                        Expression::constant(variable.type, m_table.cell(id, part.rows.front()),
                                             *m_table.pool));
            const auto others = std::ranges::count_if(part.otherRows, [&](RowId row) {
                return check(fact, m_table, row) == Truth::Fails;
            });
            if (2 * others > std::ssize(part.otherRows)) {
                found.push_back({fact, interestOfGuard + interestOf(variable)});
            }
        }
        return found;
    }

    /// The implications above a statement apply to it only if it says which result it has.
    void addNullCase(const Rows& statement, const std::vector<Case>& cases, Invariants& own) const {
        for (const Case& part : cases) {
            if (part.condition.op() == Op::Compare && std::ranges::includes(part.rows, statement)) {
                own.push_back({part.condition,
                               weightOfNullness + interestOfVariables(part.condition, m_table)});
                rank(own, m_table, false);
            }
        }
    }

    /// `value < low ==> return == low`: which calls leave here, and with what.
    void addGuardOfStatement(const Invariants& facts, const Rows& otherRows,
                             Invariants& combined) const {
        const auto outcome = std::ranges::find_if(facts, [&](const Invariant& fact) {
            const auto isOutcome = [&](VariableId id) { return m_table.variables[id].isOutcome(); };
            return !fact.formula.isConditional()
                   && std::ranges::any_of(fact.formula.variables(), isOutcome);
        });
        if (outcome == facts.end()) {
            return;
        }
        if (const std::optional<Expression> guard = findGuard(facts, m_table, otherRows)) {
            combined.push_back({Expression::of(Op::Implies, {*guard, outcome->formula}),
                                outcome->interest - costOfCondition});
        }
    }

    /// The simpler of what the throws have in common, and what the returns have.
    std::optional<Expression> findGuardOfThrows(const Procedure<Invariants>& found) const {
        auto ofThrows = findGuard(found.throws.combined, m_table, m_rows.returns.combined);
        const auto ofReturns = findGuard(found.returns.combined, m_table, m_rows.throws.combined);
        if (ofReturns && (!ofThrows || complexityOf(*ofReturns) < complexityOf(*ofThrows))) {
            return negated(*ofReturns);
        }
        return ofThrows;
    }

    /// `throws <==> this.count == 0`, or else `amount < 0 ==> throws` for single statements.
    void addThrowConditions(Procedure<Invariants>& found) const {
        const Rows& returned = m_rows.returns.combined;
        const Rows& thrown = m_rows.throws.combined;
        const auto variable =
            std::ranges::find(m_table.variables, Variable::Aspect::Throwing, &Variable::aspect);
        if (returned.empty() || thrown.empty() || variable == m_table.variables.end()) {
            return;
        }
        const Expression throws = Expression::variable(
            static_cast<VariableId>(variable - m_table.variables.begin()), m_table);
        const std::optional<Expression> guard = findGuardOfThrows(found);
        if (guard) {
            std::erase_if(found.throws.combined,
                          [&](const Invariant& fact) { return fact.formula == guard; });
            found.throws.combined.push_back(
                {Expression::of(Op::Iff, {throws, *guard}), interestOfGuard});
            return;
        }
        for (const Invariants& facts : found.throws.statements) {
            if (const std::optional<Expression> own = findGuard(facts, m_table, returned)) {
                found.throws.combined.push_back(
                    {Expression::of(Op::Implies, {*own, throws}), interestOfGuard});
            }
        }
    }

    const SampleTable& m_table;
    const Procedure<Rows>& m_rows;
    const Settings& m_settings;
};

} // namespace

Procedure<Invariants> inferProcedure(const SampleTable& table, const Procedure<Rows>& rows,
                                     const Settings& settings, const Inherited& inherited) {
    return ProcedureInference(table, rows, settings).run(inherited);
}

Invariants inferState(const SampleTable& table, const Rows& rows, const Settings& settings,
                      const std::vector<Expression>& inherited) {
    Invariants found =
        describe(Slice(table, {&rows, Scope::Kind::State, settings.confidence}), {inherited});
    rank(found, table, false);
    return found;
}

std::vector<Expression> translate(const Invariants& invariants, const SampleTable& from,
                                  const SampleTable& to, Variable::Moment moment) {
    std::map<std::pair<QString, CellType>, VariableId> ids;
    for (VariableId id = 0; id < std::ssize(to.variables); ++id) {
        const Variable& variable = to.variables[id];
        if (variable.moment == moment) {
            ids[{variable.name, variable.type}] = id;
        } else if (variable.moment == Variable::Moment::Throughout) {
            ids.try_emplace({variable.name, variable.type}, id);
        }
    }
    const auto twinOf = [&](VariableId id) {
        const auto twin = ids.find({from.variables[id].name, from.variables[id].type});
        const bool isAlike =
            twin != ids.end() && to.variables[twin->second].aspect == from.variables[id].aspect;
        return isAlike ? twin->second : trace::noVariable;
    };
    std::vector<Expression> formulas;
    for (const Invariant& invariant : invariants) {
        if (std::ranges::count(invariant.formula.variables(), trace::noVariable, twinOf) == 0) {
            formulas.push_back(invariant.formula.renamed(twinOf, to));
        }
    }
    return formulas;
}

} // namespace invar::infer
