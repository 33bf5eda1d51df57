#include "core/review/suite/minimizing.h"
#include "core/suite/filters.h"
#include "tests/support/reports.h"
#include "tests/support/selection.h"

using namespace invar;
using namespace invar::testing;

class JavaSelectionTest : public QObject {
    Q_OBJECT

    static Files shop() {
        return plainProject() + source("Fare", R"(
            static final int BASE = 100;
            enum Day { WORK, FREE, FEAST }
            static int of(int zones, boolean night) {
                if (night) {
                    return zones * 2;
                }
                return zones
                    + BASE;
            }
            static int parse(String text) {
                try {
                    return Integer.parseInt(text);
                } catch (NumberFormatException wrong) {
                    return -1;
                }
            }
            static int on(Day day) {
                switch (day) {
                    case FREE: return 0;
                    default: return 1;
                }
            })")
               + source("Table", R"(
            static final int[] ROWS = {Seed.first(), 2};
            private static String greeting;
            static String greeting() {
                if (greeting == null) {
                    greeting = Seed.word();
                }
                return greeting;
            })")
               + source("Seed",
                        "static int first() { return 7; }\nstatic String word() { return \"hi\"; }")
               + source("Account", R"(
            int fee() { return 10; }
            static class Savings extends Account { /* savings */ }
            static class Junior extends Savings {})")
               + junit4("FareTest", R"(
            @Test public void day() { Fare.of(1, false); }
            @Test public void night() { Fare.of(1, true); }
            @Test public void number() { Fare.parse("1"); }
            @Test public void noNumber() { Fare.parse("x"); }
            @Test public void free() { Fare.on(Fare.Day.FREE); }
            @Test public void file() throws Exception { new java.io.FileReader("src/test/resources/a.txt").close(); }
            @Ignore @Test public void ignored() {})")
               + junit4("TableTest", R"(
            @Test public void greeting1() { Table.greeting(); }
            @Test public void greeting2() { Table.greeting(); }
            @Test public void row() { assertEquals(2, Table.ROWS.length); })")
               + junit4("AccountTest", R"(
            static Account junior;
            @BeforeClass public static void open() { junior = new Account.Junior(); }
            @Test public void ofJunior() { junior.fee(); }
            @Test public void ofPlain() { new Account.Savings(); new Account().fee(); })")
               + Files{{"src/test/resources/a.txt", "some data"}, {"README.md", "A shop"}};
    }

    std::optional<Edits> m_shop;

private slots:
    void initTestCase() {
        isolate();
        m_shop.emplace(shop());
    }

    void eachChangeSelectsTheTestsThatComeToIt_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("replacement");
        QTest::addColumn<QString>("expected");
        QTest::newRow("one branch") << "zones * 2" << "zones * 3" << "night";
        QTest::newRow("an inlined constant") << "BASE = 100;" << "BASE = 101;\n// Moved down.\n"
                                             << "day";
        QTest::newRow("within a handler") << "return -1;" << "return -2;" << "noNumber";
        QTest::newRow("what is caught")
            << "NumberFormatException" << "IllegalStateException" << "noNumber number";
        QTest::newRow("a case of an enum") << "case FREE" << "case FEAST" << "free";
        QTest::newRow("what an initialiser runs")
            << "return 7;" << "return 8;" << "greeting1 greeting2 row";
        QTest::newRow("what a static field keeps") << "\"hi\"" << "\"ho\"" << "greeting1 greeting2";
        QTest::newRow("an override") << "/* savings */" << "int fee() { return 5; }" << "ofJunior";
        QTest::newRow("an override of the platform's")
            << "/* savings */" << "public int hashCode() { return 5; }" << "ofJunior ofPlain";
        QTest::newRow("a resource") << "some data" << "other data" << "file";
        QTest::newRow("tests that are new or no longer ignored")
            << "@Ignore @Test" << "@Test public void fresh() {}\n@Test" << "fresh ignored";
    }
    void eachChangeSelectsTheTestsThatComeToIt() {
        QFETCH(QString, text);
        QFETCH(QString, replacement);
        QFETCH(QString, expected);
        QCOMPARE(
            labelsOf(m_shop->selectAfter(text, replacement, {{"README.md", "The shop"}}).chosen),
            expected);
    }

    void eachTestHasItsReasonAndAFilterRunsThem() {
        const TestSelection selection =
            m_shop->selectAfter("zones * 2", "zones * 3", {{"README.md", "The shop"}});
        QCOMPARE(selection.chosen.first().reason.text,
                 "It comes to the change in Fare.of, near the old line 7.");
        QCOMPARE(selection.classLevel, 5);
        QCOMPARE(suite::filterFor(suite::Runner::Maven, selection).first(),
                 "-Dtest=app.FareTest#night");
        QCOMPARE(suite::filterFor(suite::Runner::Gradle, selection),
                 QStringList{"--tests=app.FareTest.night"});
    }

    void aBuildFileOrAnUnknownFileSelectsAll() {
        const TestSelection selection = m_shop->selectAfter({}, {}, {{"generate.sh", "true"}});
        QVERIFY(selection.leftOut.isEmpty());
        QCOMPARE(selection.chosen.first().reason.text,
                 "generate.sh changed, and nothing tells which tests depend on it.");
        QCOMPARE(m_shop->selectAfter({}, {}, {{"lib/some.gradle", "//"}}).chosen.last().reason.text,
                 "The build file lib/some.gradle changed.");
    }

    void branchesNeedMoreTestsThanLines() {
        const Project project;
        project.commit(plainProject() + source("Sign", R"(
            static final List<String> NAMES = Arrays.asList("a");
            static int of(int n, Object given) {
                if (n < 0 || given == null) n = 0;
                switch (n) { case 0: case 1: n++; default: return n; }
            })") + junit4("SignTest", R"(
            @Test public void aFirst() { assertNotNull(Sign.NAMES); }
            @Test public void negative() { Sign.of(-1, ""); }
            @Test public void missing() { Sign.of(1, null); }
            @Test public void one() { Sign.of(1, ""); }
            @Test public void two() { Sign.of(2, ""); })"));
        run::Job job;
        const review::Review review(project.options());
        QCOMPARE(review::minimizeSuite(review, {}, job).chosen.size(), 1);
        QCOMPARE(labelsOf(review::minimizeSuite(review, {.keepsBranches = true}, job).chosen),
                 "missing negative two");
    }
};

QTEST_GUILESS_MAIN(JavaSelectionTest)
#include "java_selection_test.moc"
