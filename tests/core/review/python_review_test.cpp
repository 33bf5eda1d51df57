#include "core/review/demo.h"
#include "core/review/inquiry.h"
#include "tests/support/python.h"
#include "tests/support/reports.h"

using namespace invar;
using namespace invar::testing;

class PythonReviewTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { isolate(); }

    void invariantsAndFindingsSpeakPython() {
        const QString source = R"(
            class Till:
                def __init__(self):
                    self.count = 0
                def ring(self, price, note=None):
                    self.count += %1
                    return price >= 0
                def find(self, key):
                    if key is None:
                        raise KeyError
                    return %2
        )";
        const Report report =
            pythonReviewOf(module("app.py", source.arg("1", "key")) + module("test_app.py", R"(
            import app
            def test_all():
                till = app.Till()
                for n in range(40):
                    till.ring(n * 7 % 31)
                    app.Till().find(n)
        )"),
                           module("app.py", source.arg("int(1)", "key or None")));
        const QStringList invariants = invariantsOf(report, "Till.ring");
        VERIFY_HAS(invariants, "exit: self.count == orig(self.count) + 1");
        VERIFY_HAS(invariants, "entry: note == None");
        VERIFY_HAS(invariants, "exit: return == True");
        QCOMPARE(invariants.filter("price != None"), QStringList());
        VERIFY_HAS(changesOf(report, "Till.find", Mode::Source), "exit lost: return != None -> ");
        VERIFY_HAS(messagesOf(report, Rule::ConstantResult), "returned True in every test");
        VERIFY_HAS(messagesOf(report, Rule::NeverNull), "has to handle None for key");
        VERIFY_HAS(messagesOf(report, Rule::NewNullReturn), "now returns None");
        QCOMPARE(methodOf(report, "Till.ring").signature, "ring(price, note)");
        const review::Inquiry inquiry(methodOf(report, "Till.ring"), report.tests);
        const Answer answer =
            inquiry.ask("note == None && return == True && count > 0", false, Mode::Source);
        QCOMPARE(answer.sides[Side::New].holds, 40);
    }

    void aFunctionStaysItselfWhateverItsParameters() {
        const Report report = pythonReviewOf(module("app.py", R"(
            def grown(a): return a
            def altered(a): return a
            def shrunk(unused, a): return a
            def keyed(*, a, b): return a - b
            def silent(a): return a
            def _inner(a): return a
            def outer(a): return _inner(a)
        )") + module("test_app.py", R"(
            import app
            def test_all():
                app.grown(1), app.altered(1), app.keyed(a=1, b=2), app.keyed(a=2, b=1)
                app.silent(1), app.outer(1)
            def test_shrunk():
                app.shrunk(a=1, **({"unused": 0} if app.shrunk.__code__.co_argcount > 1 else {}))
        )"),
                                             module("app.py", R"(
            def grown(a, label="x", strict=False): return a
            def altered(a, step=2): return a * step
            def shrunk(a): return a + 1
            def keyed(*, b, a): return a - b
            def silent(a): pass
            def _inner(a, step): return a * step
            def outer(a): return _inner(a, 1)
        )"));
        QCOMPARE(divergingMethods(report),
                 QStringList({"app.altered", "app.shrunk", "app.silent"}));
        QCOMPARE(methodOf(report, "app.grown").code, CodeState::Modified);
        QCOMPARE(changesOf(report, "app.grown", Mode::Source), QStringList());
        VERIFY_HAS(report.limits.join('\n'), "compared only through their callers: app._inner.");
    }

    void renamesAndAnnotationsAreQuiet() {
        const Files tests = module("test_app.py", R"(
            from shop import Cart
            def test_all():
                for n in range(30):
                    Cart(n).total(n % 7)
        )");
        const Report report =
            pythonReviewOf(tests + module("shop/__init__.py", "from .cart import Cart")
                               + module("shop/cart.py", R"(
                class Cart:
                    def __init__(self, base):
                        self._base = base
                    def total(self, extra):
                        return _add(self._base, extra)
                def _add(a, b):
                    return a + b
                def untouched(a):
                    return a
            )"),
                           module("shop/cart.py", R"(
                """A cart."""
                import math
                class Cart:
                    def __init__(self, base: int) -> None:
                        self._price = base
                    def total(self, more):
                        return _sum(self._price, more)
                def _sum(first, second):
                    return first + second
                def untouched(a: int) -> int:
                    """Documented."""
                    return (a)  # and commented
            )"));
        QCOMPARE(report.verdict, Verdict::NoDifferenceObserved);
        QCOMPARE(changedIn(report, Mode::Source), QStringList());
        QCOMPARE(methodOf(report, "cart._sum").oldId, "shop.cart._add");
        QVERIFY(report.findMethod("shop.cart.untouched") == nullptr);
        QVERIFY(report.findMethod("shop.cart.<module>") == nullptr);
    }

    void aChangedConstantShowsInItsReaders() {
        const Report report = pythonReviewOf(
            {{"rates.py", "VAT = 7"},
             {"app.py",
              "from rates import VAT\ndef tax(n): return n * VAT\ndef idle(): return tax(2)"},
             {"test_app.py", "import app\ndef test_tax(): app.tax(1)"}},
            {{"rates.py", "VAT = 19"}});
        QCOMPARE(methodOf(report, "rates.<module>").code, CodeState::Modified);
        QCOMPARE(messagesOf(report, Rule::Divergence), "app.tax(1) gave 7, and now gives 19.");
        const QList<MapCall> callers =
            report.calls.callsOf(report.calls.indexOf("app.tax"), Direction::Callers);
        QCOMPARE(std::ranges::count_if(callers, &MapCall::isStatic), 1);
    }

    void twoLanguagesGetOneReview() {
        const Project project;
        const auto java = [](int size) {
            return source("Box", QString("public int size() { return %1; }").arg(size));
        };
        const auto python = [](int size) {
            return module("tool.py", QString("def size(): return %1").arg(size));
        };
        project.commit(plainProject(pythonProject().first()) + java(1) + python(1)
                       + junit4("BoxTest", "@Test public void size() { new Box().size(); }")
                       + module("a/test_a.py", "def test_first(): pass")
                       + module("test_tool.py", "import tool\ndef test_size(): tool.size()"));
        project.commit(java(2) + python(2));
        const Report both = project.review();
        QCOMPARE(divergingMethods(both), QStringList({"Box.size", "tool.size"}));
        QCOMPARE(both.limits.filter("not traced"), QStringList());
        for (const auto& [method, test] : {std::pair("Box.size", "app.BoxTest#size"),
                                           std::pair("tool.size", "test_tool.py::test_size")}) {
            const review::Inquiry inquiry(methodOf(both, method), both.tests);
            const Answer answer = inquiry.ask("return == 1", false, Mode::Source);
            QCOMPARE(answer.sides[Side::New].counterexamples.value(0).test, test);
            QCOMPARE(both.calls.pathToTest(both.calls.indexOf(methodOf(both, method).id)).size(),
                     1);
        }
        project.commit(python(3));
        const Report one = project.review();
        QCOMPARE(divergingMethods(one), QStringList{"tool.size"});
        VERIFY_HAS(one.limits.join('\n'), "The tests in Java were not run");
    }

    void theDemoTellsItsStory() {
        const QTemporaryDir folder;
        review::createDemo(folder.filePath("demo"), review::Demo::Python);
        const auto reviewOf = [&](const QString& revision) {
            return analyse({.folder = folder.filePath("demo"), .revision = revision});
        };
        QCOMPARE(divergingMethods(reviewOf("HEAD~2")), QStringList{"Loan.fine"});
        QCOMPARE(reviewOf("HEAD~1").verdict, Verdict::NoDifferenceObserved);
        const Report innocent = reviewOf("HEAD");
        QVERIFY(innocent.diverges("lending.reminders.overdue"));
        QCOMPARE(messagesOf(innocent, Rule::TestOutcome), "");
    }
};

QTEST_GUILESS_MAIN(PythonReviewTest)
#include "python_review_test.moc"
