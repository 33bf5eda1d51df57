#include "core/infer/comparability.h"
#include "core/infer/families/family.h"
#include "core/infer/formula/scalar.h"

#include <algorithm>

/// `z == x*y`, `x / y`, `x % y`, `(x + 1) % y`, `min(x, y)`, `max(x, y)`, `abs(x)` and `x*x`. The
/// second operand may be a literal. For decimals, which have no linear family, also `x + y` and
/// `x - y`.
namespace invar::infer {
namespace {

constexpr std::size_t mostOperands = 10;
constexpr std::size_t mostComputed = 8;
constexpr int weightOfFunction = 27;

struct Function {
    Op op = Op::Multiply;
    /// One is added to the first operand, as when an index goes round a ring.
    bool isOfSuccessor = false;

    bool choosesAnOperand() const { return op == Op::Minimum || op == Op::Maximum; }
};

std::vector<Function> functionsOf(CellType type) {
    std::vector<Function> functions{{Op::Minimum}, {Op::Maximum}, {Op::Multiply}, {Op::Divide}};
    if (type == CellType::Integer) {
        functions.insert(functions.end(), {{Op::Remainder}, {Op::Remainder, true}});
    } else if (type == CellType::Decimal) {
        functions.insert(functions.end(), {{Op::Add}, {Op::Subtract}});
    }
    return functions;
}

/// Rows in which the result is just one of the operands say little of the function.
struct Support {
    qint64 likeFirst = 0;
    qint64 likeSecond = 0;
    qint64 unlikeFirst = 0;
    Variety ownValues;

    void add(Op op, Cell result, bool isFirst, bool isSecond) {
        likeFirst += isFirst && !isSecond ? 1 : 0;
        likeSecond += isSecond && !isFirst ? 1 : 0;
        unlikeFirst += isFirst ? 0 : 1;
        if (op == Op::Remainder || (!isFirst && !isSecond && result != 0)) {
            ownValues.add(result);
        }
    }
};

/// Finds what one term is a function of.
class FunctionFinder {
public:
    FunctionFinder(const Term& computed, const Slice& slice, Proposals& found)
        : m_z(computed), m_slice(slice), m_found(found) {}

    void find() {
        const Terms operands = chooseOperands();
        for (const Term* x : operands) {
            if (!x->isConstant && tryAbsolute(*x)) {
                return;
            }
        }
        for (const Function& function : functionsOf(m_z.type())) {
            const std::optional<Term> literal = literalFor(function);
            for (const Term* x : operands) {
                const auto fits = [&](const Term* y) { return tryFunction(function, *x, *y); };
                if (!x->isConstant
                    && (std::ranges::any_of(operands, fits) || (literal && fits(&*literal)))) {
                    return;
                }
            }
        }
    }

private:
    /// In the order of the leaders, so that arguments keep theirs.
    Terms chooseOperands() const {
        Terms operands;
        for (const Term* term : m_slice.leaders()) {
            if (term != &m_z && term->type() == m_z.type() && !term->isSequence()
                && !term->isElement() && !term->source->isOutcome() && areNear(m_z, *term)
                && operands.size() < mostOperands) {
                operands.push_back(term);
            }
        }
        return operands;
    }

    /// The one that the values suggest: the limit of a clamp, or the modulus.
    std::optional<Term> literalFor(const Function& function) const {
        const Summary& summary = m_z.summary;
        Cell value = function.op == Op::Maximum ? summary.lowest() : summary.highest();
        if (function.op == Op::Remainder && value < std::numeric_limits<Cell>::max()) {
            ++value;
        } else if (!function.choosesAnOperand()) {
            return std::nullopt;
        }
        Term literal =
            m_slice.emptyTerm(Expression::constant(m_z.type(), value, m_slice.pool()), *m_z.source);
        std::ranges::fill(literal.cells, value);
        literal.present = m_z.present;
        return literal;
    }

    Scalar valueOf(Cell cell) const { return scalarOf(m_z.type(), cell, m_slice.pool()); }

    bool tryAbsolute(const Term& x) {
        std::array<qint64, 2> bySign{};
        const auto fits = [&](Cell z, Cell cell) {
            ++bySign.at(z == cell ? 1 : 0);
            return areRelated(valueOf(z), Ordering::Equal, calculate(Op::Absolute, valueOf(cell)));
        };
        return allRows(fits, m_z, x) && showsBothSides(bySign[0], bySign[1])
               && accept(Expression::of(Op::Absolute, {x.expression}), x, x);
    }

    bool tryFunction(const Function& function, const Term& x, const Term& y) {
        // With a constant factor it is a line.
        const bool isLinear =
            y.isConstant && m_z.type() != CellType::Decimal && function.op == Op::Multiply;
        if (isLinear || (&x == &y && function.op != Op::Multiply)) {
            return false;
        }
        Support support;
        const auto fits = [&](Cell z, Cell xCell, Cell yCell) {
            const Wide dividend = Wide(xCell) + (function.isOfSuccessor ? 1 : 0);
            support.add(function.op, z, z == dividend, z == yCell);
            const Scalar first = function.isOfSuccessor ? dividend : valueOf(xCell);
            return areRelated(valueOf(z), Ordering::Equal,
                              calculate(function.op, first, valueOf(yCell)));
        };
        if (!allRows(fits, m_z, x, y) || !isSupported(function, support)) {
            return false;
        }
        const Expression first = function.isOfSuccessor ? shifted(x.expression, 1) : x.expression;
        return accept(Expression::of(function.op, {first, y.expression}), x, y);
    }

    bool isSupported(const Function& function, const Support& support) const {
        constexpr double chanceOfAValue = 0.3;
        const qsizetype values = support.ownValues.count();
        if (function.choosesAnOperand()) {
            return showsBothSides(support.likeFirst, support.likeSecond);
        }
        if (function.op == Op::Remainder) {
            return values >= 3 && m_slice.justifies(support.unlikeFirst, 0.5);
        }
        const bool isSum = function.op == Op::Add || function.op == Op::Subtract;
        return values >= (isSum ? 2 : 3) && m_slice.justifies(values, chanceOfAValue);
    }

    bool showsBothSides(qint64 first, qint64 second) const {
        return std::min(first, second) >= 2 && m_slice.justifies(first + second, 0.5);
    }

    bool accept(const Expression& value, const Term& x, const Term& y) {
        m_found.add(related(m_z.expression, Ordering::Equal, value), weightOfFunction);
        m_found.explain(m_z, x);
        if (y.expression.op() != Op::Constant) {
            m_found.explain(m_z, y);
        }
        m_found.determine(m_z);
        return true;
    }

    const Term& m_z;
    const Slice& m_slice;
    Proposals& m_found;
};

} // namespace

void proposeFunctions(const Slice& slice, Proposals& found) {
    std::size_t tried = 0;
    for (const Term* term : slice.partners()) {
        const bool isComputed = term->isOutput || slice.kind() == Scope::Kind::State;
        if (isComputed && isNumber(term->type()) && term->isVariable() && !term->isSequence()
            && term->summary.variety() >= 3 && !found.isDetermined(*term)
            && ++tried <= mostComputed) {
            FunctionFinder(*term, slice, found).find();
        }
    }
}

} // namespace invar::infer
