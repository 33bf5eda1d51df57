#pragma once

#include "core/infer/formula/ordering.h"
#include "core/trace/sample_table.h"

#include <QVarLengthArray>

#include <functional>

namespace invar::infer {

using trace::RowId;
using trace::Rows;
using trace::SampleTable;
using trace::Variable;
using trace::VariableId;

/// Where an operator on single values meets a sequence, it applies to each element: `a[] >= 0`.
enum class Op : std::uint8_t {
    Variable,
    Constant,
    /// `[1, 2, 3]`
    List,
    /// Of a text.
    Length,
    /// `a[i]`
    Element,
    /// `a[0..i - 1]`, of a and i.
    Before,
    /// `a[i..]`
    From,
    Sum,
    Least,
    Greatest,
    /// Of a sequence or a text.
    Reverse,
    LowerCase,
    UpperCase,
    Trimmed,
    /// Also joins texts.
    Add,
    Subtract,
    Multiply,
    /// Integers are divided towards zero.
    Divide,
    Remainder,
    Absolute,
    Minimum,
    Maximum,

    // The rest are true or false. The first three have an Ordering.
    Compare,
    Lexical,
    /// Between each element and the next.
    Sorted,
    /// The first operand equals one of the others.
    OneOf,
    PowerOfTwo,
    Member,
    Distinct,
    Subset,
    Permutation,
    /// Two sequences differ at most at the index that follows.
    EqualExcept,
    /// Of two texts or two sequences.
    StartsWith,
    EndsWith,
    Contains,
    /// The cell is a TextShape.
    Shape,
    /// Nothing changes but the operands, and what is reached through them.
    Frame,
    Not,
    And,
    Implies,
    Iff
};

using VariableIds = QVarLengthArray<VariableId, 4>;

/// A value or a statement over the variables of one table. Immutable, and cheap to copy.
class Expression {
public:
    static Expression variable(VariableId id, const SampleTable& table);
    static Expression constant(CellType type, Cell cell, const trace::ValuePool& pool);
    static Expression integer(qint64 value);
    static Expression real(double value);
    /// Of any type whose cells are texts.
    static Expression text(const QString& value, CellType type = CellType::Text);
    /// The detail is the Ordering or the TextShape, for an operator that has one.
    static Expression of(Op op, std::vector<Expression> operands, Cell detail = 0);

    Op op() const { return m_node->op; }
    /// For a sequence, that of its elements.
    CellType type() const { return m_node->type; }
    bool isSequence() const { return m_node->isSequence; }
    Ordering ordering() const { return static_cast<Ordering>(m_node->cell); }
    VariableId id() const { return static_cast<VariableId>(m_node->cell); }
    Cell cell() const { return m_node->cell; }
    const QString& text() const { return m_node->text; }
    const std::vector<Expression>& operands() const { return m_node->operands; }
    const Expression& operator[](std::size_t index) const { return m_node->operands[index]; }
    /// Those that it needs a value of, each once, from left to right.
    const VariableIds& variables() const { return m_node->variables; }

    bool isConditional() const { return op() == Op::Implies || op() == Op::Iff; }
    bool isComparison(Ordering wanted) const { return op() == Op::Compare && ordering() == wanted; }

    /// With each variable replaced.
    Expression renamed(const std::function<VariableId(VariableId)>& newId,
                       const SampleTable& table) const;

    std::size_t hash() const { return m_node->hash; }
    bool operator==(const Expression& other) const;

private:
    struct Node {
        Op op = Op::Constant;
        CellType type = CellType::Boolean;
        bool isSequence = false;
        Cell cell = 0;
        QString text;
        std::vector<Expression> operands;
        VariableIds variables;
        std::size_t hash = 0;
    };

    explicit Expression(Node node);

    std::shared_ptr<const Node> m_node;
};

struct ExpressionHash {
    std::size_t operator()(const Expression& expression) const { return expression.hash(); }
};

Expression related(Expression left, Ordering ordering, Expression right);
Expression negated(const Expression& formula);
/// Whether it is `x == orig(x)`.
bool saysUnchanged(const Expression& formula, const SampleTable& table);
/// Zero or null.
Expression zeroOf(CellType type);
/// `i + 1`, `i - 1`, or `i` itself.
Expression shifted(const Expression& index, qint64 offset);

/// A constant, and what it multiplies. A summand without the latter is the constant itself.
struct Summand {
    Expression factor;
    std::optional<Expression> value;
};

/// As people write it: `3*x - y + 10`. At least one summand must have a value.
Expression sumOf(std::vector<Summand> summands);

} // namespace invar::infer
