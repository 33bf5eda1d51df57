#include "core/git/revision.h"
#include "core/review/trees.h"
#include "core/run/files.h"
#include "tests/support/project.h"
#include "tests/support/reports.h"

using namespace invar;
using namespace invar::testing;
using languages::Configuration;

class ConfigurationTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { isolate(); }

    void readsAFileFromWindows() {
        const Configuration read = Configuration::parse(
            "\xEF\xBB\xBFversion = 1\r\nproject = './server/'\r\n[env]\r\nCI = true\r\n"
            "[tests]\r\nexclude = '*IT'\r\n[java]\r\njdk = 21\r\nmodules = ['a', 'é']\r\n");
        QCOMPARE(read.project, "server");
        QCOMPARE(read.environment["CI"], "true");
        QCOMPARE(read.excludedTests, QStringList{"*IT"});
        QCOMPARE(read.java.jdk, "21");
        QCOMPARE(read.java.modules, QStringList({"a", "é"}));
    }

    void namesTheMistake_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("advice");
        QTest::newRow("typo") << "[java]\ntest-source = 'a'"
                              << "line 2: there is no key “test-source” under [java]. Did you mean "
                                 "“test_sources” under [java]?";
        QTest::newRow("table missing") << "jdk = 8" << "Did you mean “jdk” under [java]?";
        QTest::newRow("wrong table") << "[java]\nsetup = 'a'" << "Did you mean “setup” at the top?";
        QTest::newRow("no idea") << "colourfulness = 1" << "The keys are: version, ";
        QTest::newRow("syntax") << "\n\nsetup = make" << ".invar.toml, line 3: ";
        QTest::newRow("twice") << "setup = 'a'\nsetup = 'b'" << "line 2: ";
        QTest::newRow("type") << "[java]\njdk = 1.8" << "Put the value in quotes.";
        QTest::newRow("no table") << "java = 17" << "Write [java]";
        QTest::newRow("outside") << "project = 'a/../..'" << "cannot be “a/../..”";
        QTest::newRow("tool") << "java.build = 'ant'" << "maven, gradle, javac";
        QTest::newRow("encoding") << "encoding = 'runic'" << "cannot be “runic”";
        QTest::newRow("newer") << "version = 2\nunknown = 1" << "needs a newer Invar";
    }

    void namesTheMistake() {
        QFETCH(QString, text);
        QFETCH(QString, advice);
        Problem problem;
        try {
            Configuration::parse(text.toUtf8());
        } catch (const Failure& failure) {
            problem = failure.problem();
        }
        VERIFY_HAS(QString(problem.cause + ' ' + problem.remedy), advice);
    }

    void oneFileServesAllOfHistory() {
        const Project project;
        const QString without = project.commit({{"file", "x"}});
        const QString own = project.commit({{".invar.toml", "setup = 'own'"}});
        project.commit({{".invar.toml", "setup = 'head'"}});
        const git::Repository repository(project.path());
        const auto setUpOf = [&](const QString& commit) {
            return review::configurationFor(repository,
                                            {git::resolveCommit(repository, commit).tree})
                .setUp;
        };
        QCOMPARE(setUpOf(own), "own");
        QCOMPARE(setUpOf(without), "head");
        project.write({{".invar.toml", "setup = 'uncommitted'"}});
        QCOMPARE(setUpOf(own), "uncommitted");
    }

    void overridesReachTheBuildAndTheTests() {
        const QString overrides = R"(jvm_args = ["-Dsize=3"]
            [env]
            WORD = "café"
            [tests]
            include = "MeterTest"
            exclude = ["*#slow*"])";
        Files configuration = plainProject(overrides);
        configuration.first().prepend("encoding = 'ISO-8859-1'\nsetup = 'printf $WORD > made'\n");
        const Project project;
        const Files meter = source("Meter", R"(static String unit() { return "%1"; })");
        const auto commitInLatin1 = [&](const char* unit, const Files& more) {
            run::writeFile(project.path() + '/' + meter.firstKey(),
                           meter.first().arg(unit).toLatin1());
            project.commit(more);
        };
        commitInLatin1("°",
                       junit4("OtherTest", "@Test public void runs() { }") + junit4("MeterTest", R"(
            @Test public void slowly() { }
            @Test public void sees() throws Exception {
                Meter.unit();
                assertEquals("3", System.getProperty("size"));
                assertEquals(5, new java.io.File("made").length());
                assertTrue(System.getenv("WORD").startsWith("caf"));
            })"));
        commitInLatin1("µ", {});
        project.write(configuration);
        const Report report = project.review();
        QCOMPARE(problemsOf(report), "");
        QCOMPARE(testRows(report), QStringList{"MeterTest#sees both passed passed"});
        QCOMPARE(report.findings.first().title, R"(Meter.unit: "°" became "µ")");
        VERIFY_HAS(report.limits,
                   "Only the tests that .invar.toml or your own settings choose were run.");
    }

    void personalSettingsOverrideKeyByKeyFromOutsideTheRepository() {
        const Project project;
        project.commit(
            {{".invar.toml", "[tests]\ninclude = 'a'\nexclude = 'b'\n[env]\nX = 1\nY = 2"}});
        const git::Repository repository(project.path());
        const QString personal = review::personalFileOf(repository);
        QVERIFY(personal.startsWith(qEnvironmentVariable("XDG_CONFIG_HOME")));
        run::writeFile(personal, "\xEF\xBB\xBF[tests]\r\nexclude = []\r\n[env]\r\nY = 3\r\n");
        const languages::Configuration merged = review::configurationFor(repository, {});
        QCOMPARE(merged.includedTests, QStringList{"a"});
        QCOMPARE(merged.excludedTests, QStringList());
        QCOMPARE(merged.environment.values().join(' '), "1 3");

        run::writeFile(personal, "\n[test]");
        project.commit(source("Meter", ""));
        VERIFY_HAS(problemsOf(project.review()), personal + ", line 2: there is no key");
    }

    void aWrongSettingStopsTheAnalysisAndKeepsTheDiff_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        const QString sources = "[java]\nsources = 'src'\n";
        QTest::newRow("key") << "projekt = 'a'" << "no key";
        QTest::newRow("project") << "project = 'a'" << "names the project “a”";
        QTest::newRow("jdk") << sources + "jdk = 99" << "asks for the JDK “99”";
        QTest::newRow("jars") << sources + "jars = 'lib/*.jar'" << "No file matches “lib/*.jar”";
        QTest::newRow("sources") << "[java]\nsources = 'code'" << "no folder “code”";
        QTest::newRow("set-up") << "setup = 'exit 7'\n" + sources << "ended with status 7";
    }

    void aWrongSettingStopsTheAnalysisAndKeepsTheDiff() {
        QFETCH(QString, text);
        QFETCH(QString, cause);
        const Project project;
        project.commit(source("Meter", ""));
        project.write({{".invar.toml", text}});
        const Report report = project.review();
        VERIFY_HAS(problemsOf(report), cause);
        QCOMPARE(report.files.size(), 1);
    }
};

QTEST_GUILESS_MAIN(ConfigurationTest)
#include "configuration_test.moc"
