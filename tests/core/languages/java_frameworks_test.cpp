#include "tests/support/project.h"
#include "tests/support/reports.h"

using namespace invar;
using namespace invar::testing;

namespace {

Report reviewDial(const QString& pomText, const QString& test) {
    const QString dial = "public int left(int used) { return %1; }";
    const Project project;
    project.commit(
        Files{{"pom.xml", pomText}, {"src/test/java/app/DialTest.java", "package app;" + test}}
        + source("Dial", dial.arg("Math.max(0, 5 - used)")));
    project.commit(source("Dial", dial.arg("5 - used")));
    return project.review();
}

QString surefireWith(const QString& configuration) {
    return "<plugin><artifactId>maven-surefire-plugin</artifactId><version>3.2.5</"
           "version><configuration>"
           + configuration + "</configuration></plugin>";
}

QString testDependency(const QString& coordinates, const QString& classifier = {}) {
    const QStringList parts = coordinates.split(':');
    return QString(
               "<dependency><groupId>%1</groupId><artifactId>%2</artifactId><version>%3</version>"
               "<classifier>%4</classifier><scope>test</scope></dependency>")
        .arg(parts[0], parts[1], parts[2], classifier);
}

} // namespace

class JavaFrameworksTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { isolate(); }

    void runsTestNg_data() {
        QTest::addColumn<QString>("version");
        QTest::newRow("6") << "6.14.3";
        QTest::newRow("7") << "7.11.0";
    }

    void runsTestNg() {
        QFETCH(QString, version);
        const Report report =
            reviewDial(pom("org.testng:testng:" + version,
                           surefireWith("<excludedGroups>manual</excludedGroups>")),
                       R"(
            import org.testng.annotations.*;
            import static org.testng.Assert.*;
            public class DialTest {
                Dial dial;
                @BeforeMethod public void make() { dial = new Dial(); }
                @DataProvider Object[][] uses() { return new Object[][] {{1}, {9}}; }
                @Test(dataProvider = "uses") public void each(int used) { assertTrue(dial.left(used) >= 0); }
                @Test public void first() { }
                @Test(dependsOnMethods = "first") public void then() { assertEquals(dial.left(7), 0); }
                @Test(groups = "manual") public void manual() { }
                @Test public void skips() { throw new org.testng.SkipException("no"); }
            })");
        QCOMPARE(problemsOf(report), "");
        QCOMPARE(testRows(report),
                 QStringList(
                     {"DialTest#each[1] both passed passed", "DialTest#each[2] both passed failed",
                      "DialTest#first both passed passed", "DialTest#skips both skipped skipped",
                      "DialTest#then both passed failed"}));
        QCOMPARE(divergingMethods(report), QStringList{"Dial.left"});
        QCOMPARE(std::ranges::count(report.findings, Rule::TestOutcome, &Finding::rule), 2);
    }

    void aRecursionThatFitsUntracedFitsTraced_data() {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<int>("depth");
        QTest::newRow("the usual stack") << "" << 9000;
        QTest::newRow("the project's own") << "jvm_args = ['-Xss8M']" << 72000;
    }

    void aRecursionThatFitsUntracedFitsTraced() {
        QFETCH(QString, settings);
        QFETCH(int, depth);
        const QString test = R"(@Test public void before() { }
            @Test public void deep() { for (int i = 0; i < 9; i++) Well.down(%1); })";
        const QString expectsOverflow = R"(
            @Test(expected = StackOverflowError.class) public void matches() {
                new String(new char[%1]).matches("(a|.)*"); })";
        const Project project;
        project.commit(
            junit4("ZanyTest", expectsOverflow.arg(depth)) + plainProject(settings)
            + junit4("WellTest", test.arg(depth))
            + source("Well", "static int down(int n) { return n > 0 ? down(n - 1) : 0; }"));
        const QStringList rows = testRows(project.review());
        QCOMPARE(rows.size(), 3);
        QCOMPARE(rows.filter(QRegularExpression(" passed$")), rows);
    }

    void theOrderOfImmutableCollectionsIsNoDifference() {
        const QString code = "static String first() { return %1; }";
        const Files test = junit4("PickTest", R"(@Test public void picks() { Pick.first(); }
            @Test public void staysPut() {
                String order = "" + java.util.Set.of(1, 2, 3, 4, 5) + java.util.Map.of(1, 0, 2, 0, 3, 0, 4, 0).keySet();
                assertEquals("[1, 2, 3, 4, 5][1, 2, 3, 4]", order); })");
        const Report report =
            reviewOf(test + source("Pick", code.arg(R"(Set.of("a", "b").iterator().next())")),
                     source("Pick", code.arg(R"(Set.of("b", "a").iterator().next())")));
        VERIFY_HAS(testRows(report), "PickTest#staysPut both passed passed");
        VERIFY_HAS(report.limits.filter("from run to run").value(0), "Pick.first");
        QCOMPARE(report.verdict, Verdict::NoDifferenceObserved);
    }

    void listsTheTestsOfAnIgnoredClass() {
        const Files ignored{{"src/test/java/app/LaterTest.java", R"(package app;
            @org.junit.Ignore public class LaterTest {
                @org.junit.Test public void one() { }
                @org.junit.Test public void two() { }
            })"}};
        const Report report = reviewOf(ignored + source("Dial", ""), source("Dial", "int size;"));
        QCOMPARE(problemsOf(report), "");
        QCOMPARE(testRows(report), QStringList({"LaterTest#one both skipped skipped",
                                                "LaterTest#two both skipped skipped"}));
    }

    void runsJUnit6BesideInlineMocksAndJaCoCo() {
        const QString agent =
            "<argLine>-javaagent:${settings.localRepository}/org/jacoco/org.jacoco.agent/0.8.14/"
            "org.jacoco.agent-0.8.14-runtime.jar=output=none,includes=app.*</argLine>";
        const QString libraries = testDependency("org.mockito:mockito-core:5.20.0")
                                  + testDependency("org.jacoco:org.jacoco.agent:0.8.14", "runtime");
        const Report report =
            reviewDial(pom("org.junit.jupiter:junit-jupiter:6.0.0", surefireWith(agent))
                           .replace("</dependencies>", libraries + "</dependencies>"),
                       R"(
            import org.junit.jupiter.api.*;
            import static org.junit.jupiter.api.Assertions.*;
            import static org.mockito.Mockito.*;
            class DialTest {
                @Test void covered() { assertTrue(org.jacoco.agent.rt.RT.getAgent().getExecutionData(false).length > 0); }
                @Test void mocks() { Dial dial = mock(Dial.class); when(dial.left(9)).thenReturn(4); assertEquals(4, dial.left(9)); }
                @Test void spies() { assertEquals(0, spy(new Dial()).left(9)); }
            })");
        QCOMPARE(problemsOf(report), "");
        QCOMPARE(testRows(report), QStringList({"DialTest#covered both passed passed",
                                                "DialTest#mocks both passed passed",
                                                "DialTest#spies both passed failed"}));
        QCOMPARE(divergingMethods(report), QStringList{"Dial.left"});
        QCOMPARE(methodOf(report, "Dial.left").modes[Mode::Source].calls[Side::New], 1);
    }

    void testsThatRunAtOnceKeepTheirOutcomesAndAreFlagged_data() {
        QTest::addColumn<Files>("build");
        QTest::addColumn<QString>("test");
        QTest::newRow("JUnit 3") << plainProject() << R"(
            import junit.framework.*;
            public class DialTest extends TestCase {
                public static Test suite() { return new junit.extensions.ActiveTestSuite(DialTest.class); }
                public void testFails() throws Exception { Meeting.attend(); fail(); }
                public void testPasses() throws Exception { Meeting.attend(); }
            })";
        QTest::newRow("JUnit 4") << plainProject() << R"(
            import org.junit.runners.*;
            @org.junit.runner.RunWith(DialTest.AtOnce.class)
            public class DialTest {
                @Parameterized.Parameters public static Object[] data() { return new Object[] {true, false}; }
                @Parameterized.Parameter public boolean passes;
                @org.junit.Test public void each() throws Exception { Meeting.attend(); assert passes; }
                public static class AtOnce extends Parameterized {
                    public AtOnce(Class<?> type) throws Throwable {
                        super(type);
                        setScheduler(new org.junit.runners.model.RunnerScheduler() {
                            final java.util.List<Runnable> tests = new java.util.ArrayList<>();
                            public void schedule(Runnable test) { tests.add(test); }
                            public void finished() {
                                var first = java.util.concurrent.CompletableFuture.runAsync(tests.get(0));
                                tests.get(1).run();
                                first.join();
                            }
                        });
                    }
                }
            })";
        QTest::newRow("TestNG") << Files{{"pom.xml", pom("org.testng:testng:7.11.0")}} << R"(
            public class DialTest {
                // Invocations are numbered as they start, and the same one must fail in every run.
                static final java.util.concurrent.atomic.AtomicInteger STARTED = new java.util.concurrent.atomic.AtomicInteger();
                @org.testng.annotations.BeforeMethod
                public void queue() throws Exception {
                    if (STARTED.getAndIncrement() % 2 == 0) return;
                    while (Meeting.BOTH.getNumberWaiting() == 0) Thread.sleep(5);
                }
                @org.testng.annotations.Test(invocationCount = 2, threadPoolSize = 2)
                public void each() throws Exception { assert Meeting.attend() == 0; }
            })";
    }

    void testsThatRunAtOnceKeepTheirOutcomesAndAreFlagged() {
        QFETCH(Files, build);
        QFETCH(QString, test);
        const QString meeting = R"(
            static final java.util.concurrent.CyclicBarrier BOTH = new java.util.concurrent.CyclicBarrier(2);
            static int attend() throws Exception { return BOTH.await(5, java.util.concurrent.TimeUnit.SECONDS); })";
        const Project project;
        project.commit(build + Files{{"src/test/java/app/DialTest.java", "package app;" + test}}
                       + source("Meeting", meeting));
        const Report report = project.review();
        QCOMPARE(testRows(report).size(), 2);
        QCOMPARE(testRows(report).filter("incompatible passed").size(), 1);
        QCOMPARE(testRows(report).filter("incompatible failed").size(), 1);
        VERIFY_HAS(report.limits.filter("at the same time").value(0), "DialTest");
    }

    void keepsToCategoriesAndToAJvmForEachClass() {
        const QString settings =
            "<excludedGroups>java.lang.AutoCloseable</excludedGroups><reuseForks>false</reuseForks>"
            "<excludes><exclude>None</exclude></excludes>";
        const Report report = reviewDial(pom("junit:junit:4.13.2", surefireWith(settings)), R"(
            import org.junit.*;
            public class DialTest {
                static int runs;
                @Test public void alone() { Assert.assertEquals(1, ++runs); }
                @Test @org.junit.experimental.categories.Category(java.io.Closeable.class) public void left() { }
                public static class OtherTest { @Test public void alone() { Assert.assertEquals(1, ++runs); } }
            })");
        QCOMPARE(testRows(report), QStringList({"DialTest#alone both passed passed",
                                                "DialTest$OtherTest#alone both passed passed"}));
    }
};

QTEST_GUILESS_MAIN(JavaFrameworksTest)
#include "java_frameworks_test.moc"
