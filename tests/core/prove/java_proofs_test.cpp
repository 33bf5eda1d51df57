#include "core/review/exports/jml.h"
#include "core/review/storage/saved_review.h"
#include "core/review/text_report.h"
#include "core/run/files.h"
#include "core/run/process.h"
#include "tests/support/project.h"
#include "tests/support/reports.h"

using namespace invar;
using namespace invar::testing;

namespace {

const QString stackCode = R"(
    private final Object[] items;
    private int top = -1;
    public %1(int capacity) { items = new Object[capacity]; }
    public void push(Object item) {
        if (item == null || top == items.length - 1) throw new IllegalStateException();
        items[++top] = item;
    }
    @Deprecated
    public Object pop() {
        if (top < 0) throw new IllegalStateException();
        Object item = items[top];
        %2
        top--;
        return item;
    })";

const QString numberCode = R"(
    public static int rarely(int n) { return n == 48213977 ? -1 : n & 255; }
    public static int next(int n) { return n + 1; }
    public static int countUp(int n) { int sum = 0; for (int i = 0; i < n; i++) if (i % 3 == 0) sum++; return sum; }
    public static int depth(int n) { return n <= 0 ? 0 : Math.max(depth(n - 1), n & 7); }
    public static int safely(int n) {
        try { return (100 / n) & 127; } catch (ArithmeticException zero) { return -1; }
    }
    public static int alias(int[] first, int[] second, int n) {
        first[0] = n;
        second[0] = ~n;
        return first[0];
    }
    public static int wrap(int[] values, int n) { return values[n == 77 ? values.length : 0]; }
    public static int clamped(int n) { return inner(Math.max(0, n) % 7); }
    private static int inner(int n) { return n; }
    public static int halved(int n) { return (int) Math.sqrt(n); })";

/// In each, `level >= 0` and `cells[] >= 0` hold in the tests. The rest may break them.
Files trap(const QString& name, const QString& rest, const QString& access = "private") {
    return source(name, access + R"( int level;
    private final int[] cells = new int[3];
    public void set(int n) { if (n >= 0) { level = n; cells[n % 3] = n; } })"
                            + rest);
}

Files traps() {
    return trap("Sound", "public void clear() { level = 0; java.util.Arrays.fill(cells, 0); }")
           + trap("Open", "", "public") + trap("Leaky", "public int[] cells() { return cells; }")
           + trap("Nested", "class Hand { void drop() { level = -1; } }")
           + trap("Sibling",
                  "public void harm(Sibling other) { other.level = -1; other.cells[0] = -1; }")
           + trap("Callback", R"(public void visit(Runnable visitor) {
                level = -1; try { visitor.run(); } finally { level = 0; } })")
           + trap("Torn", "public void divide(int n) { level = -1; level = 1 / n & 1; }")
           + trap("Hidden", "private void drop() { level = -1; } public Runnable later() { return "
                            "this::drop; }");
}

const QStringList trapNames{"Sound",   "Open",     "Leaky", "Nested",
                            "Sibling", "Callback", "Torn",  "Hidden"};

Files suite() {
    QString sets;
    for (const QString& name : trapNames) {
        sets += QString("%1 a%1 = new %1(); for (int i = 0; i < 40; i++) a%1.set(i * 7 % 23);\n")
                    .arg(name);
    }
    return junit4("AllTest", R"(@Test public void stacks() {
        for (int size = 1; size < 9; size++) {
            Stack stack = new Stack(size);
            for (int i = 0; i < size; i++) stack.push(i % 2 == 0 ? "s" + i : (Object) i);
            for (int i = 0; i < size; i++) stack.pop();
        }
    }
    @Test public void neverPops() {
        for (int size = 1; size < 9; size++) {
            Untidy stack = new Untidy(size);
            for (int i = 0; i < size; i++) stack.push(i % 2 == 0 ? "s" + i : (Object) i);
        }
    }
    @Test public void numbers() {
        for (int i = -20; i < 20; i++) {
            int n = i * 3 + (i & 1);
            Numbers.rarely(i % 4 == 0 ? 0 : n * 1000); Numbers.next(n * 1001); Numbers.countUp(n);
            Numbers.depth(i); Numbers.safely(i % 4 == 0 ? 1000 + i : n | 1); Numbers.clamped(n);
            Numbers.alias(new int[1], new int[1], n); Numbers.halved(Math.max(0, n));
            Numbers.wrap(new int[1 + (i & 7)], n * 11);
        }
    }
    @Test public void traps() {)" + sets
                                 + "}");
}

} // namespace

class JavaProofsTest : public QObject {
    Q_OBJECT

    Project m_project;
    Report m_report;

    /// If the method lacks it, it is unknown, and a warning lists those that it has.
    Invariant invariant(const QString& method, const QString& text) const {
        const QList<Invariant> all =
            methodOf(m_report, method).modes[Mode::Commit].invariants[Side::New];
        for (const Invariant& each : all) {
            if (each.text == text && each.proof && each.point.kind != PointKind::Entry) {
                return each;
            }
        }
        qWarning("%s",
                 qPrintable(text + " is not among\n" + invariantsOf(m_report, method).join('\n')));
        return {.proof = Proof()};
    }
    QString status(const QString& method, const QString& text) const {
        return nameOf(invariant(method, text).proof->status);
    }

private slots:
    void init() { QTest::failOnWarning(QRegularExpression("is not among")); }

    void initTestCase() {
        isolate();
        m_project.commit(plainProject()
                         + source("Stack", stackCode.arg("Stack", "items[top] = null;"))
                         + source("Untidy", stackCode.arg("Untidy", ""))
                         + source("Numbers", numberCode) + traps() + suite());
        review::Options options = m_project.options();
        options.proving.isForAll = true;
        m_report = analyse(options);
        QCOMPARE(problemsOf(m_report), "");
    }

    void theInvariantsOfAStackAreProved() {
        for (const char* text :
             {"this.top >= -1", "this.top < size(this.items)", "this.items[0..this.top] != null",
              "this.items[this.top + 1..] == null"}) {
            QCOMPARE(status("Stack.push", text), "proved");
        }
        VERIFY_HAS(invariant("Stack.pop", "return != null").proof->assumptions,
                   "this.items[0..this.top] != null");
    }

    void aPopThatLeavesItsSlotIsAHoleInTheTests() {
        QCOMPARE(status("Untidy.push", "this.items[0..this.top] != null"), "proved");
        const Invariant above = invariant("Untidy.push", "this.items[this.top + 1..] == null");
        QCOMPARE(above.proof->status, Proof::Status::Refuted);
        QVERIFY2(above.counterexample.endsWith(".pop()"), qPrintable(above.counterexample));
    }

    void theSolverFindsARareInput() {
        VERIFY_HAS(invariant("Numbers.rarely", "return >= 0").counterexample, "rarely(48213977)");
    }

    void arithmeticWrapsAround() {
        VERIFY_HAS(invariant("Numbers.next", "return == n + 1").counterexample, "next(2147483647)");
    }

    void loopsRecursionAndHelpersAreFollowed() {
        for (const char* method : {"Numbers.countUp", "Numbers.depth", "Numbers.clamped"}) {
            const Proof proof = *invariant(method, "return >= 0").proof;
            QCOMPARE(proof.status, Proof::Status::Proved);
            QCOMPARE(proof.assumptions, QStringList());
        }
        QCOMPARE(methodOf(m_report, "Numbers.inner").withProof(Proof::Status::Refuted).size(), 0);
        QCOMPARE(status("Numbers.inner", "return == n"), "proved");
    }

    void handlersAndAliasesCount() {
        const Proof handled = *invariant("Numbers.safely", "return >= 0").proof;
        QVERIFY(handled.status == Proof::Status::Refuted || handled.assumptions.contains("n != 0"));
        QVERIFY(status("Numbers.alias", "first[] == n") != "proved");
    }

    void whatIsNotModelledIsUnknownWithAReason() {
        const Proof proof = *invariant("Numbers.halved", "return >= 0").proof;
        QCOMPARE(proof.status, Proof::Status::Unknown);
        VERIFY_HAS(proof.reason, "Numbers.halved");
    }

    void anObjectInvariantNeedsAllCodeThatCouldBreakIt() {
        QStringList levels;
        QStringList cells;
        for (const QString& name : trapNames) {
            levels += status(name + ".set", "this.level >= 0") == "proved" ? QStringList{name}
                                                                           : QStringList();
            cells += status(name + ".set", "this.cells[] >= 0") == "proved" ? QStringList()
                                                                            : QStringList{name};
        }
        QCOMPARE(levels, QStringList({"Sound", "Leaky"}));
        QCOMPARE(cells, QStringList({"Leaky", "Sibling"}));
    }

    void aBadIndexWithinTheAssumptionsIsAFinding() {
        QStringList titles;
        for (const Finding& finding : m_report.findings) {
            if (finding.rule == Rule::PossibleFault
                && finding.method.contains(QRegularExpression("wrap|Stack"))) {
                titles.append(finding.title);
            }
        }
        QCOMPARE(titles, QStringList{"Numbers.wrap: can throw ArrayIndexOutOfBoundsException"});
    }

    void proofsAreSavedAndPrinted() {
        review::saveReview({m_report}, m_project.scratch("proofs.invar"));
        const Report loaded = review::loadReview(m_project.scratch("proofs.invar")).report;
        QCOMPARE(methodOf(loaded, "Stack.pop").withProof(Proof::Status::Proved),
                 methodOf(m_report, "Stack.pop").withProof(Proof::Status::Proved));
        VERIFY_HAS(review::toText(loaded, {.isComplete = true}), "✓ this.top >= -1");
    }

    void annotatedCopiesCompile() {
        const auto all = review::annotatedSources(m_report, review::JmlChoice::All);
        const auto proved = review::annotatedSources(m_report, review::JmlChoice::Proved);
        const QString stack = proved["src/main/java/app/Stack.java"];
        VERIFY_HAS(
            stack,
            R"(invariant (\forall int k$; 0 <= k$ && k$ < this.top + 1; this.items[k$] != null);)");
        VERIFY_HAS(stack, R"(ensures this.top == \old(this.top) - 1;)");
        VERIFY_HAS(stack, ";\n    @Deprecated\n    public Object pop");
        const QString numbers = "src/main/java/app/Numbers.java";
        QCOMPARE(all[numbers].count(R"(ensures \result >= 0;)"),
                 proved[numbers].count(R"(ensures \result >= 0;)") + 1);

        const QString folder = m_project.scratch("jml");
        review::saveAnnotatedSources(all, folder);
        const run::Exit exit = run::execute({"javac", all.keys(), folder}, run::Job());
        QVERIFY2(exit.succeeded(), qPrintable(exit.output));
    }

    void copiesNeverReplaceTheSources() {
        const QString before = m_project.fingerprint();
        const auto all = review::annotatedSources(m_report, review::JmlChoice::All);
        QVERIFY_THROWS_EXCEPTION(Failure, review::saveAnnotatedSources(all, m_project.path()));
        QVERIFY_THROWS_EXCEPTION(
            Failure, review::saveAnnotatedSources({{"../a.java", "a"}}, m_project.scratch("jml")));
        QCOMPARE(m_project.fingerprint(), before);
    }
};

QTEST_GUILESS_MAIN(JavaProofsTest)
#include "java_proofs_test.moc"
