#include "core/review/demo.h"
#include "core/review/trust.h"
#include "core/run/files.h"
#include "tests/support/project.h"
#include "tests/support/reports.h"
#include "tests/support/workbench.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QDockWidget>
#include <QDropEvent>
#include <QMimeData>
#include <QTableView>

using namespace invar;
using namespace invar::testing;

/// Getting into a review, and finding one's way in it.
class WindowTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_scratch;

    static review::Options demo(const QString& revision = "HEAD") {
        return {.folder = review::defaultDemoFolder(), .revision = revision};
    }

    static QStringList commitColumn(const Workbench& bench, int column) {
        const QAbstractItemModel* model = bench.part<QTableView>("commits")->model();
        QStringList cells;
        for (int row = 0; row < model->rowCount(); ++row) {
            cells.append(model->index(row, column).data().toString());
        }
        return cells;
    }

    static void drop(Workbench& bench, const QString& path) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent release({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&bench.window, &enter);
        QApplication::sendEvent(&bench.window, &release);
    }

private slots:
    void initTestCase() { isolate(); }

    /// Lets the coroutines of a closed window end.
    void cleanup() { QTest::qWait(20); }

    void theDemoShowsItsDiffAtOnceAndCanBeCancelled() {
        const Workbench bench;
        bench.click("tryDemo");
        QTRY_VERIFY(bench.source().contains("+return minutes - freeMinutes;"));
        QCOMPARE(bench.text("verdict"), "");
        QTRY_COMPARE(bench.text("stage"), "Building both commits");
        bench.click("cancel");
        QCOMPARE(bench.text("bannerCause"), "The analysis was cancelled.");
        bench.click("bannerAction");
        bench.waitForAnalysis();
        QCOMPARE(bench.text("verdict"), "Behaviour changed in 4 methods");
    }

    void allPanesFollowOneSelection() {
        const Workbench bench(demo());
        bench.waitForAnalysis();
        QCOMPARE(bench.selectedIn("outline"), "Plan.billable");
        QCOMPARE(bench.titles("invariants"), QStringList({"any return", "return >= 0",
                                                          "return == minutes - this.freeMinutes"}));
        QCOMPARE(bench.rows("witness").value(2), "return ≠ 0 -8");

        bench.clickRow("outline", "Rider.endRide");
        QCOMPARE(bench.text("sourcePath"), "Rider.java");
        VERIFY_HAS(bench.source(), "int fare = tariff.fare(ride, plan);");
        VERIFY_HAS(bench.source(), "@no longer  this.wallet.balance <= orig(this.wallet.balance)");
        QCOMPARE(bench.selectedIn("invariants"),
                 "this.wallet.balance <= orig(this.wallet.balance)");
        QCOMPARE(bench.centre(), "● Rider.endRide");
        QCOMPARE(bench.titles("witness").first(), "RiderTest#commutesForAMonth");
        VERIFY_HAS(bench.rows("witness"), "this.wallet.balance ≠ 5000 5080");

        bench.clickTab("modes", static_cast<int>(Mode::TestsOnOld));
        QCOMPARE(bench.text("modeExplanation"), "Old source, old tests against new");
        QCOMPARE(bench.titles("invariants"),
                 QStringList{"No test changed, so the two sides of this mode are the same."});
        QCOMPARE(bench.rows("witness").size(), 1);
        QCOMPARE(bench.source().filter("@no longer"), QStringList());

        bench.press(Qt::Key_2);
        bench.clickNode("● Wallet.pay");
        QCOMPARE(bench.selectedIn("outline"), "Wallet.pay");
        QCOMPARE(bench.text("sourceSubject"), "›  pay(int)");
        QCOMPARE(bench.selectedIn("invariants"), "cents >= 0");
        VERIFY_HAS(bench.rows("witness"), "cents -80");
        const QString command = "mvn test '-Dtest=bikes.RiderTest#commutesForAMonth'";
        QCOMPARE(bench.titles("witness").join('|').section("Call stack|", 1),
                 "Wallet.pay|Rider.endRide|RiderTest.commutesForAMonth|Run this test|" + command);
        bench.clickRow("witness", command);
        QCOMPARE(QApplication::clipboard()->text(), command);

        bench.press(Qt::ALT | Qt::Key_Left);
        QCOMPARE(bench.centre(), "● Rider.endRide");
        bench.press(Qt::Key_1);
        QCOMPARE(bench.text("modeExplanation"), "Each commit with its own tests");
        bench.press(Qt::Key_BracketLeft);
        QCOMPARE(bench.centre(), "● Plan.billable");
    }

    void theGraphGrowsNarrowsAndLeadsToCalls() {
        Workbench bench(demo());
        bench.waitForAnalysis();
        QVERIFY(!bench.nodes().contains("● Rider.endRide"));
        bench.pick("depth", "Depth 3");
        VERIFY_HAS(bench.nodes(), "● Rider.endRide");
        bench.click("showTests");
        bench.click("showUnchangedMethods");
        QCOMPARE(bench.nodes(), QStringList({"● Plan.billable", "● Rider.endRide", "● Tariff.fare",
                                             "● Tariff.timeCharge"}));
        bench.clickEdge("● Tariff.timeCharge");
        QCOMPARE(bench.centre(), "● Tariff.timeCharge");
        VERIFY_HAS(bench.part<views::DiffView>("diff")->selectedText(), ".billable(");

        bench.clickRow("outline", "Plan.billable");
        bench.click("pathToTest");
        QCOMPARE(bench.nodes().size(), 4);
        QCOMPARE(bench.nodes().filter("●").size(), 3);
        for (const auto& [name, beginning] :
             {std::pair("a.svg", "<?xml"), std::pair("a.png", "\x89PNG")}) {
            bench.click("saveGraph");
            bench.answerFileDialog(m_scratch.filePath(name));
            QVERIFY(run::readFile(m_scratch.filePath(name)).startsWith(beginning));
        }
        QVERIFY(run::readFile(m_scratch.filePath("a.svg")).contains("Plan.billable"));
    }

    void aMethodOutsideTheReviewIsAnalysedWhenItIsChosen() {
        Workbench bench(demo());
        bench.waitForAnalysis();
        QVERIFY(bench.window.selection().report().findMethod("bikes.Plan.<init>(int)") == nullptr);
        bench.press(Qt::CTRL | Qt::Key_K);
        bench.type("plan. init");
        QCOMPARE(bench.titles("methodMatches"), QStringList{"Plan.<init>(int)"});
        bench.press(Qt::Key_Return);
        QCOMPARE(bench.centre(), "Plan.<init>");
        QCOMPARE(bench.titles("invariants"), QStringList{"This method is being analysed."});
        QTRY_VERIFY_WITH_TIMEOUT(bench.shows("showUnchanged"), analysisTimeout);
        bench.click("showUnchanged");
        VERIFY_HAS(bench.titles("invariants"), "this.freeMinutes == freeMinutes");
    }

    void theOutlineIsFilteredAsOneTypes() {
        const Workbench bench(demo());
        bench.waitForAnalysis();
        bench.press(Qt::Key_Slash);
        bench.type("wallet");
        QVERIFY(!bench.titles("outline").contains("Plan.billable"));
        VERIFY_HAS(bench.titles("outline"), "Wallet.pay");
        bench.press(Qt::Key_Escape);
        bench.clickRow("outline", "Commit message");
        QVERIFY(bench.source().first().contains("Invar demo"));
    }

    void thePickerSearchesAndKnowsWhatWasAnalysed() {
        const Workbench bench;
        bench.clickRow("recent", "demo");
        QTRY_COMPARE(commitColumn(bench, 4),
                     QStringList({"", "behaviour changed", "", "", "", "", ""}));
        QCOMPARE(commitColumn(bench, 1).first(), "Uncommitted work");
        bench.press(Qt::Key_Down);
        bench.press(Qt::SHIFT | Qt::Key_Down);
        VERIFY_HAS(bench.text("pickerStatus"), "The range");
        bench.type(commitColumn(bench, 0).value(2));
        QTRY_COMPARE(commitColumn(bench, 0).size(), 1);
        bench.press(Qt::Key_Return);
        bench.waitForAnalysis();
        QCOMPARE(bench.text("verdict"), "New code only");
        QCOMPARE(bench.selectedIn("outline"), "Wallet.topUp");
        VERIFY_HAS(bench.titles("invariants"), "this.balance == orig(this.balance) + cents");
        bench.clickRow("outline", "growsWithEachTopUp");
        VERIFY_HAS(bench.rows("witness").first(),
                   "It does not compile on the old source, passes on the new. Changed lines that "
                   "it runs: Wallet.java:16, 19, 20");
    }

    void thePickerProposesACommitWhileControlIsStillHeld() {
        Workbench bench(demo());
        bench.waitForAnalysis();
        QTest::keyPress(bench.window.windowHandle(), Qt::Key_L, Qt::ControlModifier);
        const auto release = qScopeGuard([&] {
            QTest::keyRelease(bench.window.windowHandle(), Qt::Key_L, Qt::ControlModifier);
        });
        QTRY_VERIFY(bench.text("pickerStatus").contains("against its parent"));
    }

    void theSourcePaneIsDrivenByKeys() {
        const Project project;
        const QString filler = QString("filler\n").repeated(20);
        project.commit(
            {{"a.txt", "one\n" + filler + "needle\n" + filler + "two\n"}, {"b.txt", "x\n"}});
        project.commit(
            {{"a.txt", "ONE\n" + filler + "needle\n" + filler + "  two\n"}, {"b.txt", "y\n"}});
        Workbench bench;
        drop(bench, project.path());
        QTRY_COMPARE(commitColumn(bench, 0).size(), 3);
        bench.click("reviewChoice");
        bench.waitForAnalysis();
        bench.click("split");
        const auto* diff = bench.part<views::DiffView>("diff");
        bench.press(Qt::Key_N);
        QCOMPARE(diff->selectedText(), "ONE");
        bench.press(Qt::Key_Left);
        QCOMPARE(diff->selectedText(), "one");
        bench.press(Qt::Key_Right);
        bench.press(Qt::SHIFT | Qt::Key_Down);
        bench.press(Qt::CTRL | Qt::Key_C);
        QCOMPARE(QApplication::clipboard()->text(), "ONE\nfiller");
        bench.press(Qt::Key_N);
        QCOMPARE(diff->selectedText(), "  two");

        bench.press(Qt::Key_W);
        QCOMPARE(bench.source().filter("+"), QStringList{"+ONE"});
        const qsizetype splitRows = diff->rows().size();
        bench.press(Qt::Key_M);
        QCOMPARE(diff->rows().size(), splitRows + 1);
        bench.press(Qt::CTRL | Qt::Key_F);
        bench.type("NEED");
        QCOMPARE(bench.text("searchCount"), "1 of 1");
        QCOMPARE(diff->selectedText(), "needle");
        bench.press(Qt::Key_Escape);
        bench.clickSource("...");
        QCOMPARE(bench.source().count("..."), 1);
        bench.press(Qt::Key_N);
        QCOMPARE(bench.text("sourcePath"), "b.txt");
        bench.press(Qt::Key_K);
        QCOMPARE(diff->selectedText(), "x");
    }

    void whatCannotBeOpenedIsExplained() {
        Workbench bench;
        drop(bench, m_scratch.path());
        VERIFY_HAS(bench.text("startProblem"), "is not in a git repository");
        run::writeFile(m_scratch.filePath("cut.invar"), "Invar review 1\nabc");
        drop(bench, m_scratch.filePath("cut.invar"));
        QTRY_VERIFY(bench.text("startProblem").contains("is damaged or incomplete"));
    }

    void asksForTrustAndThenShowsACompileError() {
        const Project project;
        project.commit(plainProject() + source("Meter", "int left() { return missing; }"),
                       "<h1>A title</h1>");
        const Workbench bench(project.options());
        QTRY_COMPARE(bench.text("bannerCause"), "Do you trust this repository?");
        QVERIFY(!QFile::exists(project.scratch("cache/builds")));
        QVERIFY(bench.part("commit")->accessibleDescription().endsWith("<h1>A title</h1>"));
        VERIFY_HAS(bench.part("commit")->toolTip(), "&lt;h1&gt;");

        bench.click("bannerAction");
        QVERIFY(review::trust::isGranted(git::Repository(project.path())));
        bench.waitForAnalysis();
        QCOMPARE(bench.text("verdict"), "Not analysed");
        VERIFY_HAS(bench.text("bannerLog"), "missing");
        VERIFY_HAS(bench.source(), "+int left() { return missing; }");
    }

    void theLayoutIsRemembered() {
        {
            Workbench bench(demo());
            bench.part<QDockWidget>("callsPane")->toggleViewAction()->trigger();
            bench.window.close();
        }
        const Workbench bench(demo());
        QVERIFY(!bench.shows("callsPane"));
        bench.part<QDockWidget>("callsPane")->toggleViewAction()->trigger();
        QVERIFY(bench.shows("callsPane"));
    }

    void panesKeepTheirShareOfTheWindow() {
        Workbench bench(demo());
        bench.waitForAnalysis();
        const int before = bench.part("evidencePane")->width();
        bench.window.resize(2 * bench.window.size());
        QTRY_VERIFY(qAbs(bench.part("evidencePane")->width() - 2 * before) < 8);
    }

    void everyControlHasANameAndEveryPaneTakesTheKeys() {
        const Workbench bench(demo());
        bench.waitForAnalysis();
        for (const QWidget* widget : bench.window.findChildren<QWidget*>()) {
            const auto* button = qobject_cast<const QAbstractButton*>(widget);
            const bool isNamed = !widget->accessibleName().isEmpty()
                                 || (button != nullptr && !button->text().isEmpty());
            const bool takesKeys =
                (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr;
            QVERIFY2(isNamed || !takesKeys || !widget->isVisible(),
                     qPrintable(widget->objectName() + widget->metaObject()->className()));
        }
        QStringList visited;
        for (int step = 0; step < 5; ++step) {
            bench.press(Qt::Key_F6);
            visited.append(QApplication::focusWidget()->objectName());
        }
        QCOMPARE(visited, QStringList({"diff", "calls", "invariants", "evidenceTabs", "outline"}));
        bench.press(Qt::Key_Question);
        VERIFY_HAS(bench.rows("help"), "Next change n");
    }

    void switchingOrClosingInMidAnalysisLeavesNoUnfinishedBuild() {
        review::Options options = demo();
        options.cacheFolder = m_scratch.filePath("empty cache");
        const QDir builds(options.cacheFolder + "/builds");
        {
            const Workbench bench(options);
            QTRY_VERIFY(!builds.isEmpty());
            bench.press(Qt::CTRL | Qt::Key_L);
            bench.type("HEAD~4..HEAD~3");
            bench.press(Qt::Key_Return);
            QTRY_COMPARE(bench.text("sourcePath"), "Tariff.java");
        }
        QVERIFY(builds.isEmpty());
    }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
