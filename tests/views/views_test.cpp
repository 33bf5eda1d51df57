#include "tests/support/project.h"
#include "views/calls/graph_layout.h"
#include "views/calls/neighbourhood.h"
#include "views/common/row_list.h"
#include "views/common/widgets.h"
#include "views/evidence/distribution.h"
#include "views/outline/outline_rows.h"
#include "views/source/diff_rows.h"
#include "views/source/highlighter.h"
#include "views/start/history_model.h"

#include <QAbstractItemModelTester>
#include <QRandomGenerator>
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

    /// Method 0 has the others as its callers, the first of which is a test.
    static Report crowdOf(int callers) {
        QList<MapMethod> methods{{"0", "0", {}, false, true}};
        QList<MapCall> calls;
        for (int i = 1; i <= callers; ++i) {
            methods.append({QString::number(i), QString::number(i), {}, i == 1, true});
            calls.append({i, 0, {{i, i}}});
        }
        return {.calls = {methods, calls}};
    }

private slots:
    void initTestCase() { testing::isolate(); }

    void diffRowsAlignFoldAndAnnotate() {
        const SourceFile file{.text = {{QString("x\n").repeated(30), QString("x\n").repeated(31)}},
                              .hunks = {{.start = {{10, 10}}, .count = {{1, 2}}}}};
        const auto rowsOf = [&](const DiffLayout& layout) {
            return shorthand(diffRows(file.linePairs(), layout));
        };
        QCOMPARE(rowsOf({.annotations = {{Side::New, 11}}}).join(' '),
                 ">6 7=7 8=8 9=9 10~10 0~11 @0 11=12 12=13 13=14 >17");
        QCOMPARE(rowsOf({.kept = {{Side::New, 31, 31}}}).mid(9).join(' '),
                 ">13 27=28 28=29 29=30 30=31");
        QCOMPARE(rowsOf({.isUnified = true}).mid(3, 5).join(' '), "9=9 10~0 0~10 0~11 11=12");
    }

    void longLinesWrapAtSpacesAndAlwaysAdvance() {
        QCOMPARE(wrapPoints("return first + second;", 16), QList({0, 15}));
        QCOMPARE(wrapPoints(QString(40, 'x'), 16), QList({0, 16, 30}));
        QCOMPARE(wrapPoints(QString(9, u'字'), 16), QList({0, 8}));
        QCOMPARE(wrapPoints("", 16), QList{0});
    }

    void marksOnlyTheWordsThatChanged() {
        QCOMPARE(changedWords({{"f(a < b, c);", "f(a <= b, cc);"}})[Side::New],
                 (QList<TextRange>{{4, 2}, {10, 2}}));
        QCOMPARE(changedWords({{"one thing here", "quite another matter"}}),
                 Sided<QList<TextRange>>());
    }

    void highlightsJavaAcrossLinesAndShowsDisguises() {
        QTest::failOnWarning(QRegularExpression(".*"));
        Highlighter java("A.java",
                         {"/**", "return", "*/", "return", QString("a\tb") + QChar(0x202E)});
        QVERIFY(java.advanceTo(5, std::chrono::minutes(1)));
        const QColor keyword = java.formats(4).value(0).format.foreground().color();
        QVERIFY(!java.formats(2).isEmpty());
        QVERIFY(keyword != java.formats(2).first().format.foreground().color());
        QCOMPARE(java.text(5), QString("a   b") + QChar::ReplacementCharacter);
    }

    void graphNodesNeverOverlap() {
        QRandomGenerator random(1);
        for (int round = 0; round < 50; ++round) {
            Graph graph{{"centre"},
                        {.method = "b", .direction = Direction::Before, .parent = 0},
                        {.direction = Direction::Before, .parent = 0}};
            for (int count = random.bounded(40); count > 0; --count) {
                const int parent =
                    random.bounded(2) == 0 ? 0 : random.bounded(static_cast<int>(graph.size()));
                const Direction direction =
                    parent == 0 ? allDirections.at(random.bounded(2)) : graph[parent].direction;
                if (direction != Direction::Before) {
                    graph.append({.method = "m", .direction = direction, .parent = parent});
                }
            }
            QList<QRectF> placed;
            for (const QRectF& place : layOutGraph(graph, {170, 44})) {
                QVERIFY(std::ranges::none_of(
                    placed, [&](const QRectF& other) { return other.intersects(place); }));
                placed.append(place);
            }
        }
    }

    void aCrowdIsBundledBehindTheBusiest() {
        const Graph graph = neighbourhoodOf("0", crowdOf(9), {});
        QCOMPARE(graph.size(), 4);
        QCOMPARE(graph[1].method, "9");
        QCOMPARE(graph[3].title, "7 more");
        QCOMPARE(graph[3].calls[Side::New], 28);
        QCOMPARE(
            neighbourhoodOf("0", crowdOf(9), {.showsTests = false, .expanded = {{"0", 0}}}).size(),
            9);
        QCOMPARE(neighbourhoodOf("0", crowdOf(500), {.depth = 3}).size(), 4);
    }

    void aLongListFoldsUnlessItHoldsTheFocusOrMustBeReviewed() {
        QList<Row> rows{{Row::Style::Section, "Findings"}};
        for (int finding = 0; finding < 9; ++finding) {
            rows.append({.target = Focus{.finding = finding}});
        }
        QStringList unfolded;
        const auto unfold = [&](const QString& title) { unfolded.append(title); };
        const QList<Row> shortened = folded(rows, unfolded, {}, unfold);
        QCOMPARE(shortened.size(), 7);
        QCOMPARE(shortened.last().title, "4 more");
        QCOMPARE(folded(rows, {}, {.finding = 8}, unfold).size(), 10);
        shortened.last().action();
        QCOMPARE(folded(rows, unfolded, {}, unfold).size(), 10);
        rows.first().title = "Edited";
        QCOMPARE(folded(rows, {}, {}, unfold).size(), 10);
    }

    void valuesAreCountedInFewBuckets() {
        Sided<QList<review::Reading>> readings;
        for (int number = 0; number < 6; ++number) {
            readings[number < 2 ? Side::Old : Side::New].append({QString::number(number), number});
        }
        readings[Side::New].append({"NaN"});
        QCOMPARE(distributionOf(readings, 3),
                 (QList<Bucket>{{"0 … 2", {{2, 1}}}, {"3 … 5", {{0, 3}}}, {"NaN", {{0, 1}}}}));
    }

    void modelsKeepQtsRules() {
        RowModel rows;
        const QAbstractItemModelTester rowTester(&rows);
        rows.setRows({{Row::Style::Section, "Title"}, {.title = "Item", .target = Focus()}});
        QCOMPARE(rows.flags(rows.index(0)), Qt::NoItemFlags);

        const testing::Project project;
        project.commit({{"a", "1"}}, "First");
        project.git({"checkout", "-b", "topic"});
        project.commit({{"a", "2"}}, "Second");
        HistoryModel history;
        const QAbstractItemModelTester historyTester(&history);
        history.search({.folder = project.path(), .words = "TOP"});
        QTRY_VERIFY(!history.isLoading());
        QCOMPARE(history.rowCount(), 1);
        QCOMPARE(history.index(0, HistoryModel::Subject).data(), "[topic]  Second");
    }

    void markupInAToolTipStaysText() {
        QTextDocument shown;
        shown.setHtml(plainToolTip("<b>List<String></b> &amp;"));
        QCOMPARE(shown.toPlainText(), "<b>List<String></b> &amp;");
    }
};

QTEST_MAIN(ViewsTest)
#include "views_test.moc"
