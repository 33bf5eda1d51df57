#include "core/languages/java/jdk_choice.h"
#include "core/run/files.h"
#include "tests/support/project.h"
#include "tests/support/reports.h"

#include <QScopeGuard>

using namespace invar;
using namespace invar::testing;

namespace {

Files gaugeOf(const QString& result) {
    return source("Gauge", "public static int left(int used) { return " + result + "; }");
}

const Files clampedGauge = gaugeOf("Math.max(0, 5 - used)");
const Files freeGauge = gaugeOf("5 - used");

} // namespace

class JavaBuildsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        isolate();
        qputenv("PATH", testTool("gradle").toUtf8() + "/bin:" + qgetenv("PATH"));
    }

    void reviewsAGradleBuildOfSeveralProjects() {
        if (testTool("gradle").isEmpty()) {
            QSKIP("There is no Gradle.");
        }
        const Files build{
            {"settings.gradle", "include 'core', 'app'"},
            {"gradle.properties", "org.gradle.caching=true\norg.gradle.configuration-cache=true"},
            {"build.gradle",
             "subprojects { apply plugin: 'java-library'; repositories { mavenCentral() } }"},
            {"app/build.gradle.kts", R"(
                plugins { jacoco }
                dependencies {
                    "implementation"(project(":core"))
                    "testImplementation"("org.junit.jupiter:junit-jupiter:5.10.2")
                }
                tasks.named<Test>("test") {
                    useJUnitPlatform { excludeTags("manual") }
                    filter { excludeTestsMatching("*.slow") }
                    systemProperty("size", "3")
                    environment("WORD", "hello")
                })"},
            {"core/build.gradle",
             "dependencies { testImplementation 'org.testng:testng:7.11.0' }; "
             "test { useTestNG() }; jar.manifest.attributes('Implementation-Version': 7)"},
            {"core/src/test/java/Rules.java", R"(
                abstract class Rules { @org.testng.annotations.Test public void holds() { } }
                class Overlooked extends Rules { })"},
            {"core/src/test/java/Marked.java",
             "@org.testng.annotations.Test public class Marked extends Rules { }"},
            {"app/src/test/resources/data.txt", "old"}};
        const QString checks = R"(package app;
            import org.junit.jupiter.api.*;
            import static org.junit.jupiter.api.Assertions.*;
            class Checks {
                @Test void slow() { }
                @Test @Tag("manual") void manual() { }
                @Test void settings() { assertEquals("3hello", System.getProperty("size") + System.getenv("WORD"));
                                        assertEquals("7", Gauge.class.getPackage().getImplementationVersion()); }
                @Test void reads() throws Exception { Checks.class.getResourceAsStream("/data.txt").close(); }
                @Nested class Inner { @Test void runsOut() { assertEquals(0, Gauge.left(9)); } }
            })";
        const Project project;
        project.commit(build + inFolder("core", clampedGauge)
                       + Files{{"app/src/test/java/app/Checks.java", checks}});
        project.commit(inFolder("core", freeGauge)
                       + Files{{"app/src/test/resources/data.txt", "new"}});
        const Report report = project.review();
        QCOMPARE(problemsOf(report), "");
        QCOMPARE(
            testRows(report),
            QStringList({"Marked#holds both passed passed", "Checks#reads old passed passed",
                         "Checks#reads new passed passed", "Checks#settings both passed passed",
                         "Checks$Inner#runsOut both passed failed"}));
        QCOMPARE(divergingMethods(report), QStringList{"Gauge.left"});
        const auto reads = std::ranges::find(report.tests, "app.Checks#reads", &Test::id);
        QCOMPARE(reads->command, "gradle -p app test --tests app.Checks.reads");
    }

    void usesMavensWrapperProfilesFiltersAndProcessors() {
        const QString more = R"(<dependency><groupId>org.projectlombok</groupId>
              <artifactId>lombok</artifactId><version>1.18.42</version></dependency></dependencies>
            <profiles><profile><id>wrapped</id><properties><size>3</size></properties></profile></profiles>)";
        const QString compiler =
            R"(<plugin><artifactId>maven-compiler-plugin</artifactId><version>3.11.0</version>
            <configuration><compilerId>javac-with-errorprone</compilerId>
              <compilerArgs><arg>-Xplugin:ErrorProne -Xep:Absent</arg><arg>-processor</arg>
              <arg>lombok.launch.AnnotationProcessorHider$AnnotationProcessor</arg></compilerArgs></configuration>
            <dependencies><dependency><groupId>com.google.errorprone</groupId>
              <artifactId>absent</artifactId><version>0</version></dependency></dependencies></plugin>)";
        const QString filtering =
            "<build><resources><resource><directory>src/main/resources</directory>"
            "<filtering>true</filtering></resource></resources>";
        const QString cart =
            R"(@lombok.Getter @lombok.Setter int count; void add() { setCount(getCount() + %1); })";
        const Files build{
            {"pom.xml", pom("junit:junit:4.13.2", "COMPILER")
                            .replace("</dependencies>", more)
                            .replace("COMPILER", compiler)
                            .replace("<build>", filtering)},
            {".mvn/jvm.config", "-XX:+UseParallelGC"},
            {"mvnw", R"(exec mvn --activate-profiles wrapped "$@")"},
            {".mvn/wrapper/maven-wrapper.properties", "distributionUrl=file:///none.zip"},
            {"src/main/resources/app.properties", "size=${size}"}};
        const QString sum = "int of(int i) { return i" + QString(" + i").repeated(4000) + "; }";
        const Project project;
        project.commit(build + source("Cart", cart.arg(1)) + source("TooDeepForJavacsStack", sum)
                       + junit4("CartTest", R"(@Test public void adds() {
            new Cart().add();
            assertEquals("3", ResourceBundle.getBundle("app").getString("size")); })"));
        project.commit(source("Cart", cart.arg(2)));
        const Report report = project.review();
        QCOMPARE(problemsOf(report), "");
        QCOMPARE(testRows(report), QStringList{"CartTest#adds both passed passed"});
        QCOMPARE(divergingMethods(report), QStringList{"Cart.add"});
        VERIFY_HAS(report.tests.first().command, "./mvnw test");
    }

    void packagesAModuleWhoseJarAnotherNeeds_data() {
        QTest::addColumn<QString>("plugins");
        QTest::newRow("to copy it") <<
            R"(<plugin><artifactId>maven-dependency-plugin</artifactId><version>3.6.1</version>
            <executions><execution><phase>generate-resources</phase><goals><goal>copy-dependencies</goal></goals>
            </execution></executions></plugin>
            <plugin><artifactId>maven-jar-plugin</artifactId><configuration><archive><manifestEntries>
              <Implementation-Version>7</Implementation-Version></manifestEntries></archive></configuration></plugin>)";
        QTest::newRow("for its multi-release descriptor") <<
            R"(<plugin><artifactId>maven-compiler-plugin</artifactId><version>3.11.0</version>
            <executions><execution><id>nine</id><goals><goal>compile</goal></goals><configuration>
              <release>9</release><multiReleaseOutput>true</multiReleaseOutput>
              <compileSourceRoots><root>${project.basedir}/src/main/java9</root></compileSourceRoots>
            </configuration></execution></executions></plugin>
            <plugin><artifactId>maven-jar-plugin</artifactId><configuration><archive><manifestEntries>
              <Implementation-Version>7</Implementation-Version>
              <Multi-Release>true</Multi-Release></manifestEntries></archive></configuration></plugin>)";
    }

    void packagesAModuleWhoseJarAnotherNeeds() {
        QFETCH(QString, plugins);
        const QString onCore = "<dependency><groupId>example</groupId><artifactId>core</artifactId>"
                               "<version>1</version></dependency></dependencies>";
        const QString modules = "<packaging>pom</packaging><modules><module>core</"
                                "module><module>user</module></modules><build>";
        const Files build{
            {"pom.xml", pom().replace("<build>", modules)},
            {"core/pom.xml", pom("junit:junit:4.13.2", plugins).replace(">app<", ">core<")},
            {"core/src/main/java9/module-info.java", "module gauges { }"},
            {"user/src/main/java9/module-info.java", "module user { requires gauges; }"},
            {"user/pom.xml", pom("junit:junit:4.13.2", plugins)
                                 .replace(">app<", ">user<")
                                 .replace("</dependencies>", onCore)},
            // Where a wrapper cannot fetch its Maven, the installed one steps in.
            {"mvnw", "exit 1"},
            {".mvn/wrapper/maven-wrapper.properties", "distributionUrl=file:///none.zip"}};
        const Project project;
        project.commit(build + inFolder("core", clampedGauge)
                       + inFolder("user", junit4("GaugeTest", R"(@Test public void runs() {
                assertEquals("7", Gauge.class.getPackage().getImplementationVersion());
                assertEquals(0, Gauge.left(9)); })")));
        project.commit(inFolder("core", freeGauge));
        const Report report = project.review();
        QCOMPARE(problemsOf(report), "");
        QCOMPARE(testRows(report), QStringList{"GaugeTest#runs both passed failed"});
        QCOMPARE(divergingMethods(report), QStringList{"Gauge.left"});
        QCOMPARE(report.limits.filter("left out"), QStringList());
    }

    void fallsBackOnJdk8ForCodeThatNeedsIt() {
        if (testTool("jdk8").isEmpty()) {
            QSKIP("There is no JDK 8.");
        }
        qputenv("JAVA_HOME_8_X64", testTool("jdk8").toUtf8());
        const auto restore = qScopeGuard([] { qunsetenv("JAVA_HOME_8_X64"); });
        const QString test = R"(javax.xml.bind.JAXB goneSince11;
            @Test public void runs() { assertEquals(0, Gauge.left(%1)); })";
        const Report report = reviewOf(clampedGauge + junit4("GaugeTest", test.arg(9)),
                                       freeGauge + junit4("GaugeTest", test.arg(5)));
        QCOMPARE(problemsOf(report), "");
        QCOMPARE(testRows(report), QStringList({"GaugeTest#runs old passed failed",
                                                "GaugeTest#runs new passed passed"}));
        QCOMPARE(report.findings.first().message, "Gauge.left(9) gave 0, and now gives -4.");
    }

    void tracesClassFilesThatHaveNoStackMaps() {
        if (testTool("jdk8").isEmpty()) {
            QSKIP("There is no JDK 8.");
        }
        const QString settings = "jdk = '%1'\ncompiler_args = ['-source', '1.4', '-target', '1.4']";
        const Files test{{"src/test/java/app/GaugeTest.java", R"(package app;
            public class GaugeTest extends junit.framework.TestCase {
                public void testRuns() { try { Gauge.left(9); } finally { new Gauge(); } }
            })"}};
        const Project project;
        project.commit(plainProject(settings.arg(testTool("jdk8"))) + clampedGauge + test);
        project.commit(freeGauge);
        QCOMPARE(divergingMethods(project.review()), QStringList{"Gauge.left"});
    }

    void namesTheVersionOfClassFilesThatAreTooNew() {
        const Project project;
        run::writeFile(project.path() + "/src/main/resources/app/Future.class",
                       QByteArray::fromHex("cafebabe 0000 008f"));
        project.commit({{"pom.xml", pom()}, {"src/main/java/app/Future.java", "package app;"}});
        const QString problems = problemsOf(project.review());
        VERIFY_HAS(problems, "compiled for Java 99");
    }

    void movesOnToTheJdkThatALevelNeeds() {
        const int newest = java::installedJdks().last().feature();
        const QString level = "compiler_args = ['--release', '%1']";
        const Project project;
        project.commit(plainProject(level.arg(newest)) + clampedGauge
                       + junit4("GaugeTest", "@Test public void runs() { Gauge.left(9); }"));
        project.commit(freeGauge);
        QCOMPARE(divergingMethods(project.review()), QStringList{"Gauge.left"});
        project.write(plainProject(level.arg(99)));
        VERIFY_HAS(problemsOf(project.review()), "It needs JDK 99 or later");
    }

    void takesTheVersionThatAManagerPins() {
        const QTemporaryDir home;
        run::writeFile(home.filePath("release"), "JAVA_VERSION=\"13.0.2\"");
        run::writeFile(home.filePath("bin/javac"), "");
        QFile::setPermissions(home.filePath("bin/javac"), QFile::ReadOwner | QFile::ExeOwner);
        qputenv("JAVA_HOME_13_X64", home.path().toUtf8());
        const auto restore = qScopeGuard([] { qunsetenv("JAVA_HOME_13_X64"); });
        const auto chosenFor = [](const Files& files) {
            return java::chooseJdk(
                       {files.keys(), [&](const QString& path) { return files.value(path); }}, {})
                .feature();
        };
        QCOMPARE(chosenFor({{".java-version", "13.0\n"}}), 13);
        QCOMPARE(chosenFor({{".sdkmanrc", "maven=3.9.9\njava=13.0.2-tem\n"}}), 13);
        QCOMPARE(chosenFor({{".tool-versions", "java temurin-13.0.2+8\n"}}), 13);
        QCOMPARE(chosenFor({{".java-version", "77"}}), java::defaultJdk().feature());
    }
};

QTEST_GUILESS_MAIN(JavaBuildsTest)
#include "java_builds_test.moc"
