#include "core/git/repository.h"
#include "core/review/notes/note_store.h"
#include "core/review/trees.h"
#include "core/review/trust.h"
#include "core/run/files.h"
#include "tests/support/project.h"
#include "tests/support/reports.h"
#include "tests/support/workbench.h"
#include "views/evidence/evidence_pane.h"

#include <QMenu>
#include <QPlainTextEdit>
#include <QTabBar>
#include <QTableView>

using namespace invar;
using namespace invar::testing;

/// A branch in the window, over two rounds. Each test builds on those before.
class BranchTest : public QObject {
    Q_OBJECT

    Project m_project;

    static Files fareOf(const QString& price) {
        return source("Fare", "static int of(int km) {\nreturn " + price + ";\n}");
    }

    review::Options branch() const { return m_project.options("base...topic"); }

    static QString tabsOf(const Workbench& bench) {
        const auto* bar = bench.part<QTabBar>("stackTabs");
        QStringList texts;
        for (int index = 0; index < bar->count(); ++index) {
            texts.append(bar->tabText(index).simplified());
        }
        return texts.join(" | ");
    }

private slots:
    void initTestCase() {
        isolate();
        m_project.commit(
            plainProject() + fareOf("km * 2")
                + junit4("FareTest", "@Test public void prices() { Fare.of(3); Fare.of(1); }"),
            "Start");
        review::trust::grant(git::Repository(m_project.path()));
        m_project.git({"branch", "base"});
        m_project.git({"checkout", "--quiet", "-b", "topic"});
        m_project.commit(fareOf("km - 2"), "Tidy & sweep");
        m_project.commit(fareOf("-2 + km"), "Reorder");
    }

    void theCommitListShowsWhatIsPrepared() {
        const Workbench bench(m_project.options("base"));
        bench.waitForAnalysis();
        bench.press(Qt::CTRL | Qt::Key_L);
        bench.type("Reorder");
        const QAbstractItemModel* commits = bench.part<QTableView>("commits")->model();
        QTRY_COMPARE(commits->rowCount(), 1);
        QCOMPARE(commits->index(0, 4).data().toString(), "");
        bench.click("prepareChoice");
        QTRY_COMPARE_WITH_TIMEOUT(commits->index(0, 4).data().toString(), "ready offline",
                                  analysisTimeout);
    }

    void theQueueAnalysesEachCommitAndNamesTheCause() {
        const Workbench bench(branch());
        bench.waitForAnalysis();
        QTRY_COMPARE_WITH_TIMEOUT(tabsOf(bench), "● Whole branch | ● Tidy && sweep | ✓ Reorder",
                                  analysisTimeout);
        VERIFY_HAS(bench.rows("outline").value(1),
                   "caused by " + m_project.git({"rev-parse", "--short=7", "topic^"}));

        bench.click("nextCommit");
        bench.waitForAnalysis();
        VERIFY_HAS(bench.source(), "+return km - 2;");
        bench.press(Qt::Key_H);
        bench.type("return >= 0");
        bench.press(Qt::Key_Return);
        QTRY_VERIFY(bench.titles("invariants").contains("Pin to a note"));
        bench.clickRow("invariants", "Pin to a note");
        bench.type("Negative");
        QTRY_COMPARE(bench.text("noteStatus"), "saved");
        bench.press(Qt::Key_Escape);

        bench.clickTab("stackTabs", 0);
        bench.waitForAnalysis();
        VERIFY_HAS(bench.rows("outline").value(1), "caused by");
        QTRY_COMPARE(bench.titles("notes"), QStringList{"Negative"});
    }

    void theRoundIsFinishedWithADecisionAndACommand() {
        const Workbench bench(branch());
        bench.waitForAnalysis();
        QVERIFY(!bench.shows("description"));
        bench.press(Qt::Key_D);
        bench.type("<b>Only tidies</b>");
        bench.press(Qt::CTRL | Qt::Key_E);
        bench.click("github");
        bench.click("request-changes");
        QTRY_VERIFY(bench.text("exportPreview").contains("REQUEST_CHANGES"));
        VERIFY_HAS(bench.text("exportPreview"), "Negative");
        bench.click("saveExport");
        bench.answerFileDialog(m_project.scratch("round.json"));
        VERIFY_HAS(bench.text("postingCommand"), "--input " + m_project.scratch("round.json"));
        QTRY_VERIFY(bench.rows("notes").first().contains("exported"));
    }

    void theSecondRoundOpensOnTheFix() {
        m_project.write(fareOf("2 * km"));
        m_project.git({"commit", "--quiet", "--all", "--amend", "--no-edit"});
        const Workbench bench(branch());
        bench.waitForAnalysis();
        QCOMPARE(bench.text("sourceSubject"), "Since the last review");
        VERIFY_HAS(bench.source(), "+return 2 * km;");
        VERIFY_HAS(bench.titles("outline").value(1), "0 new, 1 fixed, 0 remaining");
        QTRY_COMPARE(bench.text("description"), "<b>Only tidies</b>");

        bench.clickTab("evidenceTabs", views::EvidencePane::NotesPage);
        QTRY_VERIFY(bench.rows("notes").first().contains("Checked again: holds in all 2 calls"));
        bench.press(Qt::CTRL | Qt::Key_E);
        QTRY_VERIFY(bench.text("exportPreview").contains("No difference observed"));
        QVERIFY(!bench.text("exportPreview").contains("Negative"));
        bench.click("repeatNotes");
        QTRY_VERIFY(bench.text("exportPreview").contains("Negative"));
        bench.click("closeExport");
        bench.clickRow("notes", "Negative");
        bench.click("noteResolved");
        VERIFY_HAS(bench.rows("notes").first(), "resolved");
    }

    void personalSettingsAreSavedOnlyIfValid() {
        const Workbench bench(m_project.options("base"));
        bench.waitForAnalysis();
        for (QAction* action : bench.window.findChildren<QMenu*>().first()->actions()) {
            if (action->text().startsWith("Your settings")) {
                action->trigger();
            }
        }
        const QString file = review::personalFileOf(git::Repository(m_project.path()));
        bench.part<QPlainTextEdit>("personalText")->setPlainText("[tests]\ninclud = 'FareTest'");
        bench.click("savePersonal");
        VERIFY_HAS(bench.text("personalProblem"), "Did you mean “include”");
        QVERIFY(!QFile::exists(file));
        bench.part<QPlainTextEdit>("personalText")->setPlainText("[tests]\ninclude = 'FareTest'");
        bench.click("savePersonal");
        bench.waitForAnalysis();
        VERIFY_HAS(bench.titles("limits").join(' '), "your own settings choose");
    }
};

QTEST_MAIN(BranchTest)
#include "branch_test.moc"
