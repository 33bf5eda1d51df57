#include "core/review/inquiry.h"
#include "tests/support/project.h"
#include "tests/support/reports.h"

using namespace invar;
using namespace invar::testing;

namespace {

const QString shelfCode = R"(
    enum Size { SMALL, LARGE }
    static class Node { Node next, prev; int key; }
    int count; int[] slots = new int[16]; Map<String, Integer> stock = new HashMap<>(); Node first;
    public int put(int item) { slots[count++] = item; stock.put("k" + item, item); return count; }
    public void link(int key) { Node n = new Node(); n.key = key; n.next = first; if (first != null) first.prev = n; first = n; }
    static int[] sorted(int[] a) { int[] b = a.clone(); Arrays.sort(b); return b; }
    static int at(int[] a, int i) { return a[i]; }
    static String wrap(String s) { return s == null ? null : "[" + s + "]"; }
    static Size sizeOf(Object o, double weight) { return weight > 2.5 ? Size.LARGE : Size.SMALL; }
    static void idle(Object o) { wrap(o.toString()); }
    static boolean same(Object a, Object b) { return a.equals(b); }
    static int clamp(int n) { return %1; })";

const QString shelfTest = R"(@Test public void all() {
    Random random = new Random(1);
    Shelf shelf = new Shelf();
    for (int i = 0; i < 12; i++) {
        int[] a = random.ints(3 + i % 3, 0, 90).toArray();
        shelf.put(a[0] + 1);
        shelf.link(i);
        Shelf.sorted(a);
        try { Shelf.at(a, i % 4 == 0 ? 9 : i % 3); } catch (RuntimeException expected) { }
        Shelf.wrap(i % 4 == 0 ? null : "a\t" + i);
        Shelf.sizeOf(i % 2 == 0 ? (Object) 1L : new int[0], i / 2.0);
        Shelf.same(i < 4 ? "a" + i : i, i < 4 ? "a0" : i / 2 * 2);
        Shelf.clamp(i - 2);
    }
})";

} // namespace

class InquiryTest : public QObject {
    Q_OBJECT

    Report m_report;

    Answer ask(const QString& method, const QString& hypothesis) const {
        return review::Inquiry(methodOf(m_report, "Shelf." + method), m_report.tests)
            .ask(hypothesis, false, Mode::Source);
    }

private slots:
    void initTestCase() {
        isolate();
        const Project project;
        project.commit(plainProject() + source("Shelf", shelfCode.arg("Math.max(n, 0)"))
                       + junit4("ShelfTest", shelfTest));
        project.commit(source("Shelf", shelfCode.arg("n")));
        review::Options options = project.options();
        options.methodPattern = "Shelf";
        QCOMPARE(problemsOf(analyse(options)), "");
        // From the cache this time, so all that follows has been stored and read.
        m_report = analyse(options);
    }

    void countsCalls_data() {
        QTest::addColumn<QString>("method");
        QTest::addColumn<QString>("hypothesis");
        QTest::addColumn<QString>("holdsFailsOthers");
        const auto add = [](const char* method, const char* hypothesis, const char* counts) {
            QTest::newRow(hypothesis) << method << hypothesis << counts;
        };
        add("clamp", "return >= 0", "10 2 0");
        add("clamp", "n > 4 ==> return*2 > 9.5", "5 0 7");
        add("clamp", "(!(n in {-1, -2})) == (return >= 0)", "12 0 0");
        add("clamp", "-n < 100000000000000000000", "12 0 0");
        add("clamp", "1 / n >= 0", "10 2 0");
        add("at", "size(a) > i ==> return == a[i]", "9 0 3");
        add("at", "throws <==> i >= a.length", "12 0 0");
        add("wrap", "s == null || return.length() == size(s) + 2", "10 0 0");
        add("wrap", R"(s starts with "a\t")", "9 0 1");
        add("sizeOf", "return == LARGE ==> weight >= 3", "6 0 6");
        add("sizeOf", "type(o) in {Long, Absent}", "6 6 0");
        add("same", "a == b", "5 7 0");
        add("put", "count == orig(count) + 1 && item in slots", "12 0 0");
        add("put", "slots[0..count - 1] > 0 && slots[count..] == 0", "12 0 0");
        add("sorted", "return sorted by <= && min(a) == return[0]", "12 0 0");
    }

    void countsCalls() {
        QFETCH(const QString, method);
        QFETCH(const QString, hypothesis);
        const Answer answer = ask(method, hypothesis);
        QCOMPARE(answer.mistake.value_or(Mistake()).message, "");
        const Score& score = answer.sides[Side::New];
        QTEST(QString("%1 %2 %3").arg(score.holds).arg(score.fails).arg(score.doesNotApply),
              "holdsFailsOthers");
    }

    void showsCounterexamplesOnTheirSide() {
        const Answer answer = ask("clamp", "return >= 0");
        QCOMPARE(answer.sides[Side::Old].fails, 0);
        const Witness witness = answer.sides[Side::New].counterexamples.value(0);
        QCOMPARE(witness.test, "app.ShelfTest#all");
        QCOMPARE(valueOf(witness, "n"), " -> -2");
    }

    void pointsAtMistakes_data() {
        QTest::addColumn<QString>("hypothesis");
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("message");
        const auto add = [](const QString& hypothesis, const char* place, const char* message) {
            QTest::newRow(qPrintable(hypothesis.left(30))) << hypothesis << place << message;
        };
        add("return > cuont", "9+5 this.count", "No value of “cuont”");
        add("return = 1", "7+1 ==", "no meaning");
        add("return > ", "9+0", "value is missing");
        add("(return > 1", "11+0", "“)” is missing");
        add("return 1", "7+1", "operator");
        add("return == \"a", "10+2", "closing quote");
        add("return == \"a\"", "10+3", "different kinds");
        add("abz(return) > 0", "0+3 abs", "no function");
        add("return + 1", "0+10", "true or false");
        add("count sorted by <", "0+5", "array or collection");
        add(QString(40, '(') + "true", "33+1", "nested");
        add(QString("1 + ").repeated(300), "800+1", "too long");
    }

    void pointsAtMistakes() {
        QFETCH(const QString, hypothesis);
        QFETCH(const QString, message);
        const Mistake mistake = ask("put", hypothesis).mistake.value_or(Mistake());
        VERIFY_HAS(mistake.message, message);
        QTEST(QString("%1+%2 %3")
                  .arg(mistake.position)
                  .arg(mistake.length)
                  .arg(mistake.suggestions.value(0))
                  .trimmed(),
              "place");
    }

    void everyPrintedInvariantCanBeTypedAndHolds() {
        int count = 0;
        for (const Method& method : std::as_const(m_report.methods)) {
            const review::Inquiry inquiry(method, m_report.tests);
            for (const Invariant& invariant : method.modes[Mode::Source].invariants[Side::New]) {
                if (invariant.point.kind != PointKind::Object) {
                    const Answer answer =
                        inquiry.ask(invariant.text, invariant.point, Mode::Source);
                    const Score& score = answer.sides[Side::New];
                    QVERIFY2(score.holds > 0 && score.fails == 0,
                             qPrintable(invariant.text + ": "
                                        + answer.mistake.value_or(Mistake()).message));
                    ++count;
                }
            }
        }
        QVERIFY(count > 50);
    }

    void knowsTheLinesThatRanAndTheCallsOfIdleCode() {
        const LineCoverage lines =
            m_report.coverage[Side::New].value("src/main/java/app/Shelf.java");
        QCOMPARE(lines.missed, QList{methodOf(m_report, "Shelf.idle").latestLocation().line});
        QVERIFY(lines.run.contains(methodOf(m_report, "Shelf.wrap").latestLocation().line));
        const CallMap& map = m_report.calls;
        const QList<MapCall> calls =
            map.callsOf(map.indexOf("app.Shelf.idle(java.lang.Object)"), Direction::Callees);
        QCOMPARE(calls.size(), 1);
        QVERIFY(calls[0].isStatic());
        QCOMPARE(map.methods()[calls[0].callee].name, "Shelf.wrap(String)");
        QCOMPARE(calls[0].line, lines.missed.first());
        QCOMPARE(map.methods()[map.pathToTest(calls[0].callee).value(0).caller].name,
                 "ShelfTest.all()");
    }
};

QTEST_GUILESS_MAIN(InquiryTest)
#include "inquiry_test.moc"
