#include "tests/support/project.h"
#include "tests/support/reports.h"

using namespace invar;
using namespace invar::testing;

namespace {

/// A class in two versions, a test of it, and what its first finding says, if it has one.
struct Edit {
    QString name;
    QString before;
    QString after;
    QString test;
    QString message;
};

QList<Edit> changingEdits() {
    return {
        {"Counter", "static int n; static void tick() { n += 1; }",
         "static int n; static void tick() { n += 2; }", "Counter.tick();",
         "After Counter.tick(), Counter.n was 1, and is now 2."},
        {"Forgets", "static String last; static void see(String s) { last = s; }",
         "static String last; static void see(String s) { }", R"(Forgets.see("a");)",
         R"(After Forgets.see("a"), Forgets.last was "a", and is now left as it was.)"},
        {"Registry",
         "static final List<Integer> ALL = new ArrayList<>(); static void put(int i) { "
         "ALL.add(i); }",
         "static final List<Integer> ALL = new ArrayList<>(); static void put(int i) { "
         "ALL.add(-i); }",
         "Registry.put(4);", "After Registry.put(4), Registry.ALL[0] was 4, and is now -4."},
        {"Prints", R"(static void greet() { System.out.print("hi"); })",
         R"(static void greet() { System.out.print("ho"); })", "Prints.greet();",
         R"(Prints.greet() printed "hi" to stdout, and now prints "ho".)"},
        {"Warns", "static void run() { }", R"(static void run() { System.err.print("oh"); })",
         "Warns.run();", R"(Warns.run() printed nothing to stderr, and now prints "oh".)"},
        {"Ordered", "static Set<Integer> both() { return new LinkedHashSet<>(List.of(1, 2)); }",
         "static Set<Integer> both() { return new LinkedHashSet<>(List.of(2, 1)); }",
         "Ordered.both();", "For Ordered.both(), order(return)[0] was 1, and is now 2."},
        {"Shares",
         "List<int[]> rows = new ArrayList<>(); void add(int[] row) { rows.add(row.clone()); }",
         "List<int[]> rows = new ArrayList<>(); void add(int[] row) { rows.add(row); }",
         "new Shares().add(new int[] {1});",
         "After Shares.add([1]) on Shares{rows=[]}, this.rows[] == row was false, and is now "
         "true."},
        {"Pairs", "static boolean has(Map.Entry<Integer, Integer> e) { return e.getKey() > 0; }",
         "static boolean has(Map.Entry<Integer, Integer> e) { return e.getValue() > 0; }",
         "Pairs.has(java.util.Map.entry(1, 1)); Pairs.has(java.util.Map.entry(1, 0));",
         "Pairs.has(Map$Entry{key=1, value=0}) gave true, and now gives false."},
        {"Late", "static int of(int i) { return i; }",
         "static int of(int i) { return i == 4000 ? 0 : i; }",
         "for (int i = 0; i < 5000; i++) Late.of(i);", "Late.of(4000) gave 4000, and now gives 0."},
        {"Endless", "static int down(int i) { return i; }",
         "static int down(int i) { return down(i + 1); }",
         "try { Endless.down(0); } catch (StackOverflowError expected) { }",
         "Endless.down(0) gave 0, and now throws StackOverflowError{message=null}."}};
}

QList<Edit> preservingEdits() {
    return {
        {"Extracted", R"(static int n; static void run() { n++; System.out.print("ab"); })",
         R"(static int count; static void run() { bump(); System.out.print("b"); }
            private static void bump() { count++; System.out.print("a"); })",
         "Extracted.run();"},
        {"Eager",
         "static List<String> all; static int size() { if (all == null) all = new ArrayList<>(); "
         "return all.size(); }",
         "static List<String> all = new ArrayList<>(); static int size() { return all.size(); }",
         "Eager.size();"},
        {"Rewrites", "static int n = 3; static void set(int i) { if (n != i) n = i; }",
         "static int n = 3; static void set(int i) { n = i; }", "Rewrites.set(3);"},
        {"Traces", "static void log() { new Exception().printStackTrace(); }",
         "\n\nstatic void log() { inner(); } private static void inner() { new "
         "Exception().printStackTrace(); }",
         "Traces.log();"},
        {"Wraps",
         "static int size(String a) { try { return a.length(); } catch (RuntimeException e) { "
         "throw new Error(e); } }",
         "static int size(String b) { try { return b.length(); } catch (RuntimeException e) { "
         "throw new Error(e); } }",
         "assertThrows(Error.class, () -> Wraps.size(null));"},
        {"Indexes", "static int at(int i) { return new ArrayList<Integer>().get(i); }",
         "static int at(int i) { return new LinkedList<Integer>().get(i); }",
         "assertThrows(IndexOutOfBoundsException.class, () -> Indexes.at(1));"},
        {"Linked", "static Set<Integer> both() { return new HashSet<>(List.of(2, 1)); }",
         "static Set<Integer> both() { return new LinkedHashSet<>(List.of(2, 1)); }",
         "Linked.both();"},
        {"Entries", "static Object pair() { return new AbstractMap.SimpleEntry<>(1, 2); }",
         "static Object pair() { return Map.entry(1, 2); }", "Entries.pair();"},
        {"Remembers", "int sum; void add(int[] row) { sum += row[0]; }",
         "int sum; int[] last; void add(int[] row) { last = row; sum += last[0]; }",
         "new Remembers().add(new int[] {1});"},
        {"Overflows", "int depth; void go() { depth++; go(); }",
         "int depth; void go() { long a = 1, b = a, c = b, d = c; depth += d; go(); }",
         "assertThrows(StackOverflowError.class, () -> new Overflows().go());"},
        {"Dated", "static long of(String path) { return new java.io.File(path).lastModified(); }",
         "static long of(String name) { return new java.io.File(name).lastModified(); }",
         R"(Dated.of("target/classes/app/Dated.class");)"},
        {"Builds",
         "static class Base { } static class A extends Base { } static class B extends Base { } "
         "static void run() { new A(); }",
         "static class Base { } static class A extends Base { } static class B extends Base { } "
         "static void run() { new B(); }",
         "Builds.run();"}};
}

} // namespace

class DivergenceTest : public QObject {
    Q_OBJECT

    Report m_report;

    QStringList messagesOf(const QString& type) const {
        QStringList messages;
        for (const Finding& finding : m_report.findings) {
            if (showsChangedBehaviour(finding.rule) && finding.method.startsWith("app." + type)) {
                messages.append(finding.message);
            }
        }
        return messages;
    }

private slots:
    void initTestCase() {
        isolate();
        Sided<Files> files;
        for (const Edit& edit : changingEdits() + preservingEdits()) {
            files[Side::Old].insert(
                source(edit.name, edit.before)
                + junit4(edit.name + "Test", "@Test public void run() { " + edit.test + " }"));
            files[Side::New].insert(source(edit.name, edit.after));
        }
        m_report = reviewOf(files[Side::Old], files[Side::New]);
        QCOMPARE(problemsOf(m_report), "");
    }

    void tellsChangesFromRefactorings_data() {
        QTest::addColumn<QString>("message");
        for (const Edit& edit : changingEdits() + preservingEdits()) {
            QTest::newRow(qPrintable(edit.name)) << edit.message;
        }
    }

    void tellsChangesFromRefactorings() {
        QFETCH(const QString, message);
        const QString type = QTest::currentDataTag();
        VERIFY_HAS(testRows(m_report), type + "Test#run both passed passed");
        QCOMPARE(messagesOf(type).join('\n'), message);
    }

    void aFieldWhosePartsPairUpAtRandomHidesNoOtherDifference() {
        const QString seating = R"(final Map<Integer, Integer> seats = new HashMap<>();
            void fill(List<Integer> guests) { for (int guest : guests) seats.put(seats.size(), guest); }
            int free() { return %1 - seats.size(); })";
        const Files test = junit4("RoomTest", R"(@Test public void seats() {
            List<Integer> guests = Arrays.asList(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12);
            Collections.shuffle(guests);
            Room room = new Room();
            room.fill(guests);
            room.free(); })");
        const Report report =
            reviewOf(source("Room", seating.arg(20)) + test, source("Room", seating.arg(21)));
        QCOMPARE(divergingMethods(report), QStringList{"Room.free"});
        VERIFY_HAS(report.limits.join('\n'), "were left out: this.seats[]");
    }

    void aNewTestThatRunsFirstIsNoEffectOfTheSource() {
        const QString ids = R"(static int last; static String cache;
            static int next() { return ++last; }
            static int size() { if (cache == null) cache = "abc"; return cache.length(); })";
        const QString test = "@Test public void run() { Ids.next(); Ids.size(); }";
        const Report report =
            reviewOf(source("Ids", ids) + junit4("LaterTest", test), junit4("EarlierTest", test));
        QCOMPARE(divergingMethods(report), QStringList());
        QCOMPARE(changedIn(report, Mode::Source), QStringList());
    }

    void aCounterIsComparedWhateverRanBefore() {
        const QString code = "static int sum; static void add(int n) { sum += %1; }";
        const Report report =
            reviewOf(source("Sum", code.arg("n"))
                         + junit4("ATest", "@Test public void run() { Sum.add(5); }")
                         + junit4("BTest", "@Test public void run() { Sum.add(-2); }"),
                     source("Sum", code.arg("Math.abs(n)")));
        QCOMPARE(report.findings.value(0).message,
                 "After Sum.add(-2), Sum.sum - orig(Sum.sum) was -2, and is now 2.");
    }

    void aTestThatReachesTheEditIsRecordedMoreDeeply() {
        const QString code = R"(
            static int total(List<Integer> all, int i) { return all.size() + fee(i); }
            static int fee(int i) { return %1; })";
        // The first run's budget of values ends within the first ten calls.
        const Files test = junit4("BulkTest", R"(@Test public void run() {
            java.util.List<Integer> all = new java.util.ArrayList<>();
            for (int i = 0; i < 100; i++) all.add(i);
            for (int i = 0; i < 100; i++) Bulk.total(all, i);
        })");
        const Report report = reviewOf(test + source("Bulk", code.arg("0")),
                                       source("Bulk", code.arg("i == 50 ? 1 : 0")));
        QCOMPARE(divergingMethods(report), QStringList({"Bulk.fee", "Bulk.total"}));
    }

    void ofVeryManyTestsSomeAreRecordedAtLength() {
        const QString code = R"(
            static int total(List<Integer> all, int i) { return all.size() + fee(i); }
            static int fee(int i) { return %1; })";
        const Files test{{"src/test/java/app/BulkTest.java", R"(package app;
            import java.util.*;
            import org.junit.runners.Parameterized;
            @org.junit.runner.RunWith(Parameterized.class) public class BulkTest {
                @Parameterized.Parameters public static List<Object[]> cases() { return Collections.nCopies(520, new Object[0]); }
                @org.junit.Test public void run() {
                    List<Integer> all = new ArrayList<>(Collections.nCopies(100, 1));
                    for (int i = 0; i < 40; i++) Bulk.total(all, i);
                }
            })"}};
        const Report report = reviewOf(test + source("Bulk", code.arg("0")),
                                       source("Bulk", code.arg("i == 39 ? 1 : 0")));
        QCOMPARE(divergingMethods(report), QStringList({"Bulk.fee", "Bulk.total"}));
        VERIFY_HAS(report.limits.join(' '), "So many tests reach the change that 20 of them");
    }

    void luckThatHoldsForThreeRunsIsNoDifference() {
        // It differs between the two clones, and changes only when a test runs for the fourth time.
        // Runs share no files, so it reads the round from the launcher's plan.
        const QString code = R"(static int of(String name) {
            String plan = System.getProperty("sun.java.command").split(" ", 2)[1] + "/plan";
            try (Scanner lines = new Scanner(new java.io.File(plan))) {
                boolean isEarly = lines.findWithinHorizon("round\t0", 0) != null;
                return isEarly ? System.getProperty("user.dir").hashCode() : 7%1;
            } catch (java.io.IOException missing) { return 0; }
        })";
        const Files tests = junit4("LuckTest", R"(
            @Test public void far() { Far.of("far"); }
            @Test public void racing() throws Exception {
                Thread other = new Thread(() -> Near.of("other"));
                other.start();
                Near.of("own");
                other.join();
            })");
        const Report report =
            reviewOf(tests + source("Far", code.arg("")) + source("Near", code.arg("")),
                     source("Near", code.arg(" + 0")));
        QCOMPARE(divergingMethods(report), QStringList());
        QCOMPARE(report.limits
                     .filter(QRegularExpression(
                         "from run to run.*(Far|Near)|(Far|Near).*from run to run"))
                     .size(),
                 2);
    }

    void anOutcomeThatHoldsForTwoRunsIsNoDifference() {
        // They fail on the new source, and only in the first round of the launcher's plan.
        const Files tests = junit4("LuckTest", R"(
            static boolean isUnlucky() throws Exception {
                Near.of();
                String plan = System.getProperty("sun.java.command").split(" ", 2)[1] + "/plan";
                try (Scanner lines = new Scanner(new java.io.File(plan))) {
                    return lines.findWithinHorizon("round\t0", 0) != null
                        && Near.class.getDeclaredClasses().length > 0;
                }
            }
            @Test public void fails() throws Exception { if (isUnlucky()) fail(); }
            @Test public void crashes() throws Exception { if (isUnlucky()) Runtime.getRuntime().halt(9); })");
        const Report report =
            reviewOf(tests + source("Near", "static int of() { return 1; }"),
                     source("Near", "interface Mark {} static int of() { return 1 + 0; }"));
        QVERIFY(report.verdict != Verdict::BehaviourChanged);
        const QString flaky = report.limits.filter("another outcome when run again").value(0);
        VERIFY_HAS(flaky, "LuckTest#fails");
        VERIFY_HAS(flaky, "LuckTest#crashes");
    }

    void aChangedResourceChangesTheTestsThatReadIt() {
        const Files tests = junit4("DataTest", R"(
            @Test public void stream() throws Exception {
                assertEquals('a', Echo.of(getClass().getResourceAsStream("/data.txt").read()));
            }
            @Test public void path() throws Exception {
                Echo.of(java.nio.file.Files.readAllBytes(java.nio.file.Path.of("src/test/resources/data.txt"))[0]);
            }
            @Test public void neither() { Echo.of(1); })");
        const Report report = reviewOf(tests + source("Echo", "static int of(int i) { return i; }")
                                           + Files{{"src/test/resources/data.txt", "a"}},
                                       {{"src/test/resources/data.txt", "b"}});
        QCOMPARE(
            testRows(report),
            QStringList({"DataTest#neither both passed passed", "DataTest#path old passed passed",
                         "DataTest#path new passed passed", "DataTest#stream old passed passed",
                         "DataTest#stream new failed failed"}));
        QCOMPARE(report.verdict, Verdict::NoDifferenceObserved);
    }

    void aCommitIsRecordedTwiceToBeComparedWithItself() {
        const Project project;
        project.commit(plainProject()
                       + source("Clock", "static long now() { return System.nanoTime(); }")
                       + junit4("ClockTest", "@Test public void run() { Clock.now(); }"));
        const Report report = project.review("HEAD..HEAD");
        VERIFY_HAS(report.limits.filter("from run to run").value(0), "Clock.now");
        QCOMPARE(report.verdict, Verdict::NoDifferenceObserved);
        QCOMPARE(changedIn(report, Mode::Source), QStringList());
    }

    void deepValuesThatVaryAreNamedByTheStartOfTheirPath() {
        const QString link = R"(long born = System.nanoTime(); Link next;
            static Link of(int n) { Link made = new Link(); made.next = n > 0 ? of(n - 1) : null;
                                    return made; }
            int one() { return %1; })";
        const Report report =
            reviewOf(source("Link", link.arg("1"))
                         + junit4("LinkTest", "@Test public void run() { Link.of(8).one(); }"),
                     source("Link", link.arg("Math.abs(1)")));
        VERIFY_HAS(report.limits, "Link.one: values that differ from run to run were left out: "
                                  "this.born, this.next.born, this.next.next.*.");
    }
};

QTEST_GUILESS_MAIN(DivergenceTest)
#include "divergence_test.moc"
