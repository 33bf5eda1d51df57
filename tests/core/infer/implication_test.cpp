#include "core/infer/logic/implication.h"

#include "core/infer/formula/evaluation.h"
#include "core/infer/formula/notation.h"
#include "core/infer/formula/text_shape.h"

#include <QTest>

using namespace invar::infer;

class ImplicationTest : public QObject {
    Q_OBJECT

    SampleTable m_table;

    Expression declare(const QString& name, CellType type, Variable::Aspect aspect = {}) {
        m_table.variables.push_back(
            {.name = name, .type = type, .moment = Variable::Moment::Throughout, .aspect = aspect});
        m_table.columns.emplace_back();
        return Expression::variable(static_cast<VariableId>(m_table.variables.size()) - 1, m_table);
    }

    const Expression x = declare("x", CellType::Integer);
    const Expression y = declare("y", CellType::Integer);
    const Expression r = declare("r", CellType::Real);
    const Expression q = declare("q", CellType::Real);
    const Expression s = declare("s", CellType::Text);
    const Expression t = declare("t", CellType::Text);
    const Expression flag = declare("flag", CellType::Boolean);
    const Expression a = declare("a[]", CellType::Integer, Variable::Aspect::Elements);
    const Expression b = declare("b[]", CellType::Integer, Variable::Aspect::Elements);

    static Expression n(qint64 value) { return Expression::integer(value); }
    static Expression equal(const Expression& left, const Expression& right) {
        return related(left, Ordering::Equal, right);
    }
    static Expression atLeast(const Expression& left, const Expression& right) {
        return related(left, Ordering::GreaterOrEqual, right);
    }
    static Expression above(const Expression& left, const Expression& right) {
        return related(left, Ordering::Greater, right);
    }
    static Expression of(Op op, std::vector<Expression> operands, Ordering ordering = {}) {
        return Expression::of(op, std::move(operands), static_cast<Cell>(ordering));
    }
    Expression shaped(TextShape shape) const {
        return Expression::of(Op::Shape, {s}, static_cast<Cell>(shape));
    }

    QByteArray shown(const Expression& first, const Expression& second) const {
        return QString(textOf(first, m_table, false) + " and " + textOf(second, m_table, false))
            .toUtf8();
    }

    using Pairs = std::vector<std::pair<Expression, Expression>>;

private slots:
    void tellsTheStrongerFromTheWeaker() {
        const Pairs pairs{
            {above(x, n(0)), atLeast(x, n(0))},
            {above(r, Expression::real(0)), atLeast(r, Expression::real(0))},
            {equal(x, n(2)), of(Op::OneOf, {x, n(1), n(2)})},
            {of(Op::OneOf, {x, n(1), n(2)}), above(x, n(0))},
            {above(x, y), related(y, Ordering::NotEqual, x)},
            {above(x, n(0)), related(x, Ordering::NotEqual, n(0))},
            {equal(x, shifted(y, 1)), above(x, y)},
            {equal(x, of(Op::Multiply, {y, y})), atLeast(x, y)},
            {equal(x, of(Op::Absolute, {y})), atLeast(x, y)},
            {equal(of(Op::Remainder, {x, n(10)}), n(0)), equal(of(Op::Remainder, {x, n(5)}), n(0))},
            {of(Op::PowerOfTwo, {x}), above(x, n(0))},
            {equal(s, of(Op::Add, {t, Expression::text("!")})), of(Op::StartsWith, {s, t})},
            {of(Op::StartsWith, {s, Expression::text("id-")}),
             of(Op::StartsWith, {s, Expression::text("id")})},
            {of(Op::EndsWith, {s, Expression::text("!")}), above(of(Op::Length, {s}), n(0))},
            {shaped(TextShape::Digits), shaped(TextShape::NoWhiteSpace)},
            {of(Op::Sorted, {a}, Ordering::Less), of(Op::Sorted, {a}, Ordering::LessOrEqual)},
            {of(Op::Sorted, {a}, Ordering::Less), of(Op::Distinct, {a})},
            {equal(a, of(Op::Reverse, {b})), of(Op::Permutation, {a, b})},
            {equal(a, shifted(b, 2)), above(a, b)},
            {of(Op::Implies, {flag, above(x, n(0))}), of(Op::Implies, {flag, atLeast(x, n(0))})},
            {of(Op::Iff, {flag, above(x, y)}), of(Op::Implies, {negated(flag), atLeast(y, x)})}};
        for (const auto& [stronger, weaker] : pairs) {
            QVERIFY2(implies(stronger, weaker, m_table), shown(stronger, weaker));
            QVERIFY2(!implies(weaker, stronger, m_table), shown(stronger, weaker));
        }
    }

    void leavesTheRestIncomparable() {
        const Pairs pairs{{atLeast(x, n(0)), atLeast(n(100), x)},
                          {equal(x, shifted(y, 1)), equal(x, shifted(y, 2))},
                          {equal(x, of(Op::Multiply, {n(2), y})), atLeast(x, y)},
                          // Both may be NaN.
                          {equal(r, q), atLeast(r, q)},
                          // The array may be empty.
                          {above(a, n(0)), above(of(Op::Sum, {a}), n(0))},
                          {shaped(TextShape::Digits), shaped(TextShape::Letters)}};
        for (const auto& [first, second] : pairs) {
            QVERIFY2(!implies(first, second, m_table), shown(first, second));
            QVERIFY2(!implies(second, first, m_table), shown(first, second));
        }
    }

    void agreesWithTheEvaluatorOnSmallIntegers() {
        Rows rows;
        for (Cell cell = 0; cell < 13LL * 13; ++cell) {
            for (const auto& [id, value] :
                 {std::pair(x.id(), cell % 13 - 6), std::pair(y.id(), cell / 13 - 6)}) {
                m_table.columns[id].cells.push_back(value);
                m_table.columns[id].present.push_back(1);
            }
            rows.push_back(static_cast<RowId>(cell));
        }
        const std::vector<Expression> formulas{above(x, n(0)),
                                               atLeast(x, n(1)),
                                               atLeast(n(-1), x),
                                               above(y, x),
                                               equal(x, y),
                                               of(Op::OneOf, {x, n(-3), n(-1)}),
                                               equal(of(Op::Remainder, {x, n(2)}), n(-1)),
                                               equal(x, of(Op::Divide, {y, n(2)})),
                                               equal(x, of(Op::Minimum, {y, n(-1)}))};
        for (const Expression& premise : formulas) {
            for (const Expression& conclusion : formulas) {
                const Expression claim = of(Op::Implies, {premise, conclusion});
                QVERIFY2(implies(premise, conclusion, m_table)
                             != isEver(Truth::Fails, claim, m_table, rows),
                         shown(premise, conclusion));
            }
        }
    }
};

QTEST_GUILESS_MAIN(ImplicationTest)
#include "implication_test.moc"
