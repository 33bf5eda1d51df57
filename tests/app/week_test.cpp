#include "core/model/json.h"
#include "core/run/disk.h"
#include "core/run/files.h"
#include "core/run/process.h"
#include "core/run/sandbox.h"
#include "tests/support/program.h"
#include "tests/support/reports.h"

#include <QDir>

using namespace invar;
using namespace invar::testing;

namespace {

/// Only the fifth commit changes what a caller gets.
Files fareOf(const QString& price, const QString& more = {}) {
    return source("Fare", "static int of(int km) {\nreturn " + price + ";\n}\n\n\n" + more);
}

QStringList fieldOf(const QJsonValue& array, const QString& field) {
    return json::fromArray(array, [&](const QJsonObject& item) { return item[field].toString(); });
}

QJsonObject findingOf(const QJsonDocument& report, const QString& rule) {
    return report["findings"][fieldOf(report["findings"], "rule").indexOf(rule)].toObject();
}

} // namespace

/// A reviewer's week on the command line. Each test is a day, and builds on those before.
class WeekTest : public QObject {
    Q_OBJECT

    Project m_project;
    const QString m_branch = "base...topic";
    const QString m_spare = "static int spare() { return 0; }";
    QString m_culprit;
    QString m_firstHead;

    QStringList callOf(const QStringList& arguments) const {
        return arguments
               + QStringList{"-C", m_project.path(), "--trust", "--cache-dir",
                             m_project.scratch("cache")};
    }

    /// In a network namespace of its own, which has nothing but a loopback.
    Reply onTheTrain(const QStringList& arguments) const {
        QProcess process;
        process.start("bwrap", QStringList{"--dev-bind", "/", "/", "--unshare-net", invarProgram(),
                                           "--offline"}
                                   + callOf(arguments));
        return awaitReply(process);
    }

    /// A library that exists only in a repository of this test. Maven's own files are shared.
    Files pomWithLibrary() const {
        const QString folder = m_project.scratch("remote/invalid/rates/1");
        const QString work = m_project.scratch("library");
        run::writeFile(
            work + "/Rates.java",
            "package rates; public class Rates { public static int perKm() { return 2; } }");
        run::writeFile(folder + "/rates-1.pom",
                       "<project><modelVersion>4.0.0</modelVersion><groupId>invalid</groupId>"
                       "<artifactId>rates</artifactId><version>1</version></project>");
        run::execute({"javac", {"-d", ".", "Rates.java"}, work}, run::Job());
        run::execute({"jar", {"cf", folder + "/rates-1.jar", "rates"}, work}, run::Job());
        const QString local = m_project.scratch("repository");
        run::createFolder(local);
        for (const QFileInfo& group : QDir(QDir::homePath() + "/.m2/repository")
                                          .entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            QFile::link(group.filePath(), local + '/' + group.fileName());
        }
        const QString more =
            QString(R"(<dependency><groupId>invalid</groupId><artifactId>rates</artifactId>
            <version>1</version></dependency></dependencies>
            <repositories><repository><id>own</id><url>file://%1</url></repository></repositories>)")
                .arg(m_project.scratch("remote"));
        return {{"pom.xml", pom().replace("</dependencies>", more)},
                {".mvn/maven.config", "-Dmaven.repo.local=" + local}};
    }

private slots:
    void initTestCase() {
        isolate();
        if (!run::sandbox::whyUnavailable().isEmpty()) {
            QSKIP("No network namespace can be made here.");
        }
        const Files library = pomWithLibrary();
        m_project.commit(library + fareOf("km * 2")
                             + junit4("FareTest", "@Test public void prices() { Fare.of(3); }"),
                         "Start");
        m_project.git({"branch", "base"});
        m_project.git({"checkout", "--quiet", "-b", "topic"});
        m_project.commit({{"README", "Fares\n"}}, "Describe the project");
        m_project.commit(fareOf("km * rates.Rates.perKm()"), "Take the rate from the library");
        m_project.commit(junit4("FarTest", "@Test public void far() { Fare.of(90); }"),
                         "Test a long ride");
        m_project.commit(fareOf("km * rates.Rates.perKm()", m_spare), "Add a spare");
        m_culprit = m_project.commit(fareOf("km + rates.Rates.perKm()", m_spare), "Tidy up");
        m_firstHead =
            m_project.commit(fareOf("rates.Rates.perKm() + km", m_spare), "Put the rate first");
    }

    void mondayPreparesTheBranch() {
        const Reply unprepared = onTheTrain({"analyze", m_branch});
        QCOMPARE(unprepared.status, 3);
        VERIFY_HAS(unprepared.out, "“invar prepare” fetches");
        const Reply prepared = invarRun(callOf({"prepare", m_branch}));
        QVERIFY2(prepared.status == 0, qPrintable(prepared.out + prepared.err));
        QCOMPARE(prepared.out.count("✓"), 7);
        run::removeFolder(m_project.scratch("remote"));
    }

    void tuesdayReviewsEachCommitOffline() {
        const QJsonDocument report =
            onTheTrain({"analyze", m_branch, "--each-commit", "--format=json"}).json();
        const QString same = "no-difference-observed";
        QCOMPARE(fieldOf(report["steps"], "verdict"),
                 (QStringList{same, same, same, "not-exercised", "behaviour-changed", same}));
        // The last commit edits the method too.
        QCOMPARE(findingOf(report, "divergence")["commit"].toString(), m_culprit);
        QCOMPARE(findingOf(report, "never-executed")["commit"].toString(),
                 m_project.git({"rev-parse", "topic~2"}));
        QVERIFY(report["since"].isNull());
    }

    void wednesdayWritesNotesAndExports() {
        QCOMPARE(onTheTrain({"notes", m_culprit, "--add", "This adds", "--at", "Fare.java:3",
                             "--blocking"})
                     .status,
                 0);
        QCOMPARE(
            onTheTrain({"notes", m_branch, "--add", "Unused?", "--at", "./app/Fare.java:7"}).status,
            0);
        QCOMPARE(onTheTrain({"notes", m_branch, "--add", "Lost?", "--at", "Fare.java:70"}).status,
                 2);
        const QString file = m_project.scratch("review.json");
        const Reply exported = onTheTrain(
            {"export", m_branch, "--format=github", "--summary", "One bug", "--output", file});
        VERIFY_HAS(exported.err, "gh api --method POST");
        const QJsonDocument review = run::readJson(file);
        QCOMPARE(review["commit_id"].toString(), m_firstHead);
        QCOMPARE(review["event"].toString(), "REQUEST_CHANGES");
        QCOMPARE(fieldOf(review["comments"], "body"), QStringList{"Unused?"});
        VERIFY_HAS(review["body"].toString(), "One bug");
        // The next commit replaced its line.
        VERIFY_HAS(review["body"].toString(), "This adds");
    }

    void thursdayBringsARebaseWithOneFix() {
        m_project.git({"checkout", "--quiet", "base"});
        Files theirs = fareOf("km * 2") + source("Other", "");
        theirs.first().prepend("// Work of others\n\n");
        m_project.commit(theirs, "Work of others");
        m_project.git({"checkout", "--quiet", "topic"});
        m_project.git({"rebase", "--quiet", "base"});
        Files fixed = fareOf("rates.Rates.perKm() * km", m_spare);
        fixed.first().prepend("// Work of others\n\n");
        m_project.write(fixed);
        m_project.git({"commit", "--quiet", "--all", "--amend", "--no-edit"});
        QFile::remove(m_project.path() + "/.git/ORIG_HEAD");
        m_project.git({"reflog", "expire", "--expire=now", "--all"});
        m_project.git({"gc", "--quiet", "--prune=now"});
        QVERIFY_THROWS_EXCEPTION(Failure, m_project.git({"cat-file", "-e", m_firstHead}));
        QCOMPARE(onTheTrain({"cache", "clear"}).status, 0);
    }

    void fridayShowsExactlyTheFixAndLosesNoNote() {
        const QJsonDocument report = onTheTrain({"analyze", m_branch, "--format=json"}).json();
        const QJsonValue since = report["since"];
        QCOMPARE(since["commit"].toString(), m_firstHead);
        QCOMPARE(fieldOf(since["files"], "new"), QStringList{"src/main/java/app/Fare.java"});
        QCOMPARE(
            QJsonDocument(since["files"][0]["hunks"].toArray()).toJson(QJsonDocument::Compact),
            R"([{"line":5,"new":["return rates.Rates.perKm() * km;"],"old":["return rates.Rates.perKm() + km;"]}])");
        QCOMPARE(fieldOf(since["fixed"], "rule"), QStringList{"divergence"});
        QCOMPARE(fieldOf(report["findings"], "round"), QStringList{"remaining"});

        const QJsonValue notes = onTheTrain({"notes", m_branch, "--format=json"}).json()["notes"];
        QCOMPARE(fieldOf(notes, "text"), (QStringList{"This adds", "Unused?"}));
        QCOMPARE(notes[1]["line"].toInt(), 9);
        onTheTrain({"notes", m_branch, "--resolve", notes[0]["id"].toString().left(8)});
        const Reply second =
            onTheTrain({"export", m_branch, "--format=github", "--decision=approve"});
        QCOMPARE(second.json()["event"].toString(), "APPROVE");
        QVERIFY(!second.out.contains("Unused?") && !second.out.contains("This adds"));
        VERIFY_HAS(onTheTrain({"export", m_branch, "--all-notes"}).out, "Unused?");
    }
};

QTEST_GUILESS_MAIN(WeekTest)
#include "week_test.moc"
