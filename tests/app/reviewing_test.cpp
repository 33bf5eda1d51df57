#include "core/model/folders.h"
#include "core/model/tr.h"
#include "core/review/demo.h"
#include "core/review/trust.h"
#include "core/run/files.h"
#include "tests/support/python.h"
#include "tests/support/reports.h"
#include "tests/support/workbench.h"
#include "views/evidence/evidence_pane.h"

#include <QApplication>
#include <QClipboard>
#include <QMessageBox>

using namespace invar;
using namespace invar::testing;
using Page = views::EvidencePane::Page;

/// A reviewer's loop: a hypothesis, its evidence, a note, and the export.
class ReviewingTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_scratch;

    static review::Options demo() { return {.folder = review::defaultDemoFolder()}; }

    static void writeNote(const Workbench& bench, const QString& text) {
        bench.press(Qt::Key_C);
        bench.type(text);
        QTRY_COMPARE(bench.text("noteStatus"), "saved");
        bench.press(Qt::Key_Escape);
    }

private slots:
    void initTestCase() {
        isolate();
        review::createDemo(demo().folder);
    }

    void cleanup() {
        QTest::qWait(20);
        QFile::remove(review::notes::databaseFile());
        QDir(folders::userSettings()).removeRecursively();
        installTranslations("en");
    }

    void aButtonLooksForDifferencesAndOffersTheirTest() {
        const Project project;
        const QString text = "def fee(minutes: int):\n    return %1\n";
        project.commit(
            pythonProject() + module("app.py", text.arg("max(minutes, 0)"))
            + module("test_app.py",
                     "import app\ndef test_fee():\n    for n in range(30): app.fee(n)\n"));
        project.commit(module("app.py", text.arg("minutes")));
        review::trust::grant(git::Repository(project.path()));
        review::Options options = project.options();
        options.generation = {.budget = std::chrono::minutes(5), .mayRunUnconfined = true};
        const Workbench bench(options);
        bench.waitForAnalysis();
        bench.click("lookForDifferences");
        QTRY_COMPARE_WITH_TIMEOUT(bench.text("searchStatus"), "Generated calls found a difference.",
                                  analysisTimeout);
        VERIFY_HAS(bench.titles("witness"), "fee(-1)");
        bench.clickRow("witness", "Copy the test");
        VERIFY_HAS(QApplication::clipboard()->text(), "assert result == 0");
        bench.clickRow("witness", "Save it as test_app_fee_difference.py…");
        bench.answerFileDialog(project.scratch("test_saved.py"));
        QTRY_VERIFY(QFile::exists(project.scratch("test_saved.py")));
        QCOMPARE(bench.rows("invariants").filter("minutes was -"), QStringList());
        bench.click("generatedEvidence");
        VERIFY_HAS(bench.rows("invariants").filter("minutes >= 0").value(0), "minutes was -");
    }

    void aHypothesisIsCompletedCorrectedAnsweredAndPinned() {
        const Workbench bench(demo());
        bench.waitForAnalysis();
        bench.press(Qt::Key_H);
        bench.type("retrun >= 0");
        bench.press(Qt::Key_Return);
        QTRY_VERIFY(
            bench.rows("invariants").value(1).contains("Character 1: No value of “retrun”"));
        bench.clickRow("invariants", "Did you mean return?");
        QTRY_VERIFY(bench.titles("invariants").value(1).startsWith("old source: holds in all"));
        VERIFY_HAS(bench.titles("invariants").value(2), "new source: fails in");
        bench.clickRow("invariants", "return = -8");
        VERIFY_HAS(bench.rows("witness"), "return -8");

        bench.press(Qt::Key_H);
        bench.press(Qt::Key_End);
        bench.type(" || minutes < freeM");
        bench.press(Qt::Key_Down);
        bench.press(Qt::Key_Return);
        QCOMPARE(bench.text("hypothesis"), "return >= 0 || minutes < this.freeMinutes");
        bench.press(Qt::Key_Return);
        QTRY_VERIFY(bench.titles("invariants").value(2).startsWith("new source: holds in all"));
        bench.clickRow("invariants", "Pin to a note");
        QCOMPARE(bench.text("noteClaim"), bench.text("hypothesis"));
        QCOMPARE(bench.rows("notes").size(), 1);
        VERIFY_HAS(bench.rows("notes").first(), "new source: holds in all");
    }

    void aHypothesisWithoutAMethodIsRefusedAndItsLettersAreNoShortcuts() {
        const Workbench bench(demo());
        bench.waitForAnalysis();
        bench.clickRow("outline", "Commit message");
        bench.press(Qt::Key_H);
        bench.type("count > 0");
        bench.press(Qt::Key_Return);
        QCOMPARE(bench.text("hypothesis"), "count > 0");
        QTRY_VERIFY(bench.rows("invariants").join(' ').contains("Choose a method that the tests"));
    }

    void valuesArePlottedAndSupportingTestsListed() {
        const Workbench bench(demo());
        bench.waitForAnalysis();
        bench.clickTab("evidenceTabs", Page::PlotPage);
        QTRY_VERIFY(bench.shows("plot"));
        QVERIFY2(bench.part("plot")->accessibleDescription().contains(
                     QRegularExpression("^-[^;]*: 0 → [1-9]")),
                 qPrintable(bench.part("plot")->accessibleDescription()));
        bench.pick("plotAgainst", "against minutes");
        QTRY_COMPARE(bench.part("plot")->accessibleDescription(), "");
        QVERIFY(bench.shows("plot"));

        bench.clickTab("evidenceTabs", Page::TestsPage);
        QTRY_COMPARE(bench.titles("support").first(),
                     "The tests that support return >= 0 (old source):");
        bench.clickRow("support", "RiderTest#commutesForAMonth");
        QCOMPARE(bench.text("sourcePath"), "RiderTest.java");
    }

    void notesAndMarksAreThereNextTimeAndInAnotherWindow() {
        {
            const Workbench bench(demo());
            bench.waitForAnalysis();
            writeNote(bench, "On the invariant");
            bench.clickSource("+return minutes - freeMinutes;");
            bench.press(Qt::Key_C);
            bench.type("Can be <b>negative</b> now");
            bench.click("noteBlocking");
            bench.click("finishNote");
            bench.press(Qt::Key_R);
            QCOMPARE(bench.text("reviewedCount"), "1 of 6 methods reviewed");
        }
        const Workbench first(demo());
        first.waitForAnalysis();
        QTRY_COMPARE(first.rows("notes"),
                     QStringList({"✎ On the invariant Plan.billable: return >= 0",
                                  "! Can be <b>negative</b> now Plan.java:13 Blocking"}));
        VERIFY_HAS(first.rows("outline"), "✓ Plan.billable 1 change");

        const Workbench second(demo());
        second.waitForAnalysis();
        QTRY_VERIFY(second.source().contains("@✎  On the invariant"));
        second.clickSource("@✎  On the invariant");
        second.type(", again");
        QTRY_COMPARE(first.titles("notes").first(), "On the invariant, again");
        second.click("deleteNote");
        QTRY_COMPARE(first.titles("notes").size(), 1);
        second.click("undoDelete");
        QTRY_COMPARE(first.titles("notes").size(), 2);
    }

    void aNoteThatCannotBeWrittenIsKeptUntilItCan() {
        const Project project;
        project.commit({{"a.txt", "x\n"}});
        run::createFolder(review::notes::databaseFile());
        Workbench bench(project.options());
        bench.waitForAnalysis();
        bench.press(Qt::Key_C);
        bench.type("Keep me");
        QTRY_COMPARE(bench.text("noteStatus"), "not saved");
        VERIFY_HAS(bench.text("notesProblem"), "notes.sqlite");
        QVERIFY(!bench.window.close());
        QTest::keyClick(bench.window.findChild<QMessageBox*>(), Qt::Key_Escape);

        QDir().rmdir(review::notes::databaseFile());
        QTRY_COMPARE(bench.text("noteStatus"), "saved");
        QCOMPARE(review::notes::load(review::Lineage::of(bench.window.selection().report()))
                     .notes.value(0)
                     .text,
                 "Keep me");
    }

    void aReviewIsExportedAndOpensWithoutItsRepository() {
        const QString file = m_scratch.filePath("demo.invar");
        {
            const Workbench bench(demo());
            bench.waitForAnalysis();
            writeNote(bench, "Is this meant?");
            bench.press(Qt::CTRL | Qt::Key_E);
            QTRY_VERIFY(bench.text("exportPreview").contains("Is this meant?"));
            bench.click("copyExport");
            QVERIFY(
                QApplication::clipboard()->text().startsWith("## Behaviour changed in 4 methods"));
            bench.click("review");
            QTRY_VERIFY(bench.part("saveExport")->isEnabled());
            bench.click("saveExport");
            bench.answerFileDialog(file);
        }
        QFile::remove(review::notes::databaseFile());
        QVERIFY(QDir().rename(demo().folder, m_scratch.filePath("away")));
        const auto restore =
            qScopeGuard([&] { QDir().rename(m_scratch.filePath("away"), demo().folder); });
        const Workbench bench;
        bench.click("openSavedReview");
        bench.answerFileDialog(file);
        bench.waitForAnalysis();
        QTRY_COMPARE(bench.titles("notes"), QStringList{"Is this meant?"});
        VERIFY_HAS(bench.source(), "+return minutes - freeMinutes;");
        bench.press(Qt::Key_H);
        bench.type("return >= 0");
        bench.press(Qt::Key_Return);
        QTRY_VERIFY(bench.titles("invariants").value(2).contains("new source: fails in"));
        bench.press(Qt::CTRL | Qt::Key_K);
        bench.type("plan. init");
        bench.press(Qt::Key_Return);
        VERIFY_HAS(bench.titles("invariants").first(), "does not hold this method");
    }

    void settingsTakeEffectAtOnceAndLast() {
        const QString opened = m_scratch.filePath("opened");
        {
            Workbench bench(demo());
            bench.waitForAnalysis();
            bench.press(Qt::CTRL | Qt::Key_Comma);
            bench.pick("appearance", "Dark");
            bench.pick("language", "Deutsch");
            QTest::keyClicks(bench.part("editor"),
                             R"(sh -c "echo $1 $2 >$0" )" + opened + " {file} {line}");
            QTest::keyClick(bench.part("editor"), Qt::Key_Return);
            QVERIFY(views::theme::isDark());
            QTRY_COMPARE_WITH_TIMEOUT(bench.text("verdict"), "Verhalten in 4 Methoden geändert",
                                      analysisTimeout);
            bench.window.activateWindow();
            bench.clickSource("+return minutes - freeMinutes;");
            bench.press(Qt::Key_E);
            QTRY_VERIFY(QFileInfo(opened).size() > 0);
            QVERIFY(run::readFile(opened).endsWith("/demo/src/main/java/bikes/Plan.java 13\n"));
        }
        QCOMPARE(Settings::load().language, "de");
        QCOMPARE(Settings::load().appearance, Appearance::Dark);
    }
};

QTEST_MAIN(ReviewingTest)
#include "reviewing_test.moc"
