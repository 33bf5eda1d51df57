#include "core/run/cache.h"
#include "core/run/files.h"
#include "core/run/parallel.h"
#include "core/run/sandbox.h"
#include "tests/support/project.h"
#include "tests/support/reports.h"

#include <QProcess>

using namespace invar;

class RunTest : public QObject {
    Q_OBJECT

    static bool isRunning(const QByteArray& processId) {
        QFile status("/proc/" + processId.trimmed() + "/stat");
        return status.open(QIODevice::ReadOnly) && !status.readAll().contains(") Z ");
    }

private slots:
    void initTestCase() { testing::isolate(); }

    void makesAnEntryOnceEvenWhenAskedTwiceAtOnce() {
        const QTemporaryDir root;
        const run::Cache cache(root.path());
        std::atomic<int> made = 0;
        run::forBothSides([&](Side) {
            cache.obtain("kind", "key", run::Job(), [&](const QString&) {
                QTest::qSleep(50);
                ++made;
            });
        });
        QCOMPARE(made.load(), 1);
    }

    void keepsNothingOfAnUnfinishedEntry() {
        const QTemporaryDir root;
        const run::Cache cache(root.path());
        run::writeFile(root.filePath("kind/key/left by a killed run"), "x");
        const QString folder = cache.obtain("kind", "key", run::Job(), [](const QString&) {});
        QVERIFY(!QFile::exists(folder + "/left by a killed run"));

        const auto fail = [](const QString&) { throw Cancelled(); };
        QVERIFY_THROWS_EXCEPTION(Cancelled, cache.obtain("kind", "other", run::Job(), fail));
        QVERIFY(!QFile::exists(root.filePath("kind/other")));
    }

    void trimsTheLeastRecentlyUsedThatNoReviewHolds() {
        const QTemporaryDir root;
        const auto fill = [](const QString& made) {
            run::writeFile(made + "/content", QByteArray(100, 'x'));
        };
        run::writeFile(root.filePath("not/ours/file"), "x");
        run::writeFile(root.filePath("kind/unfinished/invar-entry"), "");
        for (const int hoursOld : {0, 2, 3}) {
            const QString folder =
                run::Cache(root.path()).obtain("kind", QString::number(hoursOld), run::Job(), fill);
            QFile marker(folder + "/invar-entry");
            QVERIFY(marker.open(QIODevice::ReadWrite));
            marker.setFileTime(QDateTime::currentDateTime().addSecs(-3600LL * hoursOld),
                               QFile::FileModificationTime);
        }
        const auto entries = [&] {
            return QDir(root.filePath("kind")).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
        };
        const run::Cache cache(root.path());
        cache.trim(250);
        QCOMPARE(entries(), QStringList({"0", "2"}));
        const run::Cache ofARunningReview(root.path());
        ofARunningReview.obtain("kind", "2", run::Job(), fill);
        cache.trim(0);
        QCOMPARE(entries(), QStringList{"2"});
        QVERIFY(QFile::exists(root.filePath("not/ours/file")));
    }

    void noticesADamagedFile() {
        const QTemporaryDir root;
        const QString path = root.filePath("file");
        const QByteArray content = QByteArray("some text ").repeated(50);
        run::writeCompressed(path, content);
        QCOMPARE(run::readCompressed(path), content);
        const QByteArray packed = run::readFile(path);
        for (const QByteArray& damaged :
             {QByteArray(), packed.chopped(3), QByteArray(packed).replace("some", "sume")}) {
            run::writeFile(path, damaged);
            QVERIFY_THROWS_EXCEPTION(Failure, run::readCompressed(path));
        }
    }

    void cancellingEndsEvenAGrandchildInASessionOfItsOwn() {
        const QTemporaryDir root;
        run::Job job;
        const auto cancelOnceStarted = [&] {
            if (QFileInfo(root.filePath("pid")).size() > 0) {
                job.cancel();
            }
            return true;
        };
        const run::Command command{
            "sh", {"-c", "setsid sleep 600 & echo $! > pid; wait"}, root.path()};
        QVERIFY_THROWS_EXCEPTION(Cancelled, run::execute(command, job, cancelOnceStarted));
        QTRY_VERIFY(!isRunning(run::readFile(root.filePath("pid"))));
    }

    void writesIntoAPipeAndLeavesItOne() {
        const QTemporaryDir folder;
        const QString pipe = folder.filePath("pipe");
        QCOMPARE(QProcess::execute("mkfifo", {pipe}), 0);
        QProcess reader;
        reader.start("cat", {pipe});
        run::writeFile(pipe, "review");
        QVERIFY(!QFileInfo(pipe).isFile());
        QVERIFY(reader.waitForFinished());
        QCOMPARE(reader.readAll(), "review");
    }

    void reportsStatusAndOutput() {
        const run::Exit exit = run::execute(
            {"sh", {"-c", "echo $WORD >&2; exit 4"}, "/", {{"WORD", "hello"}}}, run::Job());
        QCOMPARE(exit.status, 4);
        QCOMPARE(exit.output, "hello\n");
        QVERIFY(!run::execute({"/no/such/program"}, run::Job()).succeeded());
    }

    void sandboxAllowsWritesOnlyWhereTold() {
        if (!run::sandbox::whyUnavailable().isEmpty()) {
            QSKIP("bubblewrap does not work on this machine");
        }
        const QTemporaryDir allowed;
        const QTemporaryDir readable;
        const QStringList script{"-c", R"(touch inside; touch "$0/outside")", readable.path()};
        const run::Command command = run::sandbox::confine({"sh", script, allowed.path()},
                                                           {{readable.path()}, {allowed.path()}});
        const run::Exit exit = run::execute(command, run::Job());
        QVERIFY(QFile::exists(allowed.filePath("inside")));
        QVERIFY(!QFile::exists(readable.filePath("outside")));
        VERIFY_HAS(exit.output, "Read-only file system");
    }
};

QTEST_GUILESS_MAIN(RunTest)
#include "run_test.moc"
