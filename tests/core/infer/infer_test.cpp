#include "core/infer/engine.h"
#include "core/infer/formula/notation.h"
#include "tests/support/reports.h"

#include <numeric>

using namespace invar::infer;

namespace {

constexpr int rowCount = 40;

/// A table whose columns are functions of the row number.
class Table {
public:
    Table() : m_rows(rowCount) {
        std::iota(m_rows.begin(), m_rows.end(), 0);
        table.rowCount = rowCount;
    }

    VariableId add(Variable variable, const std::function<std::optional<Cell>(int)>& cellOf) {
        invar::trace::Column column;
        for (const RowId row : m_rows) {
            const std::optional<Cell> cell = cellOf(row);
            column.cells.push_back(cell.value_or(0));
            column.present.push_back(cell ? 1 : 0);
        }
        variable.field = variable.name;
        table.variables.push_back(variable);
        table.columns.push_back(column);
        return static_cast<VariableId>(table.variables.size()) - 1;
    }

    Rows& rows() { return m_rows; }

    /// At the entry and the exit of a method, or at the one statement that the rows leave through.
    QStringList infer(const std::optional<Rows>& statement = {}) const {
        Procedure<Rows> rows{m_rows, {m_rows}};
        if (statement) {
            rows.returns.statements.push_back(*statement);
        }
        const Procedure<Invariants> found = inferProcedure(table, rows, {});
        return statement ? textsOf(found.returns.statements[0])
                         : textsOf(found.returns.combined) + textsOf(found.entry);
    }

    QStringList textsOf(const Invariants& invariants) const {
        QStringList texts;
        for (const Invariant& invariant : invariants) {
            texts.append(textOf(invariant.formula, table, false));
        }
        return texts;
    }

    SampleTable table;

private:
    Rows m_rows;
};

Variable parameter(const QString& name, CellType type = CellType::Integer) {
    return {.name = name, .type = type, .moment = Variable::Moment::Throughout};
}

Variable result(CellType type = CellType::Integer) {
    return {.name = "return",
            .type = type,
            .origin = Variable::Origin::Result,
            .moment = Variable::Moment::Exit};
}

/// From -20 to 20, in no order.
Cell scattered(int row) {
    return row * 17 % 41 - 20;
}

Cell real(double value) {
    return std::bit_cast<Cell>(value);
}

} // namespace

class InferTest : public QObject {
    Q_OBJECT

private slots:
    void findsConstantsAndSmallSets() {
        Table table;
        table.add(parameter("port"), [](int) { return 80; });
        table.add(parameter("way"), [](int row) { return row % 2 * 2 - 1; });
        QCOMPARE(table.infer(), QStringList({"port == 80", "way in {-1, 1}"}));
    }

    void keepsABoundOnlyWhereItMeansSomething() {
        Table table;
        table.add(result(), [](int row) { return std::clamp<Cell>(scattered(row) * 9, 0, 100); });
        QCOMPARE(table.infer(), QStringList({"return <= 100", "return >= 0"}));

        Table accidental;
        accidental.add(result(), [](int row) { return 37 + row; });
        QCOMPARE(accidental.infer(), QStringList{"return > 0"});
    }

    void needsSupportForNotNull() {
        Table table;
        table.add(parameter("other", CellType::Reference), [](int) { return 1; });
        QCOMPARE(table.infer(), QStringList{"other != null"});
        table.rows().resize(2);
        QCOMPARE(table.infer(), QStringList());
    }

    void findsALineExactlyBeyondTheRangeOfDoubles() {
        Table table;
        table.add(parameter("x"), scattered);
        table.add(result(), [](int row) { return 3 * scattered(row) - ((1LL << 62) + 1); });
        VERIFY_HAS(table.infer(), "return == 3*x - 4611686018427387905");

        table.table.columns[1].cells[30] += 1;
        QCOMPARE(table.infer(), QStringList{"return < 0"});
    }

    void findsALineThroughRoundingErrors() {
        Table table;
        table.add(parameter("celsius", CellType::Real),
                  [](int row) { return real(scattered(row) * 0.7); });
        table.add(result(CellType::Real),
                  [](int row) { return real(scattered(row) * 0.7 * 9 / 5 + 32); });
        VERIFY_HAS(table.infer(), "return == 1.8*celsius + 32.0");
    }

    void largeRealsLeaveNoRoomForAFalseLine() {
        Table table;
        table.add(parameter("t", CellType::Real), [](int row) { return real(1.7e9 + 100 * row); });
        table.add(result(CellType::Real),
                  [](int row) { return real(1.7e9 + 100 * row + 0.1 * (1 + row % 7)); });
        QCOMPARE(table.infer().filter("=="), QStringList());
    }

    void relatesAFieldToItsOriginal() {
        Table table;
        Variable count{.name = "this.count", .origin = Variable::Origin::Receiver, .depth = 1};
        count.original = table.add(count, scattered);
        count.moment = Variable::Moment::Exit;
        table.add(count, [](int row) { return scattered(row) + 1; });
        QCOMPARE(table.infer(), QStringList{"this.count == orig(this.count) + 1"});
    }

    void saysNothingTwiceOfEqualVariables() {
        Table table;
        table.add(parameter("x"), [](int row) { return row; });
        table.add(result(), [](int row) { return row; });
        QCOMPARE(table.infer(), QStringList({"return == x", "x >= 0"}));
    }

    void describesElements() {
        Table table;
        Variable elements = parameter("a[]");
        elements.aspect = Variable::Aspect::Elements;
        elements.isOrdered = true;
        table.add(elements, [&](int row) {
            return table.table.pool->internSequence({row, 2LL * row, 3LL * row + 1},
                                                    CellType::Integer);
        });
        QCOMPARE(table.infer(), QStringList({"a[] sorted by <=", "a[] >= 0"}));
    }

    void splitsOnABooleanResult() {
        Table table;
        table.add(parameter("x"), scattered);
        table.add(result(CellType::Boolean), [](int row) { return scattered(row) < 0; });
        QCOMPARE(table.infer(), QStringList({"return <==> x < 0"}));
    }

    void nanBreaksOrderAndEqualsItself() {
        Table table;
        const auto withNan = [](int row) { return real(row == 9 ? qQNaN() : row); };
        table.add(parameter("x", CellType::Real), withNan);
        table.add(result(CellType::Real), withNan);
        QCOMPARE(table.infer(), QStringList{"return == x"});
    }

    void leavesOutWhatHoldsAtTheParent() {
        Table table;
        table.add(parameter("x"), [](int row) { return row; });
        table.add(parameter("late", CellType::Boolean), [](int row) { return row >= 20; });
        QCOMPARE(table.infer(Rows(table.rows().begin(), table.rows().begin() + 20)),
                 QStringList{"late == false"});
    }

    void leavesOutWhatFollowsFromAChain() {
        Table table;
        table.add(parameter("a"), scattered);
        table.add(parameter("b"), [](int row) { return scattered(row) + row % 3; });
        table.add(parameter("c"), [](int row) { return scattered(row) + row % 3 + row % 5; });
        QCOMPARE(table.infer(), QStringList({"b >= a", "c >= b"}));
    }

    void aChainDoesNotLeadThroughAValueThatIsSometimesAbsent() {
        Table table;
        table.add(parameter("a"), scattered);
        table.add(parameter("b"), [](int row) {
            return row % 4 == 0 ? std::nullopt : std::optional(scattered(row) + row % 3);
        });
        table.add(parameter("c"), [](int row) { return scattered(row) + row % 3 + row % 5; });
        QCOMPARE(table.infer(), QStringList({"b >= a", "c >= a", "c >= b"}));
    }

    void doesNotRelateWhatOnlyLiesInOtherRanges() {
        Table table;
        table.add(parameter("index"), scattered);
        table.add(parameter("port"), [](int row) { return 8000 + row * row % 37; });
        QCOMPARE(table.infer(), QStringList{"port > 0"});
    }

    void aLineAndOneMorePointAreNoPlane() {
        Table table;
        table.add(parameter("x"), scattered);
        table.add(parameter("y"), [](int row) { return 2 * scattered(row) + (row == 7 ? 1 : 0); });
        table.add(result(), [](int row) { return 5 * scattered(row) + (row == 7 ? 3 : 0); });
        QCOMPARE(table.infer().filter("=="), QStringList());
    }
};

QTEST_GUILESS_MAIN(InferTest)
#include "infer_test.moc"
