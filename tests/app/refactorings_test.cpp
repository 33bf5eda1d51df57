#include "core/review/trust.h"
#include "tests/support/program.h"
#include "tests/support/python.h"
#include "tests/support/reports.h"
#include "tests/support/workbench.h"

using namespace invar;
using namespace invar::testing;

namespace {

const QString shelfCode = R"(
    private int width = 3;
    private int load;
    public int price(int amount, int rate) { return amount * rate + load; }
    public int weigh(int[] items, int count) { return count + load; }
    public boolean widen(int extra) { width += extra; return true; }
    public int store(int weight) { load += weight; return load * width; }
    public Object label(int copy) { return copy + " of " + width; }
    public int paint(int coats) { int area = width * load; return area * coats; }

    public Shelf grow(int extra) { width += extra; return this; }
    public int pop(int weight) { load -= weight; return load; }
    public int width() { return width; }
    public boolean fits(int room) { width += room; return width > 0; }
    public int rarely(int amount, int rate) { return amount * rate; }
    public int shared(int amount, int rate) { return amount * rate; }
    public int passOn(int amount, int rate) { if (amount > 99) return 0;
        return inner(amount, rate); }
    private int inner(int amount, int rate) { return amount * rate; }
    private String name; public String name() { name = "s" + width; return name; }
    public static class Box { private int weight; Box(int weight) { this.weight = weight; } }
    public int lift(Box box, int weight) { return weight; }
    public int untested() { return shared(1, 2); }
    public <T> T same(T value) { return value; }
    public int before(int extra) { int area = width * load; grow(extra); return area & 0; }
    public int callback(int amount, int rate) { return amount * rate; }
    public java.util.function.IntBinaryOperator operator = this::callback;
    public static class Base { public int hook(int amount, int rate) { return amount * rate; } }
    public static class Derived extends Base { public int hook(int amount, int rate) { return amount + rate; } })";

const QString published =
    "/** For all to use. */ public int quote(int amount, int rate) { return %1; }";

const QString shelfTest = R"(@Test public void all() {
    Shelf shelf = new Shelf();
    for (int i = 1; i < 30; i++) {
        int n = i * 7 % 31 + 1;
        shelf.price(n, 20); shelf.weigh(new int[n], n); shelf.widen(n); shelf.store(n); shelf.label(n);
        shelf.paint(n); shelf.grow(n); shelf.pop(i % 3 + 1); shelf.width(); shelf.fits(n); shelf.shared(n, 20);
        String text = shelf.same("a" + n); shelf.before(n); shelf.callback(n, 20); shelf.quote(n, 20); shelf.name(); shelf.lift(new Shelf.Box(n), n); shelf.passOn(n, 20);
        new Shelf.Base().hook(n, 20); new Shelf.Derived().hook(n, 20);
        if (i < 9) shelf.rarely(n, 20);
    }
})";

} // namespace

class RefactoringsTest : public QObject {
    Q_OBJECT

    Project m_project;

    Reply call(const QStringList& arguments) const {
        return invarRun(arguments
                        + QStringList{"-C", m_project.path(), "--trust", "--cache-dir",
                                      m_project.options().cacheFolder});
    }

    static QStringList suggestionsIn(const Report& report) {
        QStringList titles;
        for (const Finding& finding : report.findings) {
            titles += isSuggestion(finding.rule) ? QStringList{finding.title} : QStringList();
        }
        return titles;
    }

private slots:
    void initTestCase() {
        isolate();
        m_project.commit(plainProject() + source("Shelf", published.arg("amount * rate")));
        m_project.commit(source("Shelf", published.arg("rate * amount") + shelfCode)
                         + junit4("ShelfTest", shelfTest));
    }

    void eachRuleFiresOnceAndThePoorOnesAreDropped() {
        const Report report = m_project.review();
        QCOMPARE(problemsOf(report), "");
        QCOMPARE(suggestionsIn(report).join('\n'),
                 "Shelf.price: remove the parameter rate\n"
                 "Shelf.weigh: remove the parameter count\n"
                 "Shelf.widen: return nothing\n"
                 "Shelf.store: separate the query from the change\n"
                 "Shelf.label: declare the result as String\n"
                 "Shelf.paint: make a method of area");
        QVERIFY(std::ranges::is_partitioned(report.findings, std::not_fn(isSuggestion),
                                            &Finding::rule));
        VERIFY_HAS(report.findings.last().message, "this.width == orig(this.width)");
        QVERIFY(report.findings.last().witness);
    }

    void pythonGetsThemTooAndMethodsReachesUnchangedCode() {
        const Project project;
        project.commit(pythonProject()
                       + Files{{"shelf.py", R"(class Shelf:
    def __init__(self, width):
        self.width = width

    def price(self, amount, rate, tax=7):
        return amount * rate + tax

    def paint(self, coats):
        area = self.width * self.width
        return area * coats

    def key(self, amount, rate):
        return amount * rate

    def order(self):
        return self.key
)"},
                               {"test_shelf.py", R"(from shelf import Shelf

def test_all():
    for n in range(1, 30):
        shelf = Shelf(n * 5 % 13)
        shelf.price(n, 20), shelf.paint(n), shelf.key(n, 20)
)"}});
        project.commit({{"other.py", "LIMIT = 1\n"}});
        QCOMPARE(suggestionsIn(project.review()), QStringList());
        review::Options options = project.options();
        options.methodPattern = ".";
        QCOMPARE(suggestionsIn(analyse(options)).join('\n'),
                 "Shelf.price: remove the parameter rate\nShelf.paint: make a method of area");
    }

    void aDismissalLastsUntilItIsUndone() {
        const QStringList gate{"analyze", "--fail-on", "eliminate-return-value"};
        QCOMPARE(call(gate).status, 1);
        QCOMPARE(call({"dismiss", "eliminate-return-value", "Shelf.widen"}).status, 0);
        QCOMPARE(call(gate).status, 0);
        QCOMPARE(call({"dismiss"}).out, "eliminate-return-value Shelf.widen\n");
        QCOMPARE(call({"dismiss", "--undo", "eliminate-return-value", "Shelf.widen"}).status, 0);
        QCOMPARE(call(gate).status, 1);
        QCOMPARE(call({"dismiss", "--undo", "eliminate-return-value", "Shelf.widen"}).status, 2);
        VERIFY_HAS(call({"dismiss", "divergence", "Shelf.widen"}).err,
                   "Only a suggested refactoring");
    }

    void theWindowDismissesAndProves() {
        review::trust::grant(git::Repository(m_project.path()));
        const Workbench bench(m_project.options());
        bench.waitForAnalysis();
        const QString title = "Shelf.widen: return nothing";
        bench.clickRow("outline", bench.titles("outline").filter(" more").first());
        bench.clickRow("outline", title);
        bench.clickRow("witness", "Dismiss the suggestion for good");
        QTRY_VERIFY(!bench.titles("outline").contains(title));
        QVERIFY(!suggestionsIn(m_project.review()).contains(title));

        bench.click("prove");
        QTRY_VERIFY_WITH_TIMEOUT(bench.text("proofStatus").contains("refuted"), analysisTimeout);
        bench.clickRow("invariants", "return == true");
        VERIFY_HAS(bench.rows("witness").join('\n'), "✓ proved · For all inputs.");
    }
};

QTEST_MAIN(RefactoringsTest)
#include "refactorings_test.moc"
