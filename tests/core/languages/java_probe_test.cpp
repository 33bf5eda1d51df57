#include "tests/support/project.h"
#include "tests/support/reports.h"

using namespace invar;
using namespace invar::testing;

namespace {

const Files valueSources = source("Kinds", R"(
    enum Colour { RED { }, GREEN }
    static class Node { int weight = 3; Node next = this; }
    static class Bag extends ArrayList<String> {
        @Override public Iterator<String> iterator() { throw new AssertionError("looked at"); }
        @Override public int size() { throw new AssertionError("looked at"); }
        @Override public int hashCode() { throw new AssertionError("looked at"); }
        @Override public String toString() { throw new AssertionError("looked at"); }
    }
    private final Node head = new Node();
    public Kinds() { }
    public static void primitives(long big, double real, char letter, float half, boolean flag) { }
    public static void boxed(Object number, Object colour) { }
    public static void sequences(int[] array, List<String> list, Map<String, Integer> map, Bag bag) { }
    public Node head() { return head; }
    public static int fail(int code) {
        try {
            if (code == 1) {
                throw new IllegalStateException("one");
            }
            return 10 / code;
        } finally {
            new Object();
        }
    }
)");

const Files callSources = source("Calls", R"(
    static class Base { Base(int size) { if (size < 0) throw new IllegalArgumentException(); } }
    static class Derived extends Base { Derived(int size) { super(size + new Base(0).hashCode() * 0); } }
    static final int SEED = seed();
    static int seed() { return 4; }
    static class Buffer {
        byte[] bytes = new byte[1 << 20];
        boolean frees() {
            java.lang.ref.Reference<byte[]> old = new java.lang.ref.WeakReference<>(bytes);
            bytes = null;
            System.gc();
            return old.get() == null;
        }
    }
    public static void first() { }
    public static void second() { }
    public static void both() { first(); second(); second(); }
    public static void onThread() { }
    public static void hot(int i) { }
    public static int forever(int depth) { return forever(depth + 1) + 1; }
)");

const Files shapeSources = source("Shapes", R"(
    record Point(int x) implements Comparable<Point> {
        public int compareTo(Point other) { return x - other.x; }
    }
    class Inner extends Thread {
        Inner(boolean named) { super(named ? new String("inner") : new Object() { }.getClass().getName()); }
    }
    public static void atExit() { }
)");

/// Each line takes three bytes, and several times as many with the probe's.
const Files largeSource =
    source("Large", "static int small() { return 1; } static int large(int n) {"
                        + QString("n++;\n").repeated(15'000) + "return n; }");

const Files probeTests = junit4("ProbeTest", R"(
    @Test public void values() {
        Kinds.Bag bag = new Kinds.Bag();
        bag.add("in");
        bag.add("in");
        Kinds.primitives(Long.MIN_VALUE + 1, -0.0, '\n', 0.5f, true);
        Kinds.boxed(Double.NaN, Kinds.Colour.RED);
        Kinds.sequences(new int[] {4, 4}, Collections.unmodifiableList(new LinkedList<>(List.of("é", "é"))),
                new TreeMap<>(Map.of("a", 1, "b", 2)), bag);
        new Kinds().head();
    }
    @Test public void exceptions() {
        assertThrows(IllegalStateException.class, () -> Kinds.fail(1));
        assertThrows(ArithmeticException.class, () -> Kinds.fail(0));
        assertEquals(5, Kinds.fail(2));
    }
    @Test public void calls() throws Exception {
        assertThrows(IllegalArgumentException.class, () -> new Calls.Derived(-1));
        Calls.both();
        Thread thread = new Thread(Calls::onThread);
        thread.start();
        thread.join();
        for (int i = 0; i < 500000; i++) Calls.hot(i);
    }
    @Test(expected = StackOverflowError.class) public void overflows() { Calls.forever(0); }
    @Test public void freesALargeArray() { assertTrue(new Calls.Buffer().frees()); }
    @Test public void shapes() {
        Comparable<Shapes.Point> point = new Shapes.Point(2);
        assertEquals(1, point.compareTo(new Shapes.Point(1)));
        assertEquals(new Shapes.Point(2), point);
        new Shapes().new Inner(true);
        Runtime.getRuntime().addShutdownHook(new Thread(Shapes::atExit));
    }
    @Test public void large() { assertEquals(15001, Large.large(Large.small())); }
    @Test public void seesNothingOfTheProbe() {
        assertEquals(1, Kinds.class.getDeclaredFields().length);
        assertThrows(ClassNotFoundException.class, () -> Class.forName("org.objectweb.asm.ClassReader"));
        assertThrows(RuntimeException.class, () -> ArrayList.class.getDeclaredField("size").setAccessible(true));
    }
)");

} // namespace

/// One root commit, in which every method is new and so has its invariants listed.
class JavaProbeTest : public QObject {
    Q_OBJECT

    Report m_report;

private slots:
    void initTestCase() {
        isolate();
        const Project project;
        project.commit(plainProject() + valueSources + callSources + shapeSources + largeSource
                       + probeTests);
        m_report = project.review();
        QCOMPARE(problemsOf(m_report), "");
    }

    void aRootCommitIsNewCodeAndSaysSo() {
        QCOMPARE(m_report.verdict, Verdict::NewCode);
        VERIFY_HAS(m_report.limits.join('\n'), "root commit");
    }

    void observingChangesNoOutcome() {
        QCOMPARE(testRows(m_report).size(), 8);
        QCOMPARE(testRows(m_report).filter("new incompatible passed"), testRows(m_report));
    }

    void recordsValues_data() {
        QTest::addColumn<QString>("method");
        QTest::addColumn<QString>("invariant");
        const QList<std::pair<const char*, const char*>> rows{
            {"Kinds.primitives", "entry: big == -9223372036854775807"},
            {"Kinds.primitives", "entry: real == -0.0"},
            {"Kinds.primitives", "entry: letter == '\\n'"},
            {"Kinds.primitives", "entry: half == 0.5"},
            {"Kinds.primitives", "entry: flag == true"},
            {"Kinds.boxed", "entry: number == NaN"},
            {"Kinds.boxed", "entry: type(number) == Double"},
            {"Kinds.boxed", "entry: colour == RED"},
            {"Kinds.sequences", "entry: array[] == 4"},
            {"Kinds.sequences", "entry: list[] == \"é\""},
            {"Kinds.sequences", "entry: size(map) == 2"},
            {"Kinds.sequences", "entry: bag.super[] == \"in\""},
            {"Kinds.head", "object: this.head.weight == 3"},
            {"Kinds.head", "exit: return == this.head"},
            {"Shapes$Inner.<init>", "entry: named == true"},
            {"Shapes$Point.compareTo", "entry: other.x == 1"},
            {"Kinds.fail", "exit: return == 5"},
            {"Kinds.fail", "throw: exception.message == \"one\""}};
        for (const auto& [method, invariant] : rows) {
            QTest::newRow(invariant) << method << invariant;
        }
    }

    void recordsValues() {
        QFETCH(const QString, method);
        QFETCH(const QString, invariant);
        VERIFY_HAS(invariantsOf(m_report, method), invariant);
    }

    void aThrowKeepsItsLineThroughAFinallyBlock() {
        const Method& method = methodOf(m_report, "Kinds.fail");
        const auto& invariants = method.modes[Mode::Commit].invariants[Side::New];
        const auto found = std::ranges::find(invariants, QString("code == 1"), &Invariant::text);
        QVERIFY(found != invariants.end());
        QCOMPARE(found->point.kind, PointKind::Throw);
        QCOMPARE(found->point.line[Side::New], method.latestLocation().line + 3);
    }

    void countsCallersCalleesAndSuccessions() {
        QCOMPARE(neighboursOf(m_report, "Calls.both", Direction::Callees),
                 QStringList({"Calls.first 0->1", "Calls.second 0->2"}));
        QCOMPARE(neighboursOf(m_report, "Calls.second", Direction::Before),
                 QStringList({"Calls.first 0->1", "Calls.second 0->1"}));
        QCOMPARE(neighboursOf(m_report, "Calls.first", Direction::After),
                 QStringList{"Calls.second 0->1"});
    }

    void aFailingSuperConstructorLeavesTheStackRight() {
        QCOMPARE(neighboursOf(m_report, "Calls.both", Direction::Callers),
                 QStringList{"ProbeTest.calls 0->1"});
        VERIFY_HAS(invariantsOf(m_report, "Calls$Derived.<init>"),
                   "throw: type(exception) == IllegalArgumentException");
    }

    void anotherThreadHasItsOwnStackAndTheSameTest() {
        QCOMPARE(neighboursOf(m_report, "Calls.onThread", Direction::Callers), QStringList());
        QCOMPARE(methodOf(m_report, "Calls.onThread").modes[Mode::Commit].calls[Side::New], 1);
    }

    void classInitialisationBelongsToNoTest() {
        QVERIFY(methodOf(m_report, "Calls.seed").wasExecuted);
        QCOMPARE(methodOf(m_report, "Calls.seed").modes[Mode::Commit].calls[Side::New], 0);
        VERIFY_HAS(m_report.limits.filter("only outside tests").value(0), "Calls.seed");
    }

    void callsPastTheBudgetAreCountedAndAdmitted() {
        QCOMPARE(methodOf(m_report, "Calls.hot").modes[Mode::Commit].calls[Side::New], 500000);
        VERIFY_HAS(m_report.limits.filter("only counted").value(0), "Calls.hot");
    }

    void aMethodThatIsTooLargeCostsOnlyItself() {
        VERIFY_HAS(m_report.limits.filter("too large").value(0), "Large.large");
        VERIFY_HAS(invariantsOf(m_report, "Large.small"), "exit: return == 1");
    }

    void hidesGeneratedMembers() {
        QVERIFY(m_report.findMethod("app.Kinds$Colour.values()") == nullptr);
        QVERIFY(m_report.findMethod("app.Shapes$Point.equals(java.lang.Object)") == nullptr);
        QVERIFY(m_report.findMethod("app.Shapes$Point.compareTo(java.lang.Object)") == nullptr);
        QCOMPARE(neighboursOf(m_report, "Shapes$Point.compareTo", Direction::Callers),
                 QStringList{"ProbeTest.shapes 0->1"});
    }
};

QTEST_GUILESS_MAIN(JavaProbeTest)
#include "java_probe_test.moc"
