#include "core/run/process.h"
#include "tests/support/history.h"
#include "tests/support/program.h"
#include "tests/support/python.h"
#include "tests/support/reports.h"

#include <QDir>

#include <csignal>

using namespace invar;
using namespace invar::testing;

/// It runs within tests/support/one-node-slurm.
class SlurmTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 120'000;

    Project m_project;
    QStringList m_commits;

    static QStringList callOf(const Project& project, const QString& cache,
                              const QStringList& arguments) {
        return arguments + QStringList{"-C",          project.path(),
                                       "--trust",     "--format=json",
                                       "--cache-dir", project.scratch(cache)};
    }

    static QString outputOf(const QString& program, const QStringList& arguments) {
        return run::execute({program, arguments}, run::Job()).output.trimmed();
    }

    static QString jobs(const QString& states) {
        return outputOf("squeue", {"--noheader", "--array", "--format=%i", "--states=" + states});
    }

    static bool killAWorker() {
        return run::execute({"pkill", {"-KILL", "--newest", "--full", "^[^ ]*/invar work "}},
                            run::Job())
            .succeeded();
    }

private slots:
    void initTestCase() {
        isolate();
        m_commits = commitFareHistory(m_project);
    }

    void aHistoryEqualsTheLocalOneThoughAWorkerIsKilled() {
        const QStringList history{"history", m_commits.first() + "..HEAD", "--methods=fare$"};
        QProcess process;
        startInvar(process, callOf(m_project, "shared", history + QStringList{"--executor=slurm"}));
        QTRY_VERIFY_WITH_TIMEOUT(QDir(m_project.scratch("shared/unfinished")).exists(), patience);
        QVERIFY(QTest::qWaitFor(killAWorker, patience));
        const Reply spread = awaitReply(process);
        QVERIFY2(spread.status == 0, qPrintable(spread.err));
        QVERIFY(!jobs("FAILED").isEmpty());
        QVERIFY2(!spread.err.contains("Comparing invariants"), qPrintable(spread.err));
        QCOMPARE(spread.out, invarRun(callOf(m_project, "own", history)).out);
    }

    void anAnalysisEqualsTheLocalOne() {
        const QStringList analyze{"analyze", m_commits[4], "--complete"};
        const Reply spread = invarRun(
            callOf(m_project, "shared", analyze + QStringList{"--executor=slurm", "--shares=2"}));
        QCOMPARE(spread.json()["verdict"], "behaviour-changed");
        QCOMPARE(QDir(m_project.scratch("shared/shares"))
                     .entryList(QDir::Dirs | QDir::NoDotAndDotDot)
                     .size(),
                 2);
        QCOMPARE(spread.out, invarRun(callOf(m_project, "own", analyze)).out);
    }

    void cancellingCancelsTheJobs() {
        const Project project;
        project.commit(pythonProject()
                       + module("test_a.py", "import time\ndef test_a(): time.sleep(100)\n"));
        project.commit(module("a.py", "A = 1\n"));
        QProcess process;
        startInvar(process, callOf(project, "shared", {"history", "HEAD", "--executor=slurm"}));
        QTRY_VERIFY_WITH_TIMEOUT(!jobs("RUNNING").isEmpty(), patience);
        kill(static_cast<pid_t>(process.processId()), SIGINT);
        QCOMPARE_NE(awaitReply(process).status, 0);
        QTRY_COMPARE_WITH_TIMEOUT(jobs("PENDING,RUNNING"), "", 10'000);
        QVERIFY(!jobs("CANCELLED").isEmpty());
    }

    void jobsThatSlurmRefusesAreAnError() {
        const Reply reply =
            invarRun(callOf(m_project, "shared", {"history", "HEAD", "--executor=slurm"}),
                     {{"SBATCH_PARTITION", "absent"}});
        QCOMPARE(reply.status, 3);
        VERIFY_HAS(reply.out + reply.err, "Slurm did not take the jobs.");
    }
};

QTEST_GUILESS_MAIN(SlurmTest)
#include "slurm_test.moc"
