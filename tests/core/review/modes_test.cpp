#include "core/review/report_json.h"
#include "tests/support/project.h"
#include "tests/support/reports.h"

using namespace invar;
using namespace invar::testing;

class ModesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { isolate(); }

    void tellsTheEffectOfAFixFromThatOfItsTests() {
        const QString code = R"(
            final double degrees;
            Angle(double degrees) { this.degrees = degrees; }
            boolean matches(Angle other) {
                if (other == null) return false;
                if (other.degrees < 0) return false;
                return %1;
            })";
        const QString tests = R"(@Test public void same() {
            for (int i = -3; i < 12; i++) new Angle(i).matches(new Angle(i));
        })";
        const Project project;
        project.commit(plainProject() + source("Angle", code.arg("degrees == other.degrees"))
                       + junit4("AngleTest", tests));
        project.commit(
            source("Angle", "\n\n" + code.arg("Double.compare(degrees, other.degrees) == 0"))
            + junit4("AngleTest", tests + R"(
            @Test public void nan() { assertTrue(new Angle(Double.NaN).matches(new Angle(Double.NaN))); }
            @Test public void nothing() { new Angle(1).matches(null); })"));
        const QString before = project.fingerprint();
        const Report report = project.review();
        QCOMPARE(report.verdict, Verdict::BehaviourChanged);

        const Change& fixed = changeOf(report, "Angle.matches", Mode::Source, "return == true");
        QCOMPARE(fixed.kind, ChangeKind::Gained);
        QCOMPARE(fixed.point.line, (Sided<int>{{8, 10}}));
        QCOMPARE(fixed.witness.test, "app.AngleTest#nan");
        QCOMPARE(valueOf(fixed.witness, "other.degrees"), "NaN -> NaN");
        QCOMPARE(valueOf(fixed.witness, "return"), "false -> true");
        QCOMPARE(fixed.witness.stack,
                 QStringList({"app.Angle.matches(app.Angle)", "app.AngleTest.nan()"}));
        QCOMPARE(methodOf(report, "Angle.matches").modes[Mode::Source].rowCount(), 1);
        QCOMPARE(changesOf(report, "Angle.matches", Mode::Source).filter("entry"), QStringList());
        for (const Mode mode : {Mode::Commit, Mode::TestsOnOld, Mode::TestsOnNew}) {
            QCOMPARE(changeOf(report, "Angle.matches", mode, "other != null").witness.test,
                     "app.AngleTest#nothing");
        }

        QCOMPARE(project.fingerprint(), before);
        QCOMPARE(review::toJson(project.review(), review::Detail::Complete),
                 review::toJson(report, review::Detail::Complete));
    }

    void aRefactoringIsSilent() {
        const Files tests = junit4("TaxTest", R"(@Test public void all() {
            for (int i = 0; i < 40; i++) { new Tax(i % 5).due(i * 7); new Tax(2).rounder().applyAsInt(i); }
        })");
        const Report report = reviewOf(tests + source("Tax", R"(
            private final int r;
            public Tax(int r) { this.r = r; }
            private static int f(int n) { return n / 10; }
            private static int limit() { return 99; }
            public int due(int a) {
                if (a <= limit()) return 0;
                return f(a) * r;
            }
            public java.util.function.IntUnaryOperator rounder() {
                return new java.util.function.IntUnaryOperator() { public int applyAsInt(int n) { return n / 2; } };
            })"),
                                       source("Tax", R"(
            private final int rate;
            private final Object unused = new Object() { public String toString() { return "shifts the numbers"; } };
            public Tax(int rate) { this.rate = rate; }
            private static int limit() { return 100; }
            public int due(int amount) {
                return amount < limit() ? 0 : tens(amount) * rate;
            }
            private static int tens(int n) { return n / 10; }
            /** Only the layout changes here. */
            public java.util.function.IntUnaryOperator rounder() {
                return new java.util.function.IntUnaryOperator() {
                    public int applyAsInt(int n) {
                        return n / 2;
                    }
                };
            })"));
        QCOMPARE(report.verdict, Verdict::NoDifferenceObserved);
        // The helper's result did change, which its invariants show. Its one caller makes up for
        // it.
        QCOMPARE(changedIn(report, Mode::Source), QStringList{"Tax.limit"});
        QCOMPARE(methodOf(report, "Tax.due").code, CodeState::Modified);
        QCOMPARE(methodOf(report, "Tax.tens").oldId, "app.Tax.f(int)");
        QCOMPARE(methodOf(report, "Tax.rounder").code, CodeState::Unchanged);
        VERIFY_HAS(report.limits.filter("only one commit").value(0), "Tax.unused");
    }

    void annotationsForTheCompilerChangeNoCode() {
        const QString test = R"(
            %1 private int unused;
            @Test %1 public void names() { assertEquals("tax", new Tax().toString()); })";
        const QString code = R"(%1 public String toString() { return "tax"; })";
        const Report report =
            reviewOf(junit4("TaxTest", test.arg("")) + source("Tax", code.arg("")),
                     junit4("TaxTest", test.arg(R"(@SuppressWarnings("all"))"))
                         + source("Tax", code.arg("@Override")));
        QCOMPARE(report.verdict, Verdict::NoDifferenceObserved);
        QCOMPARE(report.tests.size(), 1);
        QCOMPARE(report.findings.size(), 0);
        for (const auto& method : report.methods) {
            QCOMPARE(method.code, CodeState::Unchanged);
        }
    }

    void structuralRefactoringsDoNotDiverge() {
        const Files tests = junit4("PileTest", R"(@Test public void all() {
            for (int i = 0; i < 20; i++) {
                Pile pile = new Pile(i, 2 * i + 1);
                pile.push(i);
                pile.line(2, 5).applyAsInt(i);
                pile.order().compare(i, 3);
                pile.gap(List.of(i), i % 3);
            }
        })");
        const Report report = reviewOf(tests + source("Pile", R"(
            static class Node { int value; Node next; }
            private Node top;
            private final int start;
            private final int end;
            private Integer pushes = 0;
            Pile(int from, int to) { start = from; end = to; }
            void push(int value) { Node node = new Node(); node.value = value; node.next = top; top = node; pushes++; }
            java.util.function.IntUnaryOperator line(int a, int b) { return x -> a * x + b; }
            Comparator<Integer> order() {
                return new Comparator<>() { public int compare(Integer a, Integer b) { return a - b + end - start; } };
            }
            int gap(List<Integer> list, int n) { return minus(list, n); }
            private int minus(List<Integer> list, int n) { return list.get(0) - n; })"),
                                       source("Pile", R"(
            static class Cell { int value; Cell next; }
            private Cell top;
            private final int first;
            private final int length;
            private int pushes = 0;
            Pile(int from, int to) { first = from; length = to - from; }
            void push(int value) { Cell cell = new Cell(); cell.value = value; cell.next = top; top = cell; pushes++; }
            java.util.function.IntUnaryOperator line(int a, int b) { return x -> b + a * x; }
            Comparator<Integer> order() { return (a, b) -> a - b + length; }
            int gap(List<Integer> list, int n) { return minus(n, list); }
            private int minus(int n, List<Integer> list) { return list.get(0) - n; })"));
        QCOMPARE(report.verdict, Verdict::NoDifferenceObserved);
        QCOMPARE(changedIn(report, Mode::Source).filter(QRegularExpression("line|minus|push|Cell")),
                 QStringList());
        QVERIFY(methodOf(report, "Pile.minus").wasCompared());
        QCOMPARE(methodOf(report, "Pile$Cell.<init>").oldId, "app.Pile$Node.<init>()");
        VERIFY_HAS(report.limits.filter("only one commit").value(0),
                   ": Pile.end, Pile.length, Pile.pushes.");
        VERIFY_HAS(report.limits.filter("cannot be read").value(0), "Pile.line");
        VERIFY_HAS(report.limits.filter("gave way").value(0), "compare");
    }

    void aTestChangesWithItsHelpersAndFixtures() {
        const Files tests =
            junit4("ByHelperTest", R"(
                @Test public void uses() { for (String word : Words.all()) Text.size(word); }
                @Test public void doesNot() { Text.twice(1); })")
            + junit4("ByInitializerTest",
                     "static final List<String> WORDS = Words.all(); @Test public void uses() { }")
            + junit4("ByFixtureTest", "@BeforeClass public static void up() { Words.all(); } @Test "
                                      "public void uses() { }")
            + junit4("ByConstantTest", "@Test public void uses() { Text.twice(Numbers.SOME); }");
        const auto helpers = [](const QString& word, const QString& number) {
            return junit4(
                       "Words",
                       R"(static List<String> all() { return Arrays.asList("a", "b", "c", "d", "e", "f", )"
                           + word + "); }")
                   + junit4("Numbers", "static final int SOME = " + number + ";");
        };
        const Files text = source("Text", R"(
            public static int size(String word) { return word == null ? 0 : word.length(); }
            public static int twice(int n) { return 2 * n; })");
        const Report report = reviewOf(text + tests + helpers("\"g\"", "7"), helpers("null", "8"));
        QCOMPARE(testRows(report).filter(" both "),
                 QStringList{"ByHelperTest#doesNot both passed passed"});
        QCOMPARE(testRows(report).size(), 9);
        QCOMPARE(changedIn(report, Mode::Source), QStringList());
        QCOMPARE(changeOf(report, "Text.size", Mode::TestsOnOld, "word != null").witness.test,
                 "app.ByHelperTest#uses");
        QCOMPARE(report.verdict, Verdict::NoDifferenceObserved);
    }

    void findsDifferencesInStateExceptionsAndNewExits() {
        const Files tests = junit4("StockTest", R"(@Test public void all() {
            for (int i = 0; i < 30; i++) {
                Stock stock = new Stock();
                stock.take("nut", i % 9);
                stock.names();
                try { stock.find(i); } catch (RuntimeException tolerated) { }
            }
        })");
        const QString code = R"(
            private final Map<String, Integer> counts = new HashMap<>(Map.of("nut", 5, "bolt", 1));
            private final List<String> names = new ArrayList<>();
            private int last;
            public void take(String name, int n) { counts.put(name, %1); last = counts.get(name); }
            public List<String> names() { return %2; }
            public int find(int index) {
                %3
                return index % 7;
            })";
        const Report report = reviewOf(
            tests + source("Stock", code.arg("Math.max(0, 5 - n)", "new ArrayList<>(names)", "")),
            source("Stock", code.arg("5 - n", "names",
                                     "if (index > 20) throw new IndexOutOfBoundsException();")));
        QStringList messages;
        for (const Finding& finding : report.findings) {
            messages.append(finding.message);
        }
        VERIFY_HAS(messages,
                   R"(After Stock.take("nut", 6), this.counts["nut"] was 0, and is now -1.)");
        VERIFY_HAS(messages,
                   "After Stock.names(), return == this.names was false, and is now true.");
        VERIFY_HAS(
            messages,
            "Stock.find(21) gave 0, and now throws IndexOutOfBoundsException{message=null}.");
        VERIFY_HAS(changesOf(report, "Stock.find", Mode::Source), "throw reached:  -> ");
        VERIFY_HAS(changesOf(report, "Stock.take", Mode::Source),
                   "object lost: this.last >= 0 -> ");
    }

    void noiseNeitherShowsNorHidesARealChange() {
        const QString code = R"(
            private final long started = System.nanoTime();
            private final String folder = new java.io.File("").getAbsolutePath();
            public long age() { return System.nanoTime() - started; }
            public String name() { return UUID.randomUUID() + folder + this; }
            public static String inHashOrder(Set<Object> keys, Object first) { return keys.iterator().next() == first ? "a" : "b"; }
            public int left(int used) { return %1; })";
        QString tests = R"(@Test public void noisy() {
            for (int i = 0; i < 20; i++) { Job job = new Job(); job.age(); job.name(); job.left(i); }
        })";
        for (int i = 0; i < 40; i++) {
            tests += QString(R"(@Test public void order%1() {
                Object first = new Object();
                Job.inHashOrder(new HashSet<>(List.of(first, new Object())), first);
            })")
                         .arg(i);
        }
        // The new source takes one identity hash more, and so reorders every later set.
        const Report report =
            reviewOf(junit4("JobTest", tests) + source("Job", code.arg("Math.max(0, 9 - used)")),
                     source("Job", code.arg("9 - used + 0 * new Object().hashCode()")));
        QCOMPARE(divergingMethods(report), QStringList{"Job.left"});
        QCOMPARE(changedIn(report, Mode::Source), QStringList{"Job.left"});
        VERIFY_HAS(report.limits.filter("Job.left: values that differ").value(0), "this.started");
    }

    void callsThatAFailingTestNeverCameToAreOneSided() {
        const Files tests = junit4("DialTest", R"(
            @Test public void small() { for (int i = 0; i < 9; i++) Dial.twice(i); }
            @Test public void fixed() { assertEquals(2, Dial.start()); Dial.twice(-1); })");
        const QString code =
            "static int start() { return %1; } static int twice(int n) { return 2 * n; }";
        const Report report =
            reviewOf(tests + source("Dial", code.arg(1)), source("Dial", code.arg(2)));
        QVERIFY(changeOf(report, "Dial.twice", Mode::Source, "n >= 0").isOneSided);
        QVERIFY(!report.behavesDifferently(methodOf(report, "Dial.twice")));
        QVERIFY(!changeOf(report, "Dial.start", Mode::Source, "return == 2").isOneSided);
    }

    void aFlakyTestIsNoEvidence() {
        // It passes only on the new side's first run, when the identity hashes are left alone.
        const Files tests = junit4("FlakyTest", R"(@Test public void once() {
            assertFalse(new java.io.File("old").exists());
            Object options = java.lang.management.ManagementFactory.getRuntimeMXBean().getInputArguments();
            assertFalse(options.toString().contains("hashCode"));
        })");
        const Report report =
            reviewOf(tests + source("Idle", "") + Files{{"old", "x"}}, {{"old", ""}});
        QCOMPARE(testRows(report), QStringList{"FlakyTest#once both failed passed"});
        QCOMPARE(report.findings.size(), 0);
        VERIFY_HAS(report.limits.filter("another outcome when run again").value(0),
                   "FlakyTest#once");
    }
};

QTEST_GUILESS_MAIN(ModesTest)
#include "modes_test.moc"
