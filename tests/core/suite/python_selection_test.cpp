#include "core/review/report_json.h"
#include "core/run/process.h"
#include "core/suite/filters.h"
#include "tests/support/python.h"
#include "tests/support/reports.h"
#include "tests/support/selection.h"

using namespace invar;
using namespace invar::testing;

class PythonSelectionTest : public QObject {
    Q_OBJECT

    static Files shop(const QString& python) {
        return pythonProject(python) + module("fares.py", R"(
            import functools
            BASE = 100
            TWICE = 2 * BASE
            def fare(zones, night=False):
                if night:
                    return zones * 2
                return (zones
                        + TWICE)
            def parse(text):
                try:
                    return int(text)
                except ValueError:
                    return -1
            @functools.lru_cache(None)
            def greeting():
                return "hi"
            def hot(n):
                if n == 40_000:
                    return "last"
            def shared():
                return 7
            class Account:
                def fee(self):
                    return 10
            class Savings(Account):
                pass
        )") + module("test_fares.py", R"(
            import pathlib, pytest, fares
            @pytest.fixture(scope="session")
            def common():
                return fares.shared()
            def test_day(): fares.fare(1)
            def test_night(): fares.fare(1, True)
            @pytest.mark.parametrize("text", ["1", "x y"])
            def test_parse(text): fares.parse(text)
            def test_greeting1(): fares.greeting()
            def test_greeting2(): fares.greeting()
            def test_hot(): [fares.hot(n) for n in range(40_001)]
            def test_common1(common): pass
            def test_common2(common): pass
            def test_plain(): fares.Savings(); fares.Account().fee()
            def test_savings(): fares.Savings().fee()
            def test_file(): pathlib.Path("data.txt").read_text()
        )") + module("other.py", "def one():\n    return 1\n")
               + module("test_other.py", "import other\ndef test_other(): other.one()\n")
               + Files{{"data.txt", "some data"}};
    }

    static QJsonObject withoutLimits(const Report& report) {
        QJsonObject json = review::toJson(report, review::Detail::Complete);
        json.remove("limits");
        return json;
    }

private slots:
    void initTestCase() { isolate(); }

    void eachChangeSelectsTheTestsThatComeToIt_data() { addPythonRows(); }
    void eachChangeSelectsTheTestsThatComeToIt() {
        QFETCH(QString, python);
        const Edits edits(shop(python));
        const auto after = [&](const QString& text, const QString& replacement) {
            return labelsOf(edits.selectAfter(text, replacement).chosen);
        };
        QCOMPARE(after("zones * 2", "zones * 3"), "night");
        QCOMPARE(after("BASE = 100", "import re\nBASE = 101"), "day");
        QCOMPARE(after("return -1", "return -2"), "parse[x y]");
        QCOMPARE(after("\"last\"", "\"end\""), "hot");
        // The rest does not depend on how the interpreter reports lines.
        if (python != "python") {
            return;
        }
        QCOMPARE(after("night=False", "night=True"), "day night");
        QCOMPARE(after("return zones * 2", "yield zones * 2"), "day night");
        QCOMPARE(after("\"hi\"", "\"ho\""), "greeting1 greeting2");
        QCOMPARE(after("return 7", "return 8"), "common1 common2");
        QCOMPARE(after("    pass", "    def fee(self): return 5"), "savings");
        QCOMPARE(after("some data", "other data"), "file");
        QCOMPARE(after("def test_day()", "def test_noon()"), "noon");
        QCOMPARE(after("def one", "import absent\ndef one"), "other");
        QVERIFY(edits.selectAfter("def one", "print()\ndef one").leftOut.isEmpty());
    }

    void pytestRunsWhatTheFilterNames() {
        const Edits edits(shop("python"));
        const TestSelection selection = edits.selectAfter(
            "return -1", "return -2", module("other.py", "def one():\n    return 2\n"));
        const QStringList filter = suite::filterFor(suite::Runner::Pytest, selection);
        QCOMPARE(filter, QStringList({"test_fares.py::test_parse", "test_other.py"}));
        const run::Command pytest{testTool("python") + "/bin/python",
                                  QStringList{"-m", "pytest"} + filter, edits.project().path()};
        VERIFY_HAS(run::execute(pytest, run::Job()).output, " 3 passed");
    }

    void aReviewBorrowsWhatTheChangeCannotReach() {
        const auto library = [](const QString& top, int low, int high) {
            return module("sums.py", QString("%1def low(n):\n    return n + %2\ndef high(n):\n    "
                                             "if n > 5:\n        return 5\n    return n + %3\n")
                                         .arg(top)
                                         .arg(low)
                                         .arg(high));
        };
        const Project project;
        project.commit(pythonProject() + library("", 0, 0)
                       + module("test_low.py", "import sums\ndef test_low(): sums.low(1)\n")
                       + module("test_high.py",
                                "import sums\ndef test_high(): [sums.high(n) for n in range(9)]\n")
                       + module("test_idle.py", "def test_idle(): pass\n"));
        project.review();
        review::Options options = project.options();
        options.leastSaving = {};
        options.alsoAnalyse = {"sums.high"};
        // The lines of `high` move twice while it is borrowed, and then it changes.
        for (const Files& files :
             {library("\n", 1, 0), library("\n\n\n", 2, 0), library("\n\n\n", 2, 1)}) {
            project.commit(files);
            const Report borrowed = analyse(options);
            VERIFY_HAS(borrowed.limits.join(' '), "2 tests that the change cannot reach");
            review::Options whole = options;
            whole.runsAllTests = true;
            whole.cacheFolder = project.scratch("other cache");
            const Report expected = analyse(whole);
            QVERIFY(expected.limits.filter("cannot reach").isEmpty());
            QCOMPARE(borrowed.verdict, Verdict::BehaviourChanged);
            QCOMPARE(withoutLimits(borrowed), withoutLimits(expected));
            QCOMPARE(borrowed.coverage[Side::New]["sums.py"].run,
                     expected.coverage[Side::New]["sums.py"].run);
        }
    }
};

QTEST_GUILESS_MAIN(PythonSelectionTest)
#include "python_selection_test.moc"
