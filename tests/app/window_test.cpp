#include "app/workbench/main_window.h"
#include "core/review/demo.h"
#include "core/review/trust.h"
#include "tests/support/project.h"
#include "tests/support/reports.h"
#include "views/calls/graph_items.h"
#include "views/common/row_list.h"
#include "views/common/tabs.h"
#include "views/source/diff_view.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGraphicsView>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableView>

using namespace invar;
using namespace invar::testing;

namespace {

/// Covers Maven's first download of its plug-ins.
constexpr int analysisTimeout = 300'000;

/// The real window, read and clicked as a user would.
class Workbench {
public:
    explicit Workbench(const review::Options& options) {
        window.resize(1400, 900);
        window.show();
        window.activateWindow();
        window.open(options, false);
    }

    template <typename Widget>
    Widget* part(const char* name) const {
        return window.findChild<Widget*>(name);
    }

    QString text(const char* label) const {
        return part<QLabel>(label)->isVisible() ? part<QLabel>(label)->text() : QString();
    }

    QStringList titles(const char* list) const {
        QStringList result;
        for (const views::Row& row : part<views::RowList>(list)->rows()) {
            result.append(row.title);
        }
        return result;
    }

    QString selectedIn(const char* list) const {
        return part<QListView>(list)
            ->selectionModel()
            ->selectedIndexes()
            .value(0)
            .data()
            .toString();
    }

    void clickRow(const char* name, const QString& title) const {
        auto* list = part<QListView>(name);
        const QModelIndex index =
            list->model()->index(static_cast<int>(titles(name).indexOf(title)), 0);
        list->scrollTo(index);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualRect(index).center());
    }

    void clickMode(Mode mode) const {
        auto* tabs = part<QTabBar>("modes");
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(static_cast<int>(mode)).center());
    }

    void clickButton(const char* name) const {
        auto* button = part<QAbstractButton>(name);
        QTest::mouseClick(button, Qt::LeftButton, {}, QPoint(8, button->height() / 2));
    }

    /// By their titles. The centre is under the empty one too.
    QMap<QString, views::NodeItem*> nodes() const {
        QMap<QString, views::NodeItem*> found;
        for (QGraphicsItem* item : part<QGraphicsView>("calls")->items()) {
            if (auto* node = dynamic_cast<views::NodeItem*>(item)) {
                found.insert(node->node().title, node);
                found.insert(node->isCentre() ? QString() : node->node().title, node);
            }
        }
        return found;
    }

    QString centre() const { return nodes().contains({}) ? nodes()[{}]->node().title : QString(); }

    void clickNode(const QString& title) const {
        auto* view = part<QGraphicsView>("calls");
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                          view->mapFromScene(nodes()[title]->boundingRect().center()));
    }

    /// The new side's lines that are not folded, and the annotations among them.
    QStringList source() const {
        const auto* diff = part<views::DiffView>("diff");
        QStringList lines;
        for (const views::DiffRow& row : diff->rows()) {
            if (row.kind == views::DiffRow::Kind::Annotation) {
                lines.append('@' + diff->annotations()[row.number].text);
            } else if (row.kind != views::DiffRow::Kind::Fold && row.line[Side::New] > 0) {
                const QString sign = row.kind == views::DiffRow::Kind::Changed ? "+" : "";
                lines.append(sign + diff->lineText(Side::New, row.line[Side::New]).trimmed());
            }
        }
        return lines;
    }

    QStringList evidence() const {
        const QAbstractItemModel* model = part<QTableView>("witnessValues")->model();
        QStringList rows;
        for (int row = 0; row < model->rowCount(); ++row) {
            QStringList cells;
            for (int column = 0; column < model->columnCount(); ++column) {
                cells.append(model->index(row, column).data().toString());
            }
            rows.append(cells.join(" | "));
        }
        return rows;
    }

    app::MainWindow window;
};

} // namespace

class WindowTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_scratch;

    review::Options demo(const QString& revision = "HEAD") const {
        return {.folder = m_scratch.filePath("demo"), .revision = revision};
    }

private slots:
    void initTestCase() {
        isolate();
        review::createDemo(demo().folder);
    }

    /// Lets the coroutines of a closed window end.
    void cleanup() { QTest::qWait(20); }

    void showsTheDiffAtOnceAndCanBeCancelled() {
        const Workbench bench(demo());
        QTRY_VERIFY(bench.source().contains("+return minutes - freeMinutes;"));
        QCOMPARE(bench.text("verdict"), "");
        QTRY_COMPARE(bench.text("stage"), "Building both commits");
        bench.clickButton("cancel");
        QCOMPARE(bench.text("bannerCause"), "The analysis was cancelled.");
        bench.clickButton("bannerAction");
        QTRY_COMPARE_WITH_TIMEOUT(bench.text("verdict"), "Behaviour changed in 4 methods",
                                  analysisTimeout);
    }

    void allPanesFollowOneSelection() {
        Workbench bench(demo());
        QTRY_COMPARE_WITH_TIMEOUT(bench.selectedIn("outline"), "Plan.billable", analysisTimeout);
        QCOMPARE(bench.titles("invariants"), QStringList({"any return", "return >= 0",
                                                          "return == minutes - this.freeMinutes"}));
        QCOMPARE(bench.evidence().value(0), "return | 0 | -8");

        bench.clickRow("outline", "Rider.endRide");
        QCOMPARE(bench.text("sourcePath"), "src/main/java/bikes/Rider.java");
        VERIFY_HAS(bench.source(), "int fare = tariff.fare(ride, plan);");
        VERIFY_HAS(bench.source(), "@no longer  this.wallet.balance <= orig(this.wallet.balance)");
        QCOMPARE(bench.selectedIn("invariants"),
                 "this.wallet.balance <= orig(this.wallet.balance)");
        QCOMPARE(bench.centre(), "● Rider.endRide");
        QCOMPARE(bench.text("witnessTest"), "RiderTest#commutesForAMonth");
        VERIFY_HAS(bench.evidence(), "this.wallet.balance | 5000 | 5080");

        bench.clickMode(Mode::TestsOnOld);
        QCOMPARE(bench.text("modeExplanation"), "Old source, old tests against new");
        QCOMPARE(bench.titles("invariants"),
                 QStringList{"No test changed, so the two sides of this mode are the same."});
        QCOMPARE(bench.evidence(), QStringList());
        QCOMPARE(bench.source().filter("@no longer"), QStringList());

        bench.clickMode(Mode::Source);
        bench.clickNode("● Wallet.pay");
        QTRY_COMPARE(bench.centre(), "● Wallet.pay");
        QCOMPARE(bench.selectedIn("outline"), "Wallet.pay");
        QCOMPARE(bench.text("sourceSubject"), "›  pay(int)");
        QCOMPARE(bench.selectedIn("invariants"), "cents >= 0");
        VERIFY_HAS(bench.evidence(), "cents | -80");
        QCOMPARE(bench.titles("stack"),
                 QStringList({"Wallet.pay", "Rider.endRide", "RiderTest.commutesForAMonth"}));

        QVERIFY(QTest::qWaitForWindowActive(&bench.window));
        QTest::keyClick(&bench.window, Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(bench.centre(), "● Rider.endRide");
        QTest::keyClick(&bench.window, Qt::Key_1);
        QCOMPARE(bench.text("modeExplanation"), "Each commit with its own tests");
        QTest::keyClick(&bench.window, Qt::Key_BracketLeft);
        QCOMPARE(bench.centre(), "● Plan.billable");
    }

    void aNodeOutsideTheReviewIsAnalysedOnClick() {
        const Workbench bench(demo());
        QTRY_COMPARE_WITH_TIMEOUT(bench.centre(), "● Plan.billable", analysisTimeout);
        bench.clickRow("outline", "Tariff.fare: 0 became -80");
        VERIFY_HAS(bench.text("witnessExplanation"), "gave 0, and now gives -80");
        QVERIFY(bench.window.selection().report().findMethod("bikes.Plan.<init>(int)") == nullptr);
        bench.clickNode("Plan.<init>");
        QTRY_COMPARE_WITH_TIMEOUT(bench.centre(), "Plan.<init>", analysisTimeout);
        bench.clickButton("showUnchanged");
        VERIFY_HAS(bench.titles("invariants"), "this.freeMinutes == freeMinutes");
    }

    void anotherCommitShowsItsNewCode() {
        const Workbench bench(demo());
        auto* commits = bench.part<QComboBox>("commits");
        QTRY_COMPARE(commits->count(), 6);
        QTest::keyClick(commits, Qt::Key_Down);
        QTRY_COMPARE_WITH_TIMEOUT(bench.text("verdict"), "New code only", analysisTimeout);
        QCOMPARE(bench.selectedIn("outline"), "Wallet.topUp");
        VERIFY_HAS(bench.titles("invariants"), "this.balance == orig(this.balance) + cents");
        bench.clickRow("outline", "growsWithEachTopUp");
        QCOMPARE(bench.text("witnessExplanation"),
                 "It does not compile on the old source, passes on the new.\n"
                 "Changed lines that it runs: Wallet.java:16, 19, 20");
    }

    void asksForTrustAndThenShowsACompileError() {
        const Project project;
        project.commit(Files{{"pom.xml", pom()}}
                           + source("Meter", "int left() { return missing; }"),
                       "<h1>A title</h1>");
        const Workbench bench(project.options());
        QTRY_COMPARE(bench.text("bannerCause"), "Do you trust this repository?");
        QVERIFY(!QFile::exists(project.scratch("cache/builds")));
        QVERIFY(bench.part<QComboBox>("commits")->currentText().endsWith("<h1>A title</h1>"));

        bench.clickButton("bannerAction");
        QVERIFY(review::trust::isGranted(git::Repository(project.path())));
        QTRY_COMPARE_WITH_TIMEOUT(bench.text("verdict"), "Not analysed", analysisTimeout);
        VERIFY_HAS(bench.part<QPlainTextEdit>("bannerLog")->toPlainText(), "missing");
        bench.clickRow("outline", "Meter.java");
        VERIFY_HAS(bench.source(), "+int left() { return missing; }");
    }

    void closingInMidAnalysisLeavesNoUnfinishedBuild() {
        review::Options options = demo();
        options.cacheFolder = m_scratch.filePath("empty cache");
        const QDir builds(options.cacheFolder + "/builds");
        {
            const Workbench bench(options);
            QTRY_VERIFY(!builds.isEmpty());
        }
        QVERIFY(builds.isEmpty());
    }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
