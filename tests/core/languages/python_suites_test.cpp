#include "core/review/review.h"
#include "tests/support/python.h"
#include "tests/support/reports.h"

using namespace invar;
using namespace invar::testing;

class PythonSuitesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { isolate(); }

    void runsUnittestSuitesWithEitherRunner_data() {
        QTest::addColumn<QString>("runner");
        QTest::newRow("pytest") << "pytest";
        QTest::newRow("unittest") << "unittest";
    }
    void runsUnittestSuitesWithEitherRunner() {
        QFETCH(QString, runner);
        const Project project;
        project.commit(pythonProject("python", "runner = '" + runner + "'")
                       + module("app.py", "def size(): return 1") + module("tests/test_app.py", R"(
            import app, unittest
            class Broken(unittest.TestCase):
                @classmethod
                def setUpClass(cls): raise OSError("no disk")
                def test_never(self): pass
            class Cases(unittest.TestCase):
                def test_size(self): self.assertEqual(app.size(), 1)
                @unittest.skip("later")
                def test_skipped(self): pass
                def test_sub(self):
                    for n in 1, 2:
                        with self.subTest(n): self.assertLessEqual(app.size(), n)
        )"));
        project.commit(module("app.py", "def size(): return 2"));
        const Report report = project.review();
        QCOMPARE(testRows(report),
                 QStringList({"test_app.py::Broken::test_never both failed failed",
                              "test_app.py::Cases::test_size both passed failed",
                              "test_app.py::Cases::test_skipped both skipped skipped",
                              "test_app.py::Cases::test_sub both passed failed"}));
        QCOMPARE(report.tests[1].method, "tests.test_app.Cases.test_size");
        VERIFY_HAS(report.tests[1].command, "python -m " + runner);
        QVERIFY(report.diverges("app.size"));
    }

    void aTestThatEndsOrHangsCostsOnlyItself() {
        const Project project;
        project.commit(pythonProject() + module("app.py", "def size(): return 1")
                       + module("test_app.py", R"(
            import app, os, pytest, sys, time
            def test_a_exits(): sys.exit(0)
            def test_b_dies(): os._exit(7)
            def test_c_hangs(): time.sleep(600)
            def test_d_quits(): pytest.exit("enough")
            def test_e_recurses(): test_e_recurses()
            def test_f_works(): app.size()
        )"));
        project.commit(module("app.py", "def size(): return 2"));
        review::Options options = project.options();
        options.testTimeoutSeconds = 4;
        const Report report = analyse(options);
        QCOMPARE(testRows(report), QStringList({"test_app.py::test_a_exits both failed failed",
                                                "test_app.py::test_b_dies both crashed crashed",
                                                "test_app.py::test_c_hangs both timeout timeout",
                                                "test_app.py::test_d_quits both crashed crashed",
                                                "test_app.py::test_e_recurses both failed failed",
                                                "test_app.py::test_f_works both passed passed"}));
        QVERIFY(report.diverges("app.size"));
    }

    void keepsTheProjectsSettingsButNotItsWorkers() {
        const Project project;
        const QString tests = "import app\ndef check_a(): assert False\ndef check_b(): app.size()\n"
                              "def check_slow(): pass";
        project.commit(pythonProject("python", "[tests]\nexclude = ['check_slow']")
                       + module("pytest.ini", R"(
            [pytest]
            addopts = -x -n 2 --cov=app --doctest-modules
            python_files = check_*.py
            python_functions = check_
        )") + module("app.py", "def size():\n  '>>> size()\\n1'\n  return 1")
                       + module("check_app.py", tests));
        project.commit(module("app.py", "def size():\n  '>>> size()\\n1'\n  return 2"));
        const Report report = project.review();
        QCOMPARE(testRows(report), QStringList({"app.py::app.size both passed failed",
                                                "check_app.py::check_a both failed failed",
                                                "check_app.py::check_b both passed passed"}));
        QVERIFY(report.diverges("app.size"));
        QVERIFY(methodOf(report, "check_app.check_b").isTest);
    }

    void aTestChangesWithWhatItUses() {
        const QString conftest = R"(
            import pytest
            @pytest.fixture
            def small(): return %1
            @pytest.fixture(scope="session")
            def shared(): return %1
        )";
        const QString tests = R"(
            import app, pathlib%2
            CASES = [%1]
            def helper(): return %1
            def test_constant(): app.twice(CASES[0])
            def test_file(): app.twice((pathlib.Path(__file__).parent / "data.txt").read_text())
            def test_fixture(small): app.twice(small)
            def test_helper(): app.twice(helper())
            def test_plain(): app.twice(5)
            def test_shared_first(shared): app.twice(shared)
            def test_shared_second(shared): app.twice(shared)
        )";
        const auto suite = [&](int number, const QString& import) {
            return module("tests/conftest.py", conftest.arg(number))
                   + module("tests/test_app.py", tests.arg(number).arg(import))
                   + module("tests/data.txt", QString::number(number));
        };
        const Report report = pythonReviewOf(
            module("app.py", "def twice(x): return 2 * x") + suite(1, ""), suite(2, ", os"));
        QCOMPARE(testRows(report).filter(" both "),
                 QStringList{"test_app.py::test_plain both passed passed"});
        QCOMPARE(testRows(report).filter(" passed passed").size(), 13);
        QCOMPARE(report.verdict, Verdict::NoDifferenceObserved);
        QCOMPARE(changedIn(report, Mode::Source), QStringList());
    }

    void onlyTestsThatUseAMissingNameAreIncompatible_data() { addPythonRows(); }
    void onlyTestsThatUseAMissingNameAreIncompatible() {
        QFETCH(QString, python);
        const QString before = "class Box:\n  def old(self): return 1\ndef size(n): return n\n";
        const QString after = "LIMIT = 3\nclass Box:\n  def old(self): return 1\n"
                              "  def fresh(self): return 2\ndef size(n, step=1): return n * step\n"
                              "def added(): return 4\n";
        const Report report = pythonReviewOf(
            Files{{"app/__init__.py", before}, {"tests/test_app.py", "def test_kept(): pass"}},
            Files{{"app/__init__.py", after}, {"app/extra.py", "def more(): return 5"}}
                + module("tests/helpers.py",
                         "from app import added, size\ndef one(): return size(1)")
                + module("tests/conftest.py", "import pytest\nfrom app.extra import more\n"
                                              "@pytest.fixture\ndef five(): return more()")
                + module("tests/test_app.py", R"(
                    import app, pytest
                    from app import Box, added, size
                    from helpers import one
                    def test_kept(): pass
                    def test_attribute(): app.added()
                    @pytest.mark.parametrize("n", [app.LIMIT])
                    def test_decorated(n): pass
                    def test_fixture(five): pass
                    def test_helper(): assert one() == 1
                    def test_imported(): added()
                    def test_keyword(): size(1, step=2)
                    def test_method(): Box().fresh()
                    def test_typo(): Box().nonsense()
                )"),
            python);
        QCOMPARE(testRows(report).filter(" new "),
                 QStringList({"test_app.py::test_attribute new incompatible passed",
                              "test_app.py::test_decorated[3] new incompatible passed",
                              "test_app.py::test_fixture new incompatible passed",
                              "test_app.py::test_helper new passed passed",
                              "test_app.py::test_imported new incompatible passed",
                              "test_app.py::test_keyword new incompatible passed",
                              "test_app.py::test_method new incompatible passed",
                              "test_app.py::test_typo new failed failed"}));
        QCOMPARE(report.verdict, Verdict::NoDifferenceObserved);
    }

    void aSyntaxErrorIsNamedAndTheRestReviewed() {
        const Report report =
            pythonReviewOf({{"good.py", "def size(): return 1"},
                            {"bad.py", "def fine(): return 1"},
                            {"test_good.py", "import good\ndef test_size(): good.size()"},
                            {"test_bad.py", "import bad\ndef test_fine(): bad.fine()"}},
                           {{"good.py", "def size(): return 2"}, {"bad.py", "\ndef fine(:"}});
        VERIFY_HAS(problemsOf(report), "On the new side, bad.py cannot be parsed at line 2");
        VERIFY_HAS(problemsOf(report), "test_bad.py could not be loaded: bad.py:2: SyntaxError");
        QVERIFY(report.diverges("good.size"));
        QVERIFY(report.findMethod("bad.fine") == nullptr);
    }

    void aModuleThatNoLongerImportsIsNoCleanResult() {
        const Report report =
            pythonReviewOf({{"app.py", "def size(): return 1"},
                            {"test_app.py", "import app\ndef test_size(): app.size()"},
                            {"test_other.py", "def test_other(): pass"}},
                           {{"app.py", "def size(): return 1\nLIMIT = unknown"}});
        VERIFY_HAS(problemsOf(report), "app.py:2: NameError: name 'unknown' is not defined");
        QCOMPARE(report.verdict, Verdict::NotAnalysed);
    }

    void aMissingPackageIsNamedWithItsRemedy() {
        const Files source{{"app/__init__.py", "def size(): return 1"},
                           {"test_app.py", "import app\ndef test_size(): app.size()"}};
        const Files edit{{"app/__init__.py", "def size(): return 2"}};
        const Report report = pythonReviewOf(source
                                                 + Files{{"test_web.py", "import no_such_web"},
                                                         {"test_fast.py", "import app._speed"}},
                                             edit);
        QVERIFY(report.diverges("app.size"));
        QCOMPARE(problemsOf(report), "");
        VERIFY_HAS(report.limits.filter("test_web.py:1").join(""), "-m pip install no_such_web");
        VERIFY_HAS(report.limits.filter("test_fast.py:1").join(""),
                   "app._speed is generated or compiled");

        const Report stopped =
            pythonReviewOf(source + Files{{"conftest.py", "import no_such_web"}}, edit);
        VERIFY_HAS(problemsOf(stopped), "conftest.py:1: ModuleNotFoundError");
        QCOMPARE(methodOf(stopped, "app.size").code, CodeState::Modified);
    }

    void aBudgetStopsAndGoesOn() {
        const Project project;
        const QString tests = "import app, pytest, time\n@pytest.mark.parametrize('n', range(20))\n"
                              "def test_slow(n): time.sleep(0.5)";
        project.commit(pythonProject()
                       + Files{{"app.py", "def size(): return 1"},
                               {"test_aaa.py", tests},
                               {"test_app.py", "import app\ndef test_size(): app.size()"}});
        project.commit({{"app.py", "def size(): return 2"}});
        review::Options options = project.options();
        options.budget = std::chrono::seconds(9);
        QVERIFY(!analyse(options).isComplete());
        const Report report = project.review();
        QVERIFY(report.isComplete());
        QCOMPARE(testRows(report).filter("both passed passed").size(), 21);
        QVERIFY(report.diverges("app.size"));
    }
};

QTEST_GUILESS_MAIN(PythonSuitesTest)
#include "python_suites_test.moc"
