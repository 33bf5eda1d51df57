#include "core/run/files.h"
#include "core/run/sandbox.h"
#include "tests/support/program.h"
#include "tests/support/reports.h"

#include <QDirIterator>
#include <QJsonObject>
#include <QTcpServer>

#include <csignal>

using namespace invar;
using namespace invar::testing;

namespace {

Files counterOf(int step) {
    return source("Counter", QString("static int next(int n) { return n + %1; }").arg(step));
}

QStringList analysisOf(const Project& project, const QString& cache = "cache") {
    return {"analyze",       "-C",          project.path(),        "--trust",
            "--format=json", "--cache-dir", project.scratch(cache)};
}

/// The command lines that hold the text.
QStringList processesWith(const QString& text) {
    QStringList found;
    for (const QString& id : QDir("/proc").entryList({"[0-9]*"})) {
        QFile file("/proc/" + id + "/cmdline");
        if (const QString line =
                file.open(QIODevice::ReadOnly) ? file.readAll().replace('\0', ' ') : "";
            line.contains(text)) {
            found.append(line);
        }
    }
    return found;
}

void signalProcessesWith(const QString& text, int number) {
    for (const QString& id : QDir("/proc").entryList({"[0-9]*"})) {
        QFile file("/proc/" + id + "/cmdline");
        if (file.open(QIODevice::ReadOnly) && file.readAll().contains(text.toUtf8())) {
            kill(id.toInt(), number);
        }
    }
}

QStringList filesNamed(const QString& folder, const QStringList& patterns) {
    QStringList paths;
    QDirIterator files(folder, patterns, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
    while (files.hasNext()) {
        paths.append(files.next());
    }
    return paths;
}

} // namespace

class SafetyTest : public QObject {
    Q_OBJECT

    Project m_project;
    QString m_fingerprint;
    /// Made without a cache.
    QString m_rightReport;

private slots:
    void initTestCase() {
        isolate();
        // The test fails if it finds what an earlier run wrote, where the sandbox keeps runs apart.
        const QString writes = run::sandbox::whyUnavailable().isEmpty()
                                   ? "assertTrue(new java.io.File(\"left\").createNewFile());"
                                   : "";
        const QString test =
            "@Test public void counts() throws Exception { Counter.next(%1); " + writes + " }";
        m_project.commit(plainProject() + counterOf(0) + junit4("CounterTest", test.arg(1)));
        m_project.commit(counterOf(1));
        m_project.commit(counterOf(2) + junit4("CounterTest", test.arg(2)));
        m_fingerprint = m_project.fingerprint();
        m_rightReport = invarRun(analysisOf(m_project) << "--no-cache").out;
        VERIFY_HAS(m_rightReport, "Counter.next: 2 became 3");
        QVERIFY(!m_rightReport.contains("failed"));
    }

    void cleanup() { QCOMPARE(m_project.fingerprint(), m_fingerprint); }

    void theNextCommitReusesASideAndReportsTheSame() {
        invarRun(analysisOf(m_project) << "HEAD^");
        QCOMPARE(invarRun(analysisOf(m_project)).out, m_rightReport);
        const Reply cache =
            invarRun({"cache", "--format=json", "--cache-dir", m_project.scratch("cache")});
        QCOMPARE(cache.json()["kinds"]["builds"]["entries"].toInt(), 3);
    }

    void damagedEntriesAreMadeAgain() {
        const QStringList victims =
            filesNamed(m_project.scratch("cache"), {"Counter.class", "*.zst"});
        QVERIFY(victims.size() > 3);
        for (const QString& path : victims) {
            run::writeFile(path, run::readFile(path).chopped(9));
        }
        QCOMPARE(invarRun(analysisOf(m_project)).out, m_rightReport);
    }

    void theCacheCanBeLimitedAndCleared() {
        const auto cache = [&](const QStringList& action) {
            return invarRun(
                QStringList{"cache", "--format=json", "--cache-dir", m_project.scratch("cache")}
                + action);
        };
        m_project.write({{"../cache/notes/of a user", "x"}});
        QVERIFY(cache({}).json()["bytes"].toInt() > 8192);
        QVERIFY(cache({"limit", "8k"}).json()["bytes"].toInt() <= 8192);
        QCOMPARE(cache({"limit", "lots"}).status, 2);
        const QJsonDocument cleared = cache({"clear"}).json();
        QCOMPARE(cleared["kinds"].toObject(), QJsonObject());
        QCOMPARE(cleared["limit"].toInt(), 8192);
        QVERIFY(QFile::exists(m_project.scratch("cache/notes/of a user")));
    }

    void twoAnalysesAtOnceAgreeThoughEachTrimsTheCache() {
        invarRun({"cache", "limit", "1k", "--cache-dir", m_project.scratch("shared")});
        QProcess other;
        startInvar(other, analysisOf(m_project, "shared") << "--common-tests");
        QCOMPARE(invarRun(analysisOf(m_project, "shared")).out, m_rightReport);
        QCOMPARE(awaitReply(other).out, m_rightReport);
    }

    void killedAtAnyStageItLeavesNoProcessAndNoHarm() {
        constexpr int patience = 120'000;
        const QString cache = m_project.scratch("killed");
        for (const char* stage : {"/builds/", "/unfinished/", "/adapted-tests/", "hashCode=0"}) {
            QProcess invar;
            startInvar(invar, analysisOf(m_project, "killed"));
            const auto isAtStage = [&] { return !processesWith(cache).filter(stage).isEmpty(); };
            QVERIFY2(QTest::qWaitFor(isAtStage, patience), stage);
            invar.kill();
            invar.waitForFinished();
            QTRY_COMPARE(processesWith(cache), QStringList());
        }
        QCOMPARE(invarRun(analysisOf(m_project, "killed")).out, m_rightReport);
    }

    void aSleepOfTheMachineIsNoTimeOut() {
        const Project project;
        project.commit(plainProject() + counterOf(0) + junit4("CounterTest", R"(
            @Test public void waits() throws Exception { for (int i = 0; i < 15; i++) { Thread.sleep(100); } })"));
        const QString cache = project.scratch("cache");
        const auto isWithinTest = [&] {
            const QStringList journals = filesNamed(cache, {"journal"});
            return !journals.isEmpty() && run::readFile(journals.first()).contains("start\t");
        };
        QProcess invar;
        startInvar(invar, analysisOf(project) << "--test-timeout=5");
        QVERIFY(QTest::qWaitFor(isWithinTest, 120'000));
        signalProcessesWith(cache, SIGSTOP);
        QTest::qSleep(5500);
        signalProcessesWith(cache, SIGCONT);
        QCOMPARE(awaitReply(invar).json()["tests"][0]["on_new"].toString(), "passed");
    }

    void aFullDiskIsNamedAndSpoilsNothing() {
        if (!run::sandbox::whyUnavailable().isEmpty()) {
            QSKIP("It takes bubblewrap to make a small disk.");
        }
        const QString disk = m_project.scratch("small");
        run::createFolder(disk);
        // The disk fills up once the tests have begun.
        const QString script = R"(("$@" >/dev/null; touch "$0.done") &
            until ls "$0"/unfinished/*/*/plan || [ -e "$0.done" ]; do sleep 0.02; done >/dev/null 2>&1
            cat /dev/zero >"$0/filler" 2>/dev/null
            wait
            rm "$0/filler"
            "$@" 2>/dev/null)";
        QProcess shell;
        shell.start("bwrap", QStringList{"--dev-bind", "/", "/", "--size", "16000000", "--tmpfs",
                                         disk, "sh", "-c", script, disk, invarProgram()}
                                 + analysisOf(m_project, "small"));
        const Reply reply = awaitReply(shell);
        VERIFY_HAS(reply.err.simplified(), "is full");
        QCOMPARE(reply.out, m_rightReport);
    }

    void aTestCanNeitherWriteOutsideNorReachTheHost() {
        if (!run::sandbox::whyUnavailable().isEmpty()) {
            QSKIP("bubblewrap does not work on this machine");
        }
        QTcpServer listener;
        QVERIFY(listener.listen(QHostAddress::LocalHost));
        // Unlike /tmp, this folder is there within the sandbox.
        const QTemporaryDir outside(QCoreApplication::applicationDirPath() + "/outside");
        const QString tests = R"(
            @Test public void writesInside() throws Exception { new java.io.FileWriter("file").close(); }
            @Test public void writesOutside() throws Exception { new java.io.FileWriter("%1").close(); }
            @Test public void reachesItself() throws Exception {
                new java.net.Socket("127.0.0.1", new java.net.ServerSocket(0).getLocalPort()).close(); }
            @Test public void reachesTheHost() throws Exception { new java.net.Socket("127.0.0.1", %2).close(); })";
        const Report report = reviewOf(
            counterOf(0)
                + junit4("BoxTest", tests.arg(outside.filePath("file")).arg(listener.serverPort())),
            counterOf(1));
        QCOMPARE(testRows(report), QStringList({"BoxTest#reachesItself both passed passed",
                                                "BoxTest#reachesTheHost both failed failed",
                                                "BoxTest#writesInside both passed passed",
                                                "BoxTest#writesOutside both failed failed"}));
        QVERIFY(!QFile::exists(outside.filePath("file")));
        QVERIFY(!listener.waitForNewConnection(0));
    }

    void testsThatForkFloodOrExhaustMemoryCostOnlyThemselves() {
        const QString duration = "600." + QString::number(QCoreApplication::applicationPid());
        const QString tests = R"(static List<long[]> kept = new ArrayList<>();
            @Test public void a() throws Exception { new ProcessBuilder("setsid", "sleep", "%1").inheritIO().start(); }
            @Test public void b() { for (int i = 0; i < 20000; i++) System.out.println(new char[5000]); }
            @Test public void c() { while (true) kept.add(new long[100]); }
            @Test public void d() { kept.add(new long[2_000_000]); assertEquals(1, Counter.next(1)); }
            @Test public void e() { kept.add(new long[5_000_000]); }
            @Test public void f() { kept.add(new long[5_000_000]); })";
        Files sorted = junit4("WildTest", tests.arg(duration));
        sorted.first().replace(
            "public class",
            "@FixMethodOrder(org.junit.runners.MethodSorters.NAME_ASCENDING) public class");
        const Report report =
            reviewOf(plainProject("jvm_args = '-Xmx96m'") + counterOf(0) + sorted, counterOf(1));
        QCOMPARE(problemsOf(report), "");
        // Whether JUnit has room left to report the failure is chance.
        QCOMPARE(testRows(report).replaceInStrings("crashed", "failed"),
                 QStringList({"WildTest#a both passed passed", "WildTest#b both passed passed",
                              "WildTest#c both failed failed", "WildTest#d both passed failed",
                              "WildTest#e both passed passed", "WildTest#f both passed passed"}));
        QCOMPARE(processesWith("sleep " + duration), QStringList());
    }

    void nothingOfTheRepositoryRunsWithoutTrust() {
        const Project project;
        const QString witness = project.scratch("ran");
        project.commit(
            counterOf(0)
            + Files{{".invar.toml", "setup = 'touch " + witness + "'\njava.sources = 'src'"}});
        const Reply refusal = invarRun({"analyze", "-C", project.path()});
        VERIFY_HAS(refusal.err.simplified(), "a set-up command in .invar.toml");
        invarRun({"doctor", "-C", project.path()});
        QVERIFY(!QFile::exists(witness));
        invarRun(analysisOf(project));
        QVERIFY(QFile::exists(witness));
    }
};

QTEST_GUILESS_MAIN(SafetyTest)
#include "safety_test.moc"
#include <csignal>
