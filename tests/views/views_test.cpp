#include "tests/support/project.h"
#include "views/calls/graph_layout.h"
#include "views/calls/neighbourhood.h"
#include "views/common/row_list.h"
#include "views/common/widgets.h"
#include "views/evidence/witness_model.h"
#include "views/source/diff_rows.h"
#include "views/source/highlighter.h"

#include <QAbstractItemModelTester>
#include <QTest>
#include <QTextDocument>

using namespace invar;
using namespace invar::views;

class ViewsTest : public QObject {
    Q_OBJECT

    static QStringList shorthand(const QList<DiffRow>& rows) {
        QStringList lines;
        for (const DiffRow& row : rows) {
            const QString sign(QString("=~>@").at(static_cast<int>(row.kind)));
            const bool isLine =
                row.kind == DiffRow::Kind::Same || row.kind == DiffRow::Kind::Changed;
            lines.append(isLine ? QString::number(row.line[Side::Old]) + sign
                                      + QString::number(row.line[Side::New])
                                : sign + QString::number(row.number));
        }
        return lines;
    }

private slots:
    void initTestCase() { testing::isolate(); }

    void diffRowsAlignFoldAndAnnotate() {
        const SourceFile file{.text = {{QString("x\n").repeated(30), QString("x\n").repeated(31)}},
                              .hunks = {{.start = {{10, 10}}, .count = {{1, 2}}}}};
        QCOMPARE(shorthand(diffRows(file, {}, {{Side::New, 11}})).join(' '),
                 ">6 7=7 8=8 9=9 10~10 0~11 @0 11=12 12=13 13=14 >17");
        QCOMPARE(shorthand(diffRows(file, {{Side::New, 31, 31}}, {})).mid(9).join(' '),
                 ">13 27=28 28=29 29=30 30=31");
    }

    void marksOnlyThePartOfALineThatChanged() {
        QCOMPARE(changedParts({{"a < b;", "a <= b;"}}),
                 (Sided<std::pair<int, int>>{{std::pair(3, 0), std::pair(3, 1)}}));
        QCOMPARE(changedParts({{"aa", "aaa"}})[Side::New], std::pair(2, 1));
    }

    void highlightsJavaAcrossLines() {
        QTest::failOnWarning(QRegularExpression(".*"));
        Highlighter java("A.java", {"/**", "return", "*/", "return"});
        const QColor keyword = java.formats(4).value(0).format.foreground().color();
        QVERIFY(!java.formats(2).isEmpty());
        QVERIFY(keyword != java.formats(2).first().format.foreground().color());
    }

    void graphNodesNeverOverlap() {
        for (const int many : {0, 1, 2, 7, 40}) {
            for (const int beside : {0, 1, 2, 9}) {
                const GraphLayout layout = layOutGraph({{many, many, beside, 1}}, {170, 44});
                QList<QRectF> placed{layout.centre};
                for (const QList<QRectF>& places : layout.neighbours.values) {
                    for (const QRectF& place : places) {
                        QVERIFY(std::ranges::none_of(
                            placed, [&](const QRectF& other) { return other.intersects(place); }));
                        placed.append(place);
                    }
                }
                QCOMPARE(placed.size(), 2 * many + beside + 2);
            }
        }
    }

    void aCrowdIsBundledBehindTheBusiest() {
        Method method;
        for (int i = 1; i <= 9; ++i) {
            method.neighbours[Direction::Callers].append(
                {QString::number(i), QString::number(i), i == 1, {{i, i}}});
        }
        const QList<GraphNode> nodes = neighbourNodes(method, Direction::Callers, {}, true, false);
        QCOMPARE(nodes.size(), 3);
        QCOMPARE(nodes[0].method, "9");
        QCOMPARE(nodes[2].title, "7 more");
        QCOMPARE(nodes[2].calls[Side::New], 28);
        QCOMPARE(neighbourNodes(method, Direction::Callers, {}, false, true).size(), 8);
    }

    void modelsKeepQtsRules() {
        RowModel rows;
        const QAbstractItemModelTester rowTester(&rows);
        rows.setRows({{Row::Style::Section, "Title"}, {.title = "Item", .target = Focus()}});
        QCOMPARE(rows.flags(rows.index(0)), Qt::NoItemFlags);

        WitnessModel values;
        const QAbstractItemModelTester valueTester(&values);
        values.setWitness(
            {.source = Side::Old, .values = {{"x", {{"1", ""}}}, {"return", {{"2", ""}}, true}}});
        QCOMPARE(values.columnCount(), 2);
        QCOMPARE(values.index(0, 1).data(), "2");
    }

    void markupInAToolTipStaysText() {
        QTextDocument shown;
        shown.setHtml(plainToolTip("<b>List<String></b> &amp;"));
        QCOMPARE(shown.toPlainText(), "<b>List<String></b> &amp;");
    }
};

QTEST_MAIN(ViewsTest)
#include "views_test.moc"
