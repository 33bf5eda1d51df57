#include "core/infer/formula/expression.h"

#include "core/run/digest.h"

#include <algorithm>
#include <bit>

namespace invar::infer {
namespace {

CellType typeOfResult(Op op, const std::vector<Expression>& operands) {
    if (op >= Op::Compare) {
        return CellType::Boolean;
    }
    return op == Op::Length ? CellType::Integer : operands.front().type();
}

bool givesSequence(Op op, const std::vector<Expression>& operands) {
    const bool picksOne = op == Op::Element || (op >= Op::Sum && op <= Op::Greatest);
    return op == Op::List
           || (op < Op::Compare && !picksOne
               && std::ranges::any_of(operands, &Expression::isSequence));
}

double numberOf(const Expression& constant) {
    return constant.type() == CellType::Real ? std::bit_cast<double>(constant.cell())
                                             : static_cast<double>(constant.cell());
}

/// The lowest integer has no opposite, so it is added as it is.
bool isSubtracted(const Summand& summand) {
    return numberOf(summand.factor) < 0
           && summand.factor.cell() != std::numeric_limits<Cell>::min();
}

Expression productOf(const Expression& factor, const std::optional<Expression>& value) {
    if (!value) {
        return factor;
    }
    return numberOf(factor) == 1 ? *value : Expression::of(Op::Multiply, {factor, *value});
}

Expression oppositeOf(const Expression& constant) {
    return constant.type() == CellType::Real ? Expression::real(-numberOf(constant))
                                             : Expression::integer(-constant.cell());
}

} // namespace

Expression::Expression(Node node) {
    const auto kind = static_cast<quint64>(node.op) << 8 | static_cast<quint64>(node.type);
    node.hash = run::mixHash(kind, node.text.isEmpty() ? static_cast<quint64>(node.cell)
                                                       : run::hashText(node.text));
    for (const Expression& operand : node.operands) {
        node.hash = run::mixHash(node.hash, operand.hash());
        for (const VariableId id : operand.variables()) {
            if (node.op != Op::Frame && !node.variables.contains(id)) {
                node.variables.append(id);
            }
        }
    }
    m_node = std::make_shared<const Node>(std::move(node));
}

Expression Expression::variable(VariableId id, const SampleTable& table) {
    const Variable& variable = table.variables[id];
    return Expression({.op = Op::Variable,
                       .type = variable.type,
                       .isSequence = variable.isSequence(),
                       .cell = id,
                       .variables = {id}});
}

Expression Expression::constant(CellType type, Cell cell, const trace::ValuePool& pool) {
    return trace::isPooledText(type) ? text(pool.text(cell), type)
                                     : Expression({.type = type, .cell = cell});
}

Expression Expression::integer(qint64 value) {
    return Expression({.type = CellType::Integer, .cell = value});
}

Expression Expression::real(double value) {
    return Expression({.type = CellType::Real, .cell = std::bit_cast<Cell>(value)});
}

Expression Expression::text(const QString& value, CellType type) {
    return Expression({.type = type, .text = value});
}

Expression Expression::of(Op op, std::vector<Expression> operands, Cell detail) {
    return Expression({.op = op,
                       .type = typeOfResult(op, operands),
                       .isSequence = givesSequence(op, operands),
                       .cell = detail,
                       .operands = std::move(operands)});
}

Expression Expression::renamed(const std::function<VariableId(VariableId)>& newId,
                               const SampleTable& table) const {
    if (std::ranges::all_of(variables(), [&](VariableId id) { return newId(id) == id; })) {
        return *this;
    }
    if (op() == Op::Variable) {
        return variable(newId(id()), table);
    }
    std::vector<Expression> parts;
    parts.reserve(operands().size());
    for (const Expression& operand : operands()) {
        parts.push_back(operand.renamed(newId, table));
    }
    return of(op(), std::move(parts), cell());
}

bool Expression::operator==(const Expression& other) const {
    return m_node == other.m_node
           || (hash() == other.hash() && op() == other.op() && type() == other.type()
               && cell() == other.cell() && text() == other.text()
               && operands() == other.operands());
}

Expression related(Expression left, Ordering ordering, Expression right) {
    return Expression::of(Op::Compare, {std::move(left), std::move(right)},
                          static_cast<Cell>(ordering));
}

Expression negated(const Expression& formula) {
    if (formula.op() == Op::Not) {
        return formula[0];
    }
    const bool hasOpposite = formula.op() == Op::Compare && formula[0].type() != CellType::Real
                             && std::ranges::none_of(formula.operands(), &Expression::isSequence);
    return hasOpposite ? related(formula[0], opposite(formula.ordering()), formula[1])
                       : Expression::of(Op::Not, {formula});
}

bool saysUnchanged(const Expression& formula, const SampleTable& table) {
    return formula.isComparison(Ordering::Equal) && formula[0].op() == Op::Variable
           && formula[1].op() == Op::Variable
           && table.variables[formula[0].id()].original == formula[1].id();
}

Expression zeroOf(CellType type) {
    static const trace::ValuePool unused;
    return type == CellType::Decimal ? Expression::text("0", type)
                                     : Expression::constant(type, 0, unused);
}

Expression shifted(const Expression& index, qint64 offset) {
    return sumOf({{Expression::integer(1), index}, {Expression::integer(offset)}});
}

Expression sumOf(std::vector<Summand> summands) {
    std::erase_if(summands, [](const Summand& summand) { return numberOf(summand.factor) == 0; });
    const auto added = std::ranges::find_if_not(summands, isSubtracted);
    if (added != summands.end()) {
        std::rotate(summands.begin(), added, added + 1);
    }
    Expression sum = productOf(summands.front().factor, summands.front().value);
    for (const Summand& summand : std::span(summands).subspan(1)) {
        sum = isSubtracted(summand)
                  ? Expression::of(Op::Subtract,
                                   {sum, productOf(oppositeOf(summand.factor), summand.value)})
                  : Expression::of(Op::Add, {sum, productOf(summand.factor, summand.value)});
    }
    return sum;
}

} // namespace invar::infer
