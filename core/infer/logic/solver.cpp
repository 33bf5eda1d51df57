#include "core/infer/logic/solver.h"

#include "core/infer/formula/scalar.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <z3++.h>

namespace invar::infer {
namespace {

/// Writes formulas for Z3. What it has no theory for becomes an unknown of its own, which can only
/// make a proof fail.
///
/// A real is a rational number or NaN. A sequence stands for any one of its elements, the same in
/// both formulas, which is right only for a statement about each element that is not negated.
class Encoder {
public:
    Encoder(z3::solver& solver, const SampleTable& table)
        : m_solver(solver), m_context(solver.ctx()), m_table(table) {}

    z3::expr whole(const Expression& formula) {
        const bool isOfEach = formula.op() == Op::Compare || formula.op() == Op::OneOf;
        return isOfEach && formula[0].isSequence()
                       && std::ranges::all_of(formula.operands(), isInStep)
                   ? atom(formula)
                   : part(formula);
    }

private:
    /// Its element at one position depends only on the variables' elements at that position.
    static bool isInStep(const Expression& term) {
        return !term.isSequence() || term.op() == Op::Variable
               || (term.op() >= Op::Add && std::ranges::all_of(term.operands(), isInStep));
    }

    z3::expr part(const Expression& formula) {
        switch (formula.op()) {
        case Op::Variable:
            return value(formula) != 0;
        case Op::Not:
            return !part(formula[0]);
        case Op::Implies:
            return z3::implies(part(formula[0]), part(formula[1]));
        case Op::Iff:
            return part(formula[0]) == part(formula[1]);
        case Op::And: {
            z3::expr all = m_context.bool_val(true);
            for (const Expression& operand : formula.operands()) {
                all = all && part(operand);
            }
            return all;
        }
        default:
            return std::ranges::any_of(formula.operands(), &Expression::isSequence)
                       ? unknown(formula, m_context.bool_sort())
                       : atom(formula);
        }
    }

    z3::expr atom(const Expression& formula) {
        switch (formula.op()) {
        case Op::Compare:
            return comparison(formula[0], formula.ordering(), formula[1]);
        case Op::OneOf: {
            z3::expr any = m_context.bool_val(false);
            for (const Expression& option : std::span(formula.operands()).subspan(1)) {
                any = any || comparison(formula[0], Ordering::Equal, option);
            }
            return any;
        }
        case Op::PowerOfTwo:
            return value(formula[0]) > 0 && unknown(formula, m_context.bool_sort());
        case Op::StartsWith:
            return z3::prefixof(value(formula[1]), value(formula[0]));
        case Op::EndsWith:
            return z3::suffixof(value(formula[1]), value(formula[0]));
        case Op::Contains:
            return value(formula[0]).contains(value(formula[1]));
        default:
            return unknown(formula, m_context.bool_sort());
        }
    }

    z3::expr comparison(const Expression& left, Ordering ordering, const Expression& right) {
        const z3::expr first = value(left);
        const z3::expr second = value(right);
        if (first.is_seq() && isInequality(ordering)) {
            return unknown(related(left, ordering, right), m_context.bool_sort());
        }
        const z3::expr areNumbers = !isNaN(left) && !isNaN(right);
        const z3::expr areEqual = (areNumbers && first == second) || (isNaN(left) && isNaN(right));
        switch (ordering) {
        case Ordering::Less:
            return areNumbers && first < second;
        case Ordering::LessOrEqual:
            return areNumbers && first <= second;
        case Ordering::GreaterOrEqual:
            return areNumbers && first >= second;
        case Ordering::Greater:
            return areNumbers && first > second;
        default:
            return ordering == Ordering::Equal ? areEqual : !areEqual;
        }
    }

    z3::expr isNaN(const Expression& term) {
        if (term.type() != CellType::Real) {
            return m_context.bool_val(false);
        }
        if (term.op() == Op::Constant) {
            return m_context.bool_val(std::isnan(std::bit_cast<double>(term.cell())));
        }
        if (term.op() < Op::Add || term.op() == Op::Divide) {
            return unknown(related(term, Ordering::NotEqual, term), m_context.bool_sort());
        }
        return term.operands().size() == 1 ? isNaN(term[0]) : isNaN(term[0]) || isNaN(term[1]);
    }

    z3::expr value(const Expression& term) {
        if (term.op() == Op::Constant) {
            return constant(term);
        }
        if (term.op() == Op::Length) {
            return value(term[0]).length();
        }
        if (term.op() == Op::Absolute) {
            return z3::ite(value(term[0]) < 0, -value(term[0]), value(term[0]));
        }
        if (term.op() >= Op::Add) {
            return arithmetic(term);
        }
        z3::expr named = unknown(term, sortOf(term.type()));
        if (term.op() == Op::Variable
            && m_table.variables[term.id()].aspect == Variable::Aspect::Size) {
            m_solver.add(named >= 0);
        } else if (term.type() == CellType::Boolean) {
            m_solver.add(named >= 0 && named <= 1);
        }
        return named;
    }

    z3::expr arithmetic(const Expression& term) {
        const z3::expr left = value(term[0]);
        const z3::expr right = value(term[1]);
        switch (term.op()) {
        case Op::Add:
            return left.is_seq() ? z3::concat(left, right) : left + right;
        case Op::Subtract:
            return left - right;
        case Op::Multiply:
            return left * right;
        case Op::Minimum:
            return z3::ite(left <= right, left, right);
        case Op::Maximum:
            return z3::ite(left >= right, left, right);
        default:
            break;
        }
        if (!left.is_int()) {
            return unknown(term, sortOf(term.type()));
        }
        // Z3 rounds so that the remainder is never negative.
        const z3::expr quotient = z3::ite(left < 0, -(-left / right), left / right);
        return term.op() == Op::Divide ? quotient : left - quotient * right;
    }

    z3::expr constant(const Expression& term) {
        const Scalar scalar = scalarOf(term);
        if (const auto* real = std::get_if<Real>(&scalar)) {
            return std::isfinite(real->value)
                       ? m_context.real_val(mpq_class(real->value).get_str().c_str())
                       : unknown(term, m_context.real_sort());
        }
        if (const auto* decimal = std::get_if<mpq_class>(&scalar)) {
            return m_context.real_val(decimal->get_str().c_str());
        }
        if (const auto* text = std::get_if<QString>(&scalar)) {
            // Z3's strings are of bytes.
            const auto isByte = [](QChar unit) { return unit.row() == 0 && unit != '\\'; };
            const QByteArray bytes = text->toLatin1();
            return std::ranges::all_of(*text, isByte)
                       ? m_context.string_val(bytes.constData(),
                                              static_cast<unsigned>(bytes.size()))
                       : unknown(term, m_context.string_sort());
        }
        return m_context.int_val(static_cast<std::int64_t>(term.cell()));
    }

    z3::sort sortOf(CellType type) {
        if (type == CellType::Real || type == CellType::Decimal) {
            return m_context.real_sort();
        }
        return trace::isPooledText(type) ? m_context.string_sort() : m_context.int_sort();
    }

    z3::expr unknown(const Expression& expression, const z3::sort& sort) {
        const int number = m_numbers.try_emplace(expression, m_numbers.size()).first->second;
        return m_context.constant(m_context.int_symbol(number), sort);
    }

    z3::solver& m_solver;
    z3::context& m_context;
    const SampleTable& m_table;
    std::unordered_map<Expression, int, ExpressionHash> m_numbers;
};

/// A sequence may be empty, so what holds of its elements proves nothing about anything else.
bool speakOfTheSameElements(const Expression& premise, const Expression& conclusion) {
    const auto isOfEach = [](const Expression& formula) {
        return (formula.op() == Op::Compare || formula.op() == Op::OneOf)
               && formula[0].isSequence();
    };
    return isOfEach(premise) == isOfEach(conclusion)
           && (!isOfEach(premise)
               || std::ranges::is_permutation(premise.variables(), conclusion.variables()));
}

} // namespace

bool isProvedBySolver(const Expression& premise, const Expression& conclusion,
                      const SampleTable& table) {
    // Steps, and not time, so that the answer is the same on every machine.
    constexpr unsigned mostSteps = 200'000;
    if (!speakOfTheSameElements(premise, conclusion)) {
        return false;
    }
    try {
        z3::context context;
        z3::solver solver(context, z3::solver::simple());
        solver.set("rlimit", mostSteps);
        Encoder encoder(solver, table);
        solver.add(encoder.whole(premise));
        solver.add(!encoder.whole(conclusion));
        return solver.check() == z3::unsat;
    } catch (const z3::exception&) {
        return false;
    }
}

} // namespace invar::infer
