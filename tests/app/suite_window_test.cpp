#include "core/review/trust.h"
#include "tests/support/history.h"
#include "tests/support/reports.h"
#include "tests/support/workbench.h"
#include "views/suite/timeline_chart.h"

#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QMenuBar>

using namespace invar;
using namespace invar::testing;

/// Selection, minimisation and history in the workbench.
class SuiteWindowTest : public QObject {
    Q_OBJECT

    Project m_project;
    QStringList m_commits;

    static void trigger(const Workbench& bench, const QString& text) {
        const QList<QAction*> actions = bench.window.findChild<QMenuBar*>()->actions();
        for (const QAction* menu : actions) {
            for (QAction* action : menu->menu()->actions()) {
                if (action->text() == text) {
                    action->trigger();
                }
            }
        }
    }

private slots:
    void initTestCase() {
        isolate();
        m_commits = commitFareHistory(m_project);
        review::trust::grant(git::Repository(m_project.path()));
    }

    /// Lets the coroutines of a closed window end.
    void cleanup() { QTest::qWait(20); }

    void theSelectedTestsComeWithReasonsAndACommand() {
        const Workbench bench(m_project.options());
        bench.waitForAnalysis();
        bench.press(Qt::Key_T);
        QTRY_COMPARE_WITH_TIMEOUT(bench.text("subsetSummary").section('.', 0, 0),
                                  "The change can affect 1 of 4 tests", analysisTimeout);
        VERIFY_HAS(bench.rows("subset").last(), "It is new.");
        bench.click("copy-pytest");
        QCOMPARE(QApplication::clipboard()->text(), "python -m pytest test_fares.py::test_far");
    }

    void aSuiteIsMinimisedOnceItsCriteriaAreValid() {
        const Workbench bench(m_project.options());
        bench.waitForAnalysis();
        trigger(bench, "Minimise the suite…");
        bench.part<QComboBox>("preferences")->setCurrentText("speed");
        bench.click("minimize");
        VERIFY_HAS(bench.text("taskProblem"), "“speed” is no preference");
        bench.part<QComboBox>("preferences")->setCurrentText("tests");
        bench.click("minimize");
        QTRY_VERIFY_WITH_TIMEOUT(bench.text("subsetSummary").contains("proved optimal"),
                                 analysisTimeout);
        QCOMPARE(bench.titles("subset"), QStringList({"test_fares.py", "test_short"}));
        QVERIFY(!bench.shows("taskProblem"));
    }

    void aClickOnTheTimelineOpensThatCommit() {
        const Workbench bench(m_project.options(m_commits[4]));
        bench.waitForAnalysis();
        bench.press(Qt::Key_L);
        QCOMPARE(bench.text("historyRange"), m_commits[0].left(7) + ".." + m_commits[4].left(7));
        bench.click("analyseHistory");
        QTRY_VERIFY_WITH_TIMEOUT(bench.shows("timeline"), analysisTimeout);
        VERIFY_HAS(bench.rows("milestones")[1], "skipped");
        VERIFY_HAS(bench.rows("milestones")[3], "behaviour changed, and no test did");

        bench.part<QLineEdit>("predicate")->setText("return >= 0");
        bench.click("findFirstBreak");
        QTRY_VERIFY_WITH_TIMEOUT(
            bench.text("historySummary").contains("It first fails at " + m_commits[4].left(7)),
            analysisTimeout);

        auto* chart = bench.part<views::TimelineChart>("timeline");
        QTest::mouseClick(chart->viewport(), Qt::LeftButton, {}, chart->placeOf(0));
        QTRY_COMPARE(bench.window.windowTitle().contains(m_commits[1].left(7)), true);
    }
};

QTEST_MAIN(SuiteWindowTest)
#include "suite_window_test.moc"
