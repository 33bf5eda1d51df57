#include "core/languages/java/jdk.h"
#include "tests/support/project.h"
#include "tests/support/reports.h"

using namespace invar;
using namespace invar::testing;

namespace {

const Files clamping =
    source("Meter", "public static int left(int used) { return Math.max(0, 5 - used); }");
const Files notClamping = source("Meter", "public static int left(int used) { return 5 - used; }");

} // namespace

class JavaProjectsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { isolate(); }

    void reviewsJUnit3AtAnOldLevelInASubfolder() {
        const QString oldLevel =
            "<plugin><artifactId>maven-compiler-plugin</artifactId>"
            "<configuration><source>1.5</source><target>1.5</target></configuration></plugin>";
        const Files test{{"src/test/java/app/MeterTest.java", R"(package app;
            public class MeterTest extends junit.framework.TestCase {
                sun.misc.Unsafe hiddenByARelease;
                public void testRunsOut() { assertEquals(0, Meter.left(9)); }
                public void testStartsFull() { assertEquals(5, Meter.left(0)); }
            })"}};
        const Project project;
        project.commit(inFolder("lib", Files{{"pom.xml", pom("junit:junit:3.8.2", oldLevel)}}
                                           + clamping + test));
        project.commit(inFolder("lib", notClamping));
        const Report report = project.review();
        QCOMPARE(problemsOf(report), "");
        QCOMPARE(testRows(report), QStringList({"MeterTest#testRunsOut both passed failed",
                                                "MeterTest#testStartsFull both passed passed"}));
        QCOMPARE(methodOf(report, "Meter.left").latestLocation().file,
                 "lib/src/main/java/app/Meter.java");
        QCOMPARE(report.findings.size(), 2);
        QCOMPARE(report.findings[0].message, "Meter.left(9) gave 0, and now gives -4.");
        QCOMPARE(report.findings[1].rule, Rule::TestOutcome);
        QCOMPARE(report.findings[1].method, "app.Meter.left(int)");
    }

    void compilesOldCodeAgainstTheLibraryOfItsTime() {
        const QString clash =
            "interface Multi<K, V> extends Map<K, Object> { V remove(K key, V item); }";
        const Project project;
        project.commit(Files{{"pom.xml", pom().replace(">17<", ">1.5<")}} + source("Old", clash)
                       + clamping
                       + junit4("MeterTest", "@Test public void runs() { Meter.left(9); }"));
        project.commit(notClamping
                       + junit4("MoreTest", "@Test public void runs() { Meter.left(1); }"));
        const Report report = project.review();
        if (problemsOf(report).contains("name clash") && java::defaultJdk().feature() >= 20) {
            QSKIP("This JDK no longer has the library of Java 7.");
        }
        QCOMPARE(divergingMethods(report), QStringList{"Meter.left"});
        VERIFY_HAS(testRows(report), "MoreTest#runs new passed passed");
    }

    void runsJUnit5AsSurefireWould() {
        const QString surefire =
            R"(<plugin><artifactId>maven-surefire-plugin</artifactId><version>3.2.5</version>
            <configuration>
              <argLine>@{argLine} -Dgreeting="hello there"</argLine>
              <systemPropertyVariables><size>3</size></systemPropertyVariables>
              <excludes><exclude>**/Slow*.java</exclude></excludes>
              <excludedGroups>manual</excludedGroups>
            </configuration></plugin>)";
        const QString start =
            "package app; import org.junit.jupiter.api.*; import org.junit.jupiter.params.*;"
            "import static org.junit.jupiter.api.Assertions.*;";
        const Files tests{
            {"src/test/resources/junit-platform.properties",
             "junit.jupiter.execution.parallel.enabled=true"},
            {"src/test/java/app/SlowTest.java", start + "class SlowTest { @Test void slow() { } }"},
            {"src/test/java/app/MeterTest.java", start + R"(
            abstract class Shared { @Test void inherited() { } @Nested class Base { @Test void runs() { } } }
            class MeterTest extends Shared {
                @ParameterizedTest @org.junit.jupiter.params.provider.ValueSource(ints = {1, 9})
                void each(int used) { assertTrue(Meter.left(used) >= 0); }
                @Test void settings() {
                    assertEquals("hello there 3", System.getProperty("greeting") + " " + System.getProperty("size"));
                    assertTrue(new java.io.File("pom.xml").exists());
                    assertEquals("main", Thread.currentThread().getName());
                }
                @Test void inherited(TestInfo overload) { }
                @Test void assumes() { Assumptions.assumeTrue(false); }
                @Test @Disabled void disabled() { }
                @Test @Tag("manual") void manual() { }
                @Nested class Inner {
                    final int inField = Meter.left(7);
                    @Test void constructs() { }
                }
            })"}};
        const Project project;
        project.commit(
            Files{{"pom.xml", pom("org.junit.jupiter:junit-jupiter-params:5.10.2", surefire)}}
            + clamping + tests);
        project.commit(notClamping);
        const Report report = project.review();
        QCOMPARE(problemsOf(report), "");
        QCOMPARE(
            testRows(report),
            QStringList(
                {"MeterTest#assumes both skipped skipped",
                 "MeterTest#disabled both skipped skipped", "MeterTest#each[1] both passed passed",
                 "MeterTest#each[2] both passed failed", "MeterTest#inherited both passed passed",
                 "MeterTest#inherited(org.junit.jupiter.api.TestInfo) both passed passed",
                 "MeterTest#settings both passed passed", "MeterTest$Base#runs both passed passed",
                 "MeterTest$Inner#constructs both passed passed"}));
        QCOMPARE(methodOf(report, "Meter.left").modes[Mode::Source].calls[Side::New], 3);
    }

    void reviewsANamedModuleWithGeneratedSources() {
        const QString plugins = R"(
            <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.11.0</version></plugin>
            <plugin><groupId>org.codehaus.mojo</groupId><artifactId>templating-maven-plugin</artifactId>
              <version>3.0.0</version><executions><execution><goals><goal>filter-sources</goal></goals>
              </execution></executions></plugin>)";
        const QString path = "src/main/java-templates/app/Version.java";
        const QString code =
            R"(package app; class Version { static String text() { return "%1${project.version}"; } })";
        const Project project;
        project.commit(Files{{"pom.xml", pom("junit:junit:4.13.2", plugins)},
                             {"src/main/java/module-info.java", "module app { exports app; }"},
                             {path, code.arg("")}}
                       + source("About", "static String text() { return Version.text(); }")
                       + junit4("AboutTest", "@Test public void runs() { About.text(); }"));
        project.commit({{path, code.arg("v")}});
        const Report report = project.review();
        QCOMPARE(problemsOf(report), "");
        QCOMPARE(divergingMethods(report), QStringList({"About.text", "Version.text"}));
        QCOMPARE(report.findings.first().title, R"(Version.text: "1" became "v1")");
    }

    void judgesCompatibilityPerTestMethod() {
        const Project project;
        project.commit(plainProject() + clamping
                       + junit4("MeterTest", "@Test public void stays() { Meter.left(1); }"));
        const Files tests{{"src/test/java/app/MeterTest.java", R"(package app;
            import app.Gauge;
            import org.junit.*;
            public class MeterTest {
                Gauge field = new Gauge();
                static Gauge inSignature() { return null; }
                static void inBody() { new Gauge(); }
                @Test public void stays() { Meter.left(1); }
                @Test public void comes() { Meter.left(2); }
                @Test public void direct() { Runnable task = () -> new Gauge(); }
                @Test public void byField() { field.toString(); }
                @Test public void bySignature() { inSignature(); }
                @Test public void swallows() { try { inBody(); } catch (Throwable ignored) { } }
            })"}};
        project.commit(source("Gauge", "") + tests + junit4("StaticTest", R"(
            static { new Gauge(); }
            @Test public void first() { }
            @Test public void second() { })"));
        const Report report = project.review();
        QCOMPARE(problemsOf(report), "");
        QCOMPARE(testRows(report).filter(" new "),
                 QStringList({"MeterTest#byField new incompatible passed",
                              "MeterTest#bySignature new incompatible passed",
                              "MeterTest#comes new passed passed",
                              "MeterTest#direct new incompatible passed",
                              "MeterTest#stays new passed passed",
                              "MeterTest#swallows new incompatible passed",
                              "StaticTest#first new incompatible passed",
                              "StaticTest#second new incompatible passed"}));
        QCOMPARE(report.verdict, Verdict::NewCode);
    }

    void aTestThatExitsOrHangsCostsOnlyItself() {
        const Project project;
        project.commit(plainProject() + clamping + junit4("MeterTest", R"(
            @Test public void a() { Meter.left(6); }
            @Test public void b() { Runtime.getRuntime().halt(0); }
            @Test public void c() throws Exception { if (Meter.left(9) < 0) System.exit(1); Thread.sleep(1000000); }
            @Test public void d() { assertEquals(0, Meter.left(7)); })"));
        project.commit(notClamping);
        review::Options options = project.options();
        options.testTimeoutSeconds = 5;
        const Report report = analyse(options);
        QCOMPARE(
            testRows(report),
            QStringList({"MeterTest#a both passed passed", "MeterTest#b both crashed crashed",
                         "MeterTest#c both timeout crashed", "MeterTest#d both passed failed"}));
        QCOMPARE(divergingMethods(report), QStringList{"Meter.left"});
        QCOMPARE(std::ranges::count(report.findings, Rule::TestOutcome, &Finding::rule), 1);
        VERIFY_HAS(report.limits.filter("timed out").value(0), "MeterTest#c");
    }

    void leavesOutABrokenModuleUnlessTheCommitTouchesIt() {
        const auto module = [](const QString& name, const Files& files) {
            return inFolder(name,
                            Files{{"pom.xml", pom().replace(">app<", '>' + name + '<')}} + files);
        };
        const QString parent =
            pom().replace("<build>", "<packaging>pom</packaging><modules><module>broken</module>"
                                     "<module>sound</module></modules><build>");
        const Project project;
        project.commit(
            Files{{"pom.xml", parent}} + module("broken", source("Gauge", "Missing field;"))
            + module("sound",
                     clamping
                         + junit4("MeterTest", "@Test public void runs() { Meter.left(9); }")));
        project.commit(module("sound", notClamping));
        const Report report = project.review();
        QCOMPARE(divergingMethods(report), QStringList{"Meter.left"});
        VERIFY_HAS(report.limits.filter("neither side").value(0), "broken");

        project.commit(module("broken", source("Gauge", "Missing other;")));
        VERIFY_HAS(problemsOf(project.review()), "broken/src/main/java/app/Gauge.java");
    }

    void leavesOutABuildStepOnlyIfItFailsOnBothSides() {
        const QString native = R"(<plugin><groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId><version>3.1.0</version>
            <executions><execution><phase>compile</phase><goals><goal>exec</goal></goals>
            <configuration><executable>false</executable></configuration>
            </execution></executions></plugin>)";
        const Project project;
        project.commit(Files{{"pom.xml", pom()}} + clamping
                       + junit4("MeterTest", "@Test public void runs() { Meter.left(9); }"));
        project.commit({{"pom.xml", pom("junit:junit:4.13.2", native)}});
        VERIFY_HAS(problemsOf(project.review()), "exec-maven-plugin");
        project.commit(notClamping);
        const Report report = project.review();
        QCOMPARE(divergingMethods(report), QStringList{"Meter.left"});
        VERIFY_HAS(report.limits.filter("Steps of the build").value(0), "exec-maven-plugin");
    }

    void aProjectWithoutTestsIsReviewedAndSaysSo() {
        const Project project;
        project.commit(plainProject() + clamping);
        project.commit(notClamping);
        const Report report = project.review();
        QCOMPARE(problemsOf(report), "");
        QCOMPARE(report.verdict, Verdict::NotExercised);
        QCOMPARE(methodOf(report, "Meter.left").code, CodeState::Modified);
        VERIFY_HAS(report.limits.join('\n'), "has no tests");
    }

    void testsThatNeverStartAreNoCleanResult() {
        const Project project;
        const Files test{
            {"src/test/java/app/MeterTest.java", "package app; public class MeterTest { }"}};
        project.commit(Files{{"pom.xml", pom("org.hamcrest:hamcrest-core:1.3")}} + clamping + test);
        const Report report = project.review();
        QCOMPARE(report.verdict, Verdict::NotAnalysed);
        VERIFY_HAS(problemsOf(report), "JUnit is not among");

        const Project otherFramework;
        otherFramework.commit(
            Files{{"pom.xml", pom()}} + junit4("MeterTest", "@app.Test public void runs() { }")
            + Files{{"src/test/java/app/Test.java", "package app; @interface Test { }"}});
        VERIFY_HAS(problemsOf(otherFramework.review()), "none of them started");
    }
};

QTEST_GUILESS_MAIN(JavaProjectsTest)
#include "java_projects_test.moc"
