#include "tests/support/python.h"
#include "tests/support/reports.h"

using namespace invar;
using namespace invar::testing;

class PythonProbeTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { isolate(); }

    void readsValuesWithoutRunningTheirCode_data() { addPythonRows(); }
    void readsValuesWithoutRunningTheirCode() {
        QFETCH(QString, python);
        const QString source = R"(
            touched = []
            def spy(name):
                return lambda *arguments: touched.append(name)
            class Meta(type):
                __hash__ = spy("class hash")
                __eq__ = spy("class eq")
            class Lazy(metaclass=Meta):
                __repr__ = __str__ = __eq__ = __hash__ = __len__ = __bool__ = spy("special")
                __getattribute__ = spy("attribute")
                __class__ = __dict__ = property(spy("property"))
            class Rows(list):
                __iter__ = __len__ = __getitem__ = spy("list")
            class Word(str):
                __str__ = __len__ = __hash__ = spy("str")
            def count(lazy, rows, word):
                return %1
        )";
        const Report report =
            pythonReviewOf(module("app.py", source.arg(1)) + module("test_app.py", R"(
                import app
                def test_count():
                    app.count(app.Lazy(), app.Rows([1, 2]), app.Word("w"))
                    assert app.touched == []
            )"),
                           module("app.py", source.arg(2)), python);
        QCOMPARE(testRows(report), QStringList{"test_app.py::test_count both passed passed"});
        QCOMPARE(messagesOf(report, Rule::Divergence),
                 R"(app.count(Lazy{}, [1, 2], Word("w")) gave 1, and now gives 2.)");
    }

    void showsEachKindOfValue_data() { addPythonRows(); }
    void showsEachKindOfValue() {
        QFETCH(QString, python);
        const QList<std::array<QString, 3>> kinds{
            {"2**70", "2**70 + 1", "1180591620717411303424, and now gives 1180591620717411303425"},
            {"None", "False", "None, and now gives False"},
            {"1", "1.0", "1, and now gives 1.0"},
            {"b'a'", "'a'", R"(bytes("a"), and now gives "a")"},
            {"'é😀'", "'é'", R"(now gives "é")"},
            {"[1, 2]", "(1, 2)", "[1, 2], and now gives (1, 2)"},
            {"{'a', 'b'}", "{'a', 'c'}", R"({"a", "b"}, and now gives {"a", "c"})"},
            {"{'k': 1}", "{'k': 2}", R"(return["k"] was 1, and is now 2)"},
            {"Point(1)", "Point(2)", "return.x was 1, and is now 2"},
            {"Slim(3)", "Slim(4)", "return.y was 3, and is now 4"},
            {"Colour.RED", "Colour.BLUE", "RED, and now gives BLUE"},
            {"Decimal('1.5')", "Decimal('1.6')", "1.5, and now gives 1.6"},
            {"date(2020, 1, 1)", "date(2020, 1, 2)", "2020-01-01, and now gives 2020-01-02"},
            {"[0] * 200 + [1]", "[0] * 200 + [2]", "size 201"}};
        Sided<QString> source;
        source.values.fill("from dataclasses import dataclass\nfrom datetime import date\n"
                           "from decimal import Decimal\nfrom enum import Enum\n"
                           "Colour = Enum('Colour', 'RED BLUE')\n"
                           "@dataclass\nclass Point:\n  x: int\n"
                           "class Slim:\n  __slots__ = ('y', 'unset')\n"
                           "  def __init__(self, y): self.y = y\n");
        QString tests = "import app\ndef test_all():\n";
        for (qsizetype index = 0; index < kinds.size(); ++index) {
            source[Side::Old] += QString("def f%1(): return %2\n").arg(index).arg(kinds[index][0]);
            source[Side::New] += QString("def f%1(): return %2\n").arg(index).arg(kinds[index][1]);
            tests += QString("  app.f%1()\n").arg(index);
        }
        const Report report =
            pythonReviewOf({{"app.py", source[Side::Old]}, {"test_app.py", tests}},
                           {{"app.py", source[Side::New]}}, python);
        for (const auto& [before, after, expected] : kinds) {
            VERIFY_HAS(messagesOf(report, Rule::Divergence), expected);
        }
    }

    void readsTheShapeAndTypeOfArrays() {
        const QString source = "import numpy\ndef grid(): return numpy.zeros(%1)\n"
                               "def row(): return numpy.zeros(2, '%2')\n";
        const Report report =
            pythonReviewOf({{"app.py", source.arg("(2, 3)", "int32")},
                            {"test_app.py", "import app\ndef test_both(): app.grid(), app.row()"}},
                           {{"app.py", source.arg("(3, 3)", "int64")}});
        VERIFY_HAS(messagesOf(report, Rule::Divergence), "return.shape[0] was 2, and is now 3");
        VERIFY_HAS(messagesOf(report, Rule::Divergence),
                   R"(dtype was "int32", and is now "int64")");
    }

    void aGeneratorIsOneCallWithItsValues_data() { addPythonRows(); }
    void aGeneratorIsOneCallWithItsValues() {
        QFETCH(QString, python);
        const QString source = R"(
            import asyncio, contextlib
            def ends():
                yield None
                yield from [%1]
            def endless():
                with contextlib.nullcontext():
                    while True:
                        yield %1
            async def ticks():
                await asyncio.sleep(0)
                yield %1
            async def total():
                await asyncio.sleep(0)
                return [tick async for tick in ticks()]
            def ones():
                while True:
                    yield 1
            def first():
                values = ones()
                return min(next(values) for _ in range(%1))
        )";
        const Report report =
            pythonReviewOf(module("app.py", source.arg(1)) + module("test_app.py", R"(
            import app, asyncio
            def test_all():
                list(app.ends())
                values = app.endless()
                next(values), next(values)
                values.close()
                asyncio.run(app.total())
                app.first()
        )"),
                           module("app.py", source.arg(2)), python);
        QCOMPARE(divergingMethods(report),
                 QStringList({"app.endless", "app.ends", "app.ticks", "app.total"}));
        QCOMPARE(methodOf(report, "app.ends").modes[Mode::Source].calls[Side::New], 1);
        QCOMPARE(neighboursOf(report, "app.ticks", Direction::Callers),
                 QStringList{"app.total 1->1"});
        const auto resultOf = [&](const QString& method) {
            const auto finding = std::ranges::find(report.findings, method, &Finding::method);
            return valueOf(finding->witness.value_or(Witness()), "return");
        };
        QCOMPARE(resultOf("app.ends"), "[None, 1] -> [None, 2]");
        QCOMPARE(resultOf("app.endless"), "[1, 1, …] -> [2, 2, …]");
        QCOMPARE(resultOf("app.ticks"), "[1] -> [2]");
    }

    void findsTheStatementThatACallLeftBy_data() { addPythonRows(); }
    void findsTheStatementThatACallLeftBy() {
        QFETCH(QString, python);
        const QString source = R"(
            import contextlib
            def pick(n):
                with contextlib.nullcontext(%1):
                    if n == 1:
                        return "with"
                    if n == 2:
                        raise ValueError(n)
                try:
                    if n == 3:
                        return "finally"
                    if n == 99:
                        return "never"
                finally:
                    if n:
                        n = 0
        )";
        const Report report =
            pythonReviewOf(module("app.py", source.arg(1)) + module("test_app.py", R"(
            import app, pytest
            def test_all():
                app.pick(1), app.pick(3), app.pick(4)
                pytest.raises(ValueError, app.pick, 2)
        )"),
                           module("app.py", source.arg(2)), python);
        QCOMPARE(messagesOf(report, Rule::UnreachedExit),
                 "No test reaches the return of app.pick at line 12; add one that leaves there.");
        const QList<int> missed = report.coverage[Side::New]["app.py"].missed;
        QCOMPARE(missed, QList{12});
    }

    void seesStateOutputAndExceptions_data() { addPythonRows(); }
    void seesStateOutputAndExceptions() {
        QFETCH(QString, python);
        const QString source = R"(
            calls = 0
            def bump():
                global calls
                calls += %1
            def say():
                print("step", %1)
            def fill(items, **options):
                items.append(%1)
            def refuse():
                raise ValueError("over %1")
            def misuse(value):
                return value.name%1
            def drain(**options):
                options.pop("k%1", None)
            def counter():
                total = 0
                def add():
                    nonlocal total
                    total += %1
                return add
        )";
        const Report report =
            pythonReviewOf(module("app.py", source.arg(1)) + module("test_app.py", R"(
            import app, pytest
            def test_all(capsys):
                app.bump(), app.say(), app.fill([]), app.drain(k1=0), app.counter()()
                pytest.raises(ValueError, app.refuse)
                pytest.raises(AttributeError, app.misuse, 1)
                assert capsys.readouterr().out.startswith("step")
        )"),
                           module("app.py", source.arg(2)), python);
        QCOMPARE(divergingMethods(report),
                 QStringList({"app.bump", "app.fill", "app.refuse", "app.say", "counter.add"}));
        VERIFY_HAS(messagesOf(report, Rule::Divergence), "app.calls was 1, and is now 2");
        VERIFY_HAS(messagesOf(report, Rule::Divergence), R"(printed "step 1\n" to stdout)");
    }

    void followsThreadsAndChildProcesses_data() { addPythonRows(); }
    void followsThreadsAndChildProcesses() {
        QFETCH(QString, python);
        const QString source = "def threaded(): return %1\ndef forked(): return %1\n"
                               "def spawned(): return %1\nif __name__ == '__main__': spawned()\n";
        const Report report =
            pythonReviewOf(module("app.py", source.arg(1)) + module("test_app.py", R"(
            import app, multiprocessing, subprocess, sys, threading
            def test_all(tmp_path):
                for kind, work in (threading.Thread, app.threaded), (multiprocessing.Process, app.forked):
                    worker = kind(target=work)
                    worker.start()
                    worker.join()
                subprocess.run([sys.executable, "-m", "app"], cwd=tmp_path, check=True)
        )"),
                           module("app.py", source.arg(2)), python);
        QCOMPARE(divergingMethods(report),
                 QStringList({"app.forked", "app.spawned", "app.threaded"}));
    }

    void chanceMakesNoDifference_data() { addPythonRows(); }
    void chanceMakesNoDifference() {
        QFETCH(QString, python);
        const QString source = R"(
            import random, tempfile, time
            class Node:
                def __init__(self, number):
                    self.number = number
            def words(text):
                return list(set(%1))
            def nodes():
                padding = [Node(0) for _ in range(len("%1"))]
                return [node.number for node in {Node(1), Node(2)}]
            def noise():
                [random.random() for _ in "%1"]
                return random.random(), time.time(), tempfile.mkdtemp(), repr(Node(0)), __file__
        )";
        const Report report =
            pythonReviewOf(module("app.py", source.arg("text")) + module("test_app.py", R"(
            import app, pytest
            @pytest.mark.parametrize("n", range(60))
            def test_all(n):
                app.words(f"abcdefg{n}"), app.nodes(), app.noise()
        )"),
                           module("app.py", source.arg("sorted(text)[::-1]")), python);
        QCOMPARE(messagesOf(report, Rule::Divergence), "");
        QCOMPARE(report.verdict, Verdict::NoDifferenceObserved);
    }

    void aHotFunctionGoesQuietUntilTheNextTest_data() { addPythonRows(); }
    void aHotFunctionGoesQuietUntilTheNextTest() {
        QFETCH(QString, python);
        const QString source = R"(
            def rare():
                return %1
            def step(n):
                return rare() if n == 49_999 else 0
            def numbers(count):
                yield from range(count)
            def total(count):
                return sum(map(step, numbers(count)))
        )";
        const Report report =
            pythonReviewOf(module("app.py", source.arg(1)) + module("test_app.py", R"(
            import app
            def test_hot(): app.total(50_000)
            def test_later(): app.step(49_999), list(app.numbers(2))
        )"),
                           module("app.py", source.arg(2)), python);
        QCOMPARE(divergingMethods(report), QStringList({"app.rare", "app.step", "app.total"}));
        QCOMPARE(neighboursOf(report, "app.rare", Direction::Callers),
                 QStringList{"app.step 2->2"});
        QCOMPARE(methodOf(report, "app.step").modes[Mode::Source].calls[Side::New], 32'768 + 1);
        VERIFY_HAS(report.limits.filter("only counted").value(0), "app.step");
    }

    void aDifferenceInOneOfManyInvocationsIsFound() {
        const QString source = R"(
            def inner(n):
                return %1
            def outer(n):
                inner(n)
        )";
        const Report report =
            pythonReviewOf(module("app.py", source.arg("n")) + module("test_app.py", R"(
            import app, pytest
            @pytest.mark.parametrize("n", range(1100))
            def test_all(n): app.outer(n)
        )"),
                           module("app.py", source.arg("n + (n == 777)")));
        QCOMPARE(messagesOf(report, Rule::Divergence),
                 "app.inner(777) gave 777, and now gives 778.");
    }

    void aBudgetThatEndsInAnotherTestOnEachSideHidesAndInventsNothing() {
        const QString source = R"(
            def total(numbers):
                return sum(numbers)
            def report(n):
                return %1
        )";
        const QString tests = R"(
            import app, pytest
            @pytest.mark.parametrize("n", range(4))
            def test_early(n): app.report(n)
            @pytest.mark.parametrize("n", range(200))
            def test_many(n): app.total(list(range(n, n + 100)))
            def test_last(): app.report(7)
        )";
        const Report report = pythonReviewOf(
            module("app.py", source.arg("total([n])")) + module("test_app.py", tests),
            module("app.py", source.arg("total([n] + [0] * 120) + (n == 7)")));
        QCOMPARE(messagesOf(report, Rule::Divergence), "app.report(7) gave 7, and now gives 8.");
        VERIFY_HAS(report.limits.filter("only counted").value(0), "app.total");
        QCOMPARE(report.limits.filter("did not repeat"), QStringList());
    }

    void aTestThatTheProbeFailsKeepsItsOwnOutcome() {
        const QString source = R"(
            import gc, weakref
            class Blob:
                pass
            def frees(holder):
                watched = weakref.ref(holder.blob)
                del holder.blob
                gc.collect()
                return watched() is None and %1
        )";
        const Report report =
            pythonReviewOf(module("app.py", source.arg(1)) + module("test_app.py", R"(
            import app
            def frees():
                holder = app.Blob()
                holder.blob = app.Blob()
                return app.frees(holder)
            def test_frees(): assert frees()
            def test_frees_once(): assert frees() == 1
        )"),
                           module("app.py", source.arg(2)));
        QCOMPARE(testRows(report),
                 QStringList({"test_app.py::test_frees both passed passed",
                              "test_app.py::test_frees_once both passed failed"}));
        VERIFY_HAS(report.limits.filter("pass only without the probe").value(0), "test_frees,");
        VERIFY_HAS(messagesOf(report, Rule::TestOutcome), "test_frees_once");
    }

    void livesBesideCoverage_data() {
        QTest::addColumn<QString>("python");
        QTest::addColumn<bool>("isDisplaced");
        QTest::newRow("settrace") << "python3.9" << true;
        QTest::newRow("monitoring") << "python3.13" << false;
    }
    void livesBesideCoverage() {
        QFETCH(QString, python);
        QFETCH(bool, isDisplaced);
        if (testTool(python).isEmpty()) {
            QSKIP("That Python is not installed.");
        }
        const QString source = "def measured(): return %1\ndef later(): return %1\n";
        const Report report =
            pythonReviewOf(module("app.py", source.arg(1)) + module("test_app.py", R"(
            import app, sys
            def test_measures():
                if hasattr(sys, "monitoring"):
                    sys.monitoring.use_tool_id(sys.monitoring.COVERAGE_ID, "coverage")
                sys.settrace(lambda *event: None)
                app.measured()
            def test_later():
                app.later()
        )"),
                           module("app.py", source.arg(2)), python);
        QVERIFY(report.diverges("app.later"));
        QCOMPARE(report.diverges("app.measured"), !isDisplaced);
        QCOMPARE(report.limits.join('\n').contains("took the probe's place"), isDisplaced);
    }
};

QTEST_GUILESS_MAIN(PythonProbeTest)
#include "python_probe_test.moc"
