#include "core/review/review.h"
#include "tests/support/project.h"
#include "tests/support/reports.h"

#include <QFile>

using namespace invar;
using namespace invar::testing;
using namespace std::chrono_literals;

/// A suite is long here because one test waits for a file, and so no test depends on a speed.
class LongSuitesTest : public QObject {
    Q_OBJECT

    /// The sandbox hides /tmp from the tests, and the build may lie there too.
    QTemporaryDir m_gates{"/var/tmp/invar-gates-XXXXXX"};
    std::unique_ptr<Project> m_project;

    QString gate() const { return m_gates.filePath("open"); }
    void openGate() const { QVERIFY(QFile(gate()).open(QIODevice::WriteOnly)); }

    static Files counterOf(int step) {
        return source("Counter", QString("static int next(int n) { return n + %1; }").arg(step)
                                     + "static int unused() { return " + QString::number(step)
                                     + "; }");
    }

    /// Returns how many tests the suites ran.
    static int analyseCounting(const review::Options& options, Report& report,
                               int cancelAfter = 0) {
        int tests = 0;
        run::Job job([&](const run::Progress& progress) {
            tests = progress.stage == "Running both suites" ? progress.tests : tests;
            if (cancelAfter > 0 && tests >= cancelAfter) {
                job.cancel();
            }
        });
        try {
            report = review::Review(options).analyse(job);
        } catch (const Cancelled&) {
            report = {};
        }
        return tests;
    }

private slots:
    void initTestCase() { isolate(); }

    void init() {
        QFile::remove(gate());
        m_project = std::make_unique<Project>();
        const QString waits = QString(R"(
            @Test public void a() { Other.same(1); }
            @Test public void b() throws Exception {
                while (!new java.io.File("%1").exists()) { Thread.sleep(20); }
            })")
                                  .arg(gate());
        const QString ordered =
            "@FixMethodOrder(org.junit.runners.MethodSorters.NAME_ASCENDING) public class";
        Files slow = junit4("ASlowTest", waits);
        slow.first().replace("public class", ordered);
        m_project->commit(plainProject() + counterOf(1) + slow
                          + source("Other", "static int same(int n) { return n; }")
                          + junit4("OtherTest", "@Test public void same() { Other.same(2); }")
                          + junit4("ZebraTest", "@Test public void counts() { Counter.next(1); }"));
        m_project->commit(counterOf(2));
    }

    void theLikeliestTestsGiveResultsWhileTheSuitesRun() {
        review::Options options = m_project->options();
        options.patience = 0s;
        Report early;
        run::Job job;
        const Report whole = review::Review(options).analyse(job, [&](const Report& report) {
            early = report;
            openGate();
        });
        QCOMPARE(testRows(early), QStringList{"ZebraTest#counts both passed passed"});
        QCOMPARE(early.extent.classesLeft, (QStringList{"app.ASlowTest", "app.OtherTest"}));
        QCOMPARE(divergingMethods(early), QStringList{"Counter.next"});
        QCOMPARE(early.findings.size(), 1);
        QVERIFY(whole.isComplete());
        QCOMPARE(whole.tests.size(), 4);
        QVERIFY(std::ranges::count(whole.findings, Rule::NeverExecuted, &Finding::rule) == 1);
    }

    void whatTheTestsShowDoesNotWaitForProofs() {
        openGate();
        review::Options options = m_project->options();
        options.proving.isForAll = true;
        Report early;
        run::Job job;
        review::Review(options).analyse(job, [&](const Report& report) { early = report; });
        QCOMPARE(early.tests.size(), 4);
        QCOMPARE(early.verdict, Verdict::BehaviourChanged);
    }

    void amongVeryManyCallsTheTestThatDiffersIsKept() {
        QString tests;
        for (int index = 0; index < 15; ++index) {
            tests += QString("@Test public void t%1() { for (int n = 1; n < 900; n++) "
                             "Sign.abs(%1000 + n); }")
                         .replace("%1", QString::number(index + 1));
        }
        tests += "@Test public void z() { for (int n = -1; n < 950; n++) Sign.abs(n); }";
        const Project project;
        project.commit(plainProject() + junit4("SignTest", tests)
                       + source("Sign", "static int abs(int n) { return Math.abs(n); }"));
        project.commit(source("Sign", "static int abs(int n) { return n; }"));
        const Report report = project.review();
        VERIFY_HAS(report.limits.join('\n'), "only some of the tests in Sign.abs.");
        VERIFY_HAS(changesOf(report, "Sign.abs", Mode::Source).join('\n'), "return >= 0 -> ");
    }

    void aCancelledRunGoesOnWithTheNextTest() {
        Report report;
        QCOMPARE(analyseCounting(m_project->options(), report, 2), 2);
        QVERIFY(!report.wasAnalysed());
        openGate();
        QCOMPARE(analyseCounting(m_project->options(), report), 6);
        QCOMPARE(testRows(report).filter("both passed passed").size(), 4);
        QCOMPARE(divergingMethods(report), QStringList{"Counter.next"});
        QCOMPARE(
            report.calls.callsOf(report.calls.indexOf("app.Other.same(int)"), Direction::Callers)
                .size(),
            2);
    }

    void aBudgetGivesWhatItReachedAndIsContinued() {
        review::Options options = m_project->options();
        Report report;
        // On a slow machine it takes several, each of which goes on from the last.
        for (options.budget = 8s; report.tests.size() < 2 && options.budget < 200s;
             *options.budget *= 2) {
            report = analyse(options);
        }
        QCOMPARE(testRows(report), (QStringList{"ASlowTest#a both passed passed",
                                                "ZebraTest#counts both passed passed"}));
        QCOMPARE(divergingMethods(report), QStringList{"Counter.next"});
        VERIFY_HAS(report.limits.first(), "not to their end: app.ASlowTest, app.OtherTest.");

        openGate();
        QCOMPARE(analyseCounting(m_project->options(), report), 4);
        QVERIFY(report.isComplete());
        QCOMPARE(report.tests.size(), 4);
    }
};

QTEST_GUILESS_MAIN(LongSuitesTest)
#include "long_suites_test.moc"
