#include "core/run/files.h"
#include "tests/support/program.h"
#include "tests/support/python.h"
#include "tests/support/reports.h"

#include <QJsonArray>
#include <QJsonObject>

using namespace invar;
using namespace invar::testing;

namespace {

Reply analyze(const Project& project, const QStringList& more = {}) {
    return invarRun(QStringList{"analyze", "-C", project.path(), "--trust"} + more);
}

} // namespace

class CliTest : public QObject {
    Q_OBJECT

    const Files m_working = Files{{"pom.xml", pom()}} + source("Meter", "int left() { return 1; }");

private slots:
    void initTestCase() { isolate(); }

    void helpAndVersion() {
        VERIFY_HAS(invarRun({"--help"}).out, "invar analyze [REV]");
        QVERIFY(
            invarRun({"--version"}).out.contains(QRegularExpression(R"(^invar \d+\.\d+\.\d+\n$)")));
    }

    void theManualAndTheCompletionsNameEveryOption() {
        const QString help = invarRun({"--help"}).out;
        const QRegularExpression word(R"(--[a-z-]+|(?<=  invar )[a-z]+)");
        for (const char* file : {"invar.1", "completion/invar.bash", "completion/invar.zsh"}) {
            const QString text = run::readFile(QFINDTESTDATA(QString("../../packaging/") + file))
                                     .replace("\\-", "-");
            for (const QRegularExpressionMatch& match : word.globalMatch(help)) {
                QVERIFY2(text.contains(match.captured()),
                         qPrintable(file + (' ' + match.captured())));
            }
        }
    }

    void speaksTheLanguageOfTheLocale() {
        const auto errorIn = [](const QString& locale) {
            return invarRun({"analize"},
                            {{"LANGUAGE", ""}, {"LC_ALL", ""}, {"LC_MESSAGES", locale}})
                .err;
        };
        VERIFY_HAS(errorIn("de_AT.UTF-8"), "ist kein Befehl");
        VERIFY_HAS(errorIn("zh_CN.UTF-8"), "不是命令");
        VERIFY_HAS(errorIn("fr_FR.UTF-8"), "is not a command");
    }

    void aSavedReviewIsReadWithoutRepositoryOrTools() {
        const QTemporaryDir elsewhere;
        const QString file = elsewhere.filePath("review.invar");
        Reply live;
        {
            const Project project;
            project.commit(
                m_working + junit4("MeterTest", "@Test public void run() { new Meter().left(); }"));
            project.commit(source("Meter", "int left() { return 2; }"));
            live = analyze(project, {"--save", file});
        }
        const QMap<QString, QString> bare{{"PATH", ""}, {"JAVA_HOME", ""}};
        const Reply saved = invarRun({"analyze", file, "--fail-on", "divergence"}, bare);
        QCOMPARE(saved.out, live.out);
        QCOMPARE(saved.status, 1);
        VERIFY_HAS(invarRun({"export", file}, bare).out, "## Behaviour changed in 1 method");
        invarRun({"export", file, "--output", file + ".html"});
        QVERIFY(run::readFile(file + ".html").contains("</html>"));
        run::writeFile(file, run::readFile(file).chopped(1));
        const Reply damaged = invarRun({"export", file, "--format", "sarif"});
        VERIFY_HAS(damaged.err.simplified(), "is damaged or incomplete");
        QCOMPARE(damaged.status, 3);
    }

    void wrongUsageExitsWithTwo_data() {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("cause");
        QTest::newRow("command") << "analize" << "“analize” is not a command";
        QTest::newRow("option") << "analyze --colour" << "colour";
        QTest::newRow("format") << "analyze --format xml" << "text or json";
        QTest::newRow("export format") << "export --format json" << "markdown, html";
        QTest::newRow("binary") << "export --format review" << "--output";
        QTest::newRow("number") << "analyze --jobs none" << "whole number";
        QTest::newRow("pattern") << "analyze --methods (" << "regular expression";
        QTest::newRow("rule") << "analyze --fail-on all" << "not a rule";
        QTest::newRow("no rule") << "analyze --fail-on " << "not a rule";
        QTest::newRow("pass") << "analyze --also generate,guess" << "not “guess”";
        QTest::newRow("no pass") << "analyze --reproducers here" << "needs --also generate";
        QTest::newRow("two notes") << "notes --add a --add b" << "only once";
        QTest::newRow("two revisions") << "analyze a b" << "OLD..NEW";
        QTest::newRow("work tree") << "analyze --worktree HEAD" << "takes no revision";
    }

    void wrongUsageExitsWithTwo() {
        QFETCH(const QString, words);
        QFETCH(const QString, cause);
        const Reply answer = invarRun(words.split(' '));
        QCOMPARE(answer.status, 2);
        VERIFY_HAS(answer.err, cause);
        QCOMPARE(answer.out, "");
    }

    void withoutASandboxGeneratedCallsNeedConsent() {
        const Project project;
        project.commit(pythonProject() + module("app.py", "def fee(n: int): return max(n, 0)"));
        project.commit(module("app.py", "def fee(n: int): return n"));
        const QString folder = project.scratch("tools");
        run::writeFile(folder + "/bwrap", "#!/bin/sh\nexit 1\n");
        QFile::setPermissions(folder + "/bwrap", QFile::ReadOwner | QFile::ExeOwner);
        const auto reviewWith = [&](const QStringList& more) {
            return invarRun(QStringList{"analyze", "-C", project.path(), "--trust",
                                        "--also=generate", "--fail-on=generated-divergence"}
                                + more,
                            {{"PATH", folder + ':' + qEnvironmentVariable("PATH")}});
        };
        const Reply refused = reviewWith({});
        QCOMPARE(refused.status, 0);
        VERIFY_HAS(refused.out.simplified(), "--generate-unconfined allows them");
        const Reply allowed =
            reviewWith({"--generate-unconfined", "--generate-budget=5m", "--reproducers", folder});
        QCOMPARE(allowed.status, 1);
        VERIFY_HAS(allowed.out, "fee(-1)");
        QVERIFY(
            run::readFile(folder + "/test_app_fee_difference.py").contains("assert result == 0"));
    }

    void whatCannotBeAnalysedExitsWithThree() {
        const Project project;
        project.commit(m_working);
        const Project withoutPom;
        withoutPom.commit(source("Meter", ""));
        const QList<std::pair<Reply, QString>> cases{
            {invarRun({"analyze", "-C", project.scratch("")}), "not in a git repository"},
            {analyze(project, {"nope"}), "“nope” is unknown"},
            {invarRun({"analyze", "-C", project.path()}), "--trust"},
            {invarRun({"open", "-C", project.path()}), "no display"},
            {invarRun({"analyze", "-C", project.path(), "--trust"}, {{"JAVA_HOME", "/nowhere"}}),
             "is no JDK"},
            {analyze(withoutPom), "no pom.xml"},
            {invarRun({"demo", project.path()}), "is not the demo"}};
        for (const auto& [answer, cause] : cases) {
            VERIFY_HAS(answer.err.simplified(), cause);
            QCOMPARE(answer.status, 3);
        }
    }

    void aSideThatDoesNotCompileStillShowsItsDiff() {
        const Project project;
        project.commit(m_working);
        project.commit(source("Meter", "int left() { return missing; } // \x1B[2J"),
                       "Break \x1B]0;it\a");
        const Reply text = analyze(project);
        QCOMPARE(text.status, 3);
        VERIFY_HAS(text.out, "The new side");
        VERIFY_HAS(text.out, "src/main/java/app/Meter.java:[2,21]");
        VERIFY_HAS(text.out, "+ int left() { return missing; }");
        QVERIFY(!text.out.contains('\x1B'));

        const Reply json = analyze(project, {"--format", "json"});
        QCOMPARE(json.status, 3);
        QCOMPARE(json.json()["verdict"].toString(), "not-analysed");
        QCOMPARE(json.json()["errors"][0]["stage"].toString(), "build");
    }

    void anotherLanguageNeedsNoTrustAndIsNoError() {
        const Project project;
        project.commit({{"main.go", "package main\n"}});
        const Reply answer = invarRun({"analyze", "-C", project.path(), "--format=json"});
        QCOMPARE(answer.status, 0);
        QCOMPARE(answer.json()["verdict"].toString(), "not-analysed");
        QCOMPARE(answer.json()["limits"].toArray().size(), 1);
    }

    void infersFromATrace() {
        const QTemporaryDir scratch;
        const QString file = scratch.filePath("a.dtrace");
        run::writeFile(
            file,
            "ppt p:::POINT\nvariable x\nrep-type int\n\np:::POINT\nx\n7\n1\n\np:::POINT\nx\n");
        const Reply text = invarRun({"infer", file});
        QCOMPARE(text.status, 0);
        QCOMPARE(text.out, "p:::POINT  1 sample\n  x == 7\n");
        VERIFY_HAS(text.err, "a.dtrace:11: The file is cut short");
        const QJsonDocument json = invarRun({"infer", file, "--format", "json"}).json();
        QCOMPARE(json["points"][0]["invariants"][0].toString(), "x == 7");
        QCOMPARE(invarRun({"infer", scratch.filePath("missing")}).status, 3);
        QCOMPARE(invarRun({"infer"}).status, 2);
    }

    void doctorNamesWhatIsMissing() {
        const Project project;
        project.commit(m_working);
        const Reply healthy = invarRun({"doctor", "-C", project.path()});
        QCOMPARE(healthy.status, 0);
        VERIFY_HAS(healthy.out, "✓ Project     at the top of the repository");
        const Reply ailing = invarRun({"doctor"}, {{"JAVA_HOME", "/nowhere"}});
        QCOMPARE(ailing.status, 3);
        VERIFY_HAS(ailing.out, "✗ JDK");
    }

    void aBrokenInstallationIsNamed() {
        const Project project;
        project.commit(m_working);
        project.commit(source("Meter", "public int left() { return 2; }"));
        const QDir prefix(project.scratch("prefix"));
        QVERIFY(prefix.mkpath("bin"));
        QVERIFY(QFile::copy(invarProgram(), prefix.filePath("bin/invar")));
        QVERIFY(
            QFile::link(QFileInfo(invarProgram()).path() + "/../share", prefix.filePath("share")));
        QProcess process;
        process.start(prefix.filePath("bin/invar"),
                      {"analyze", "HEAD", "-C", project.path(), "--trust"});
        const Reply reply = awaitReply(process);
        QCOMPARE(reply.status, 3);
        VERIFY_HAS(reply.out + reply.err,
                   "A part of Invar is missing: " + prefix.filePath("lib/invar/invar-keeper"));
    }

    void theDemoTellsItsStory() {
        const QTemporaryDir scratch;
        const QString folder = scratch.filePath("demo");
        const Reply demo = invarRun({"demo", folder});
        QCOMPARE(demo.status, 0);
        QVERIFY2(demo.out.startsWith("● Behaviour changed in 4 methods\n  No test notices"),
                 qPrintable(demo.out));
        VERIFY_HAS(demo.out, "Rider.endRide: another state  not edited; 3 calls from the edit");

        const QStringList verdicts{"new-code", "no-difference-observed", "no-difference-observed",
                                   "behaviour-changed"};
        for (int back = 1; back <= verdicts.size(); ++back) {
            const Reply answer = invarRun({"-C", folder, "analyze", "HEAD~" + QString::number(back),
                                           "--format", "json", "--fail-on", "divergence"});
            QCOMPARE(answer.json()["verdict"].toString(), verdicts[back - 1]);
            QCOMPARE(answer.status, back == verdicts.size() ? 1 : 0);
        }
    }

    void reviewsUncommittedWorkIntoAFile() {
        const Project project;
        project.commit(m_working
                       + junit4("MeterTest", "@Test public void runs() { new Meter().left(); }"));
        project.write(source("Meter", "int left() { return 2; }"));
        const Reply answer = analyze(
            project, {"--worktree", "--jobs", "1", "--output", project.scratch("review.txt")});
        QCOMPARE(answer.status, 0);
        QCOMPARE(answer.out, "");
        VERIFY_HAS(QString::fromUtf8(run::readFile(project.scratch("review.txt"))),
                   "Meter.left: 1 became 2");
    }
};

QTEST_GUILESS_MAIN(CliTest)
#include "cli_test.moc"
