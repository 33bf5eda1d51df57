#include "core/infer/engine.h"
#include "tests/support/reports.h"

#include <QRandomGenerator>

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

    QStringList infer(const std::vector<Parent>& parents = {}) const {
        QStringList texts;
        for (const Invariant& invariant : inferInvariants(table, {&m_rows, false, parents})) {
            texts.append(invariant.text({table, false}));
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
        table.add(result(), [](int row) { return std::clamp<Cell>(scattered(row) * 10, 0, 100); });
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
            return table.table.internSequence({row, 2LL * row, 3LL * row + 1});
        });
        QCOMPARE(table.infer(), QStringList({"a[] sorted by <=", "a[] >= 0"}));
    }

    void splitsOnABooleanResult() {
        Table table;
        table.add(parameter("x"), scattered);
        table.add(result(CellType::Boolean), [](int row) { return scattered(row) < 0; });
        QCOMPARE(table.infer(), QStringList({"!return ==> x >= 0", "return ==> x < 0"}));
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
        const Rows all = table.rows();
        table.rows().resize(20);
        QCOMPARE(table.infer({{&all, true}}), QStringList{"late == false"});
    }

    void noSampleViolatesAnInvariantAndOrderDoesNotMatter() {
        constexpr Cell lowest = std::numeric_limits<Cell>::min();
        const std::array<Cell, 8> pool{0, 1, 2, -1, 7, 100, lowest, ~lowest};
        QRandomGenerator random(7);
        int found = 0;
        for (int round = 0; round < 300; ++round) {
            Table table;
            for (const char* name : {"a", "b", "c"}) {
                const int variety = random.bounded(1, static_cast<int>(pool.size()) + 1);
                table.add(parameter(name), [&](int) {
                    return random.bounded(10) == 0
                               ? std::nullopt
                               : std::optional(pool.at(random.bounded(variety)));
                });
            }
            table.add(result(CellType::Boolean),
                      [&](int row) { return table.table.cell(0, row) < table.table.cell(1, row); });
            for (const Invariant& invariant : inferInvariants(table.table, {&table.rows()})) {
                const auto fails = [&](RowId row) {
                    return invariant.check(table.table, row) == Truth::Fails;
                };
                QVERIFY2(std::ranges::none_of(table.rows(), fails),
                         qPrintable(invariant.text({table.table, false})));
                ++found;
            }
            const QStringList inOrder = table.infer();
            std::shuffle(table.rows().begin(), table.rows().end(), random);
            QCOMPARE(table.infer(), inOrder);
        }
        QVERIFY(found > 300);
    }
};

QTEST_GUILESS_MAIN(InferTest)
#include "infer_test.moc"
