#include "core/model/work_wording.h"
#include "tests/support/project.h"
#include "tests/support/reports.h"

using namespace invar;
using namespace invar::testing;

/// Commons IO 2.7 began to refuse a path whose host is "..".
class JavaDependenciesTest : public QObject {
    Q_OBJECT

    Project m_project;

    static Files pomWith(const QString& io, const QString& cli) {
        const QString library = "<dependency><groupId>%1</groupId><artifactId>%1</artifactId>"
                                "<version>%2</version></dependency>";
        const QString both = library.arg("commons-io", io) + library.arg("commons-cli", cli);
        return {{"pom.xml", pom().replace("</dependencies>", both + "</dependencies>")}};
    }

private slots:
    void initTestCase() {
        isolate();
        m_project.commit(
            pomWith("2.6", "1.4") + source("Paths", R"(
            static String clean(String path) { return org.apache.commons.io.FilenameUtils.normalize(path); }
            static Object options() { return new org.apache.commons.cli.Options(); })")
            + junit4("PathsTest", "@Test public void cleans() { Paths.clean(\"//../a\"); }"));
        m_project.commit(pomWith("2.7", "1.4"));
        m_project.commit(pomWith("2.7", "1.5.0"));
    }

    void aBumpThatChangesAResultIsADivergence() {
        // The second comes from the cache.
        for (const Report& report : {m_project.review("HEAD^"), m_project.review("HEAD^")}) {
            QCOMPARE(problemsOf(report), "");
            QCOMPARE(nameOf(report.verdict), "behaviour-changed");
            QCOMPARE(divergingMethods(report), QStringList{"Paths.clean"});
            QCOMPARE(report.dependencies.size(), 1);
            const Dependency& io = report.dependencies.first();
            QCOMPARE(io.name + ' ' + wording::versions(io), "commons-io:commons-io 2.6 → 2.7");
            QCOMPARE(wording::usage(io), "The tests ran 1 of the source's 1 call into it.");

            const CallMap& map = report.calls;
            const QList<MapCall> calls =
                map.callsOf(map.indexOf("app.Paths.clean(java.lang.String)"), Direction::Callees);
            QCOMPARE(calls.size(), 1);
            QVERIFY(!calls.first().isStatic());
            QCOMPARE(map.methods()[calls.first().callee].name, "FilenameUtils.normalize(String)");
        }
    }

    void aBumpThatNothingExercisedSaysSo() {
        const Report report = m_project.review();
        QCOMPARE(nameOf(report.verdict), "not-exercised");
        QCOMPARE(report.dependencies.size(), 1);
        QCOMPARE(wording::usage(report.dependencies.first()), "Not exercised: no test loaded it.");
        QCOMPARE(report.dependencies.first().calls.first().callee,
                 "org.apache.commons.cli.Options.<init>()");
    }
};

QTEST_GUILESS_MAIN(JavaDependenciesTest)
#include "java_dependencies_test.moc"
