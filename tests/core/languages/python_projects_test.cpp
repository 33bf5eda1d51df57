#include "core/languages/python/manifest.h"
#include "core/review/doctor.h"
#include "core/run/files.h"
#include "core/run/process.h"
#include "tests/support/python.h"
#include "tests/support/reports.h"

using namespace invar;
using namespace invar::testing;

namespace {

QString runPython(const QStringList& arguments) {
    const run::Exit exit =
        run::execute({testTool("python") + "/bin/python", arguments, "/"}, run::Job());
    if (!exit.succeeded()) {
        throw Failure({.cause = exit.output});
    }
    return exit.output.trimmed();
}

/// An empty one. Returns its site-packages.
QString createEnvironment(const QString& folder) {
    runPython({"-m", "venv", "--without-pip", folder});
    return QDir(folder + "/lib").entryInfoList({"python*"}).first().filePath() + "/site-packages";
}

void writeWheel(const QString& folder, int version) {
    const QString content = folder + "/content-" + QString::number(version);
    const QString metadata = QString("%1/rates-%2.0.dist-info").arg(content).arg(version);
    run::writeFile(content + "/rates.py", "def vat(): return " + QByteArray::number(version));
    run::writeLines(metadata + "/METADATA", {"Metadata-Version: 2.1", "Name: rates",
                                             QString("Version: %1.0").arg(version)});
    run::writeLines(metadata + "/WHEEL", {"Wheel-Version: 1.0", "Root-Is-Purelib: true"});
    run::writeLines(metadata + "/RECORD", {"rates.py,,"});
    const QString wheel = QString("%1/rates-%2.0-py3-none-any.whl").arg(folder).arg(version);
    runPython({"-m", "zipfile", "--create", wheel, content + "/rates.py", metadata});
}

Files unittestOf(const QString& name, const QString& statement) {
    const QString text =
        "import %1, unittest\nclass Case(unittest.TestCase):\n  def test_it(self): %2";
    return {{"tests/test_it.py", text.arg(name, statement)}};
}

} // namespace

class PythonProjectsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        isolate();
        qunsetenv("VIRTUAL_ENV");
    }

    void importsEachLayoutWithoutSettings_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("other");
        QTest::newRow("flat") << "shop/cart.py" << "shop.cart" << "shop/__init__.py";
        QTest::newRow("src") << "src/shop/cart.py" << "shop.cart" << "src/shop/__init__.py";
        QTest::newRow("namespace") << "src/acme/shop/cart.py" << "acme.shop.cart" << "setup.py";
        QTest::newRow("lib") << "lib/shop/cart.py" << "shop.cart" << "lib/shop/__init__.py";
        QTest::newRow("one file") << "src/cart.py" << "cart" << "README.md";
    }
    void importsEachLayoutWithoutSettings() {
        QFETCH(QString, file);
        QFETCH(QString, name);
        QFETCH(QString, other);
        const Report report = pythonReviewOf(
            {{file, "def size(): return 1"},
             {other, "\n"},
             {"tests/test_cart.py", "from " + name + " import size\ndef test_size(): size()"}},
            {{file, "def size(): return 2"}});
        QVERIFY2(report.diverges(name + ".size"), qPrintable(problemsOf(report)));
    }

    void findsAProjectInASubfolderAndStandsInForInstalling() {
        const Report report = pythonReviewOf(
            inFolder("server",
                     module("pyproject.toml", R"(
                [project]
                name = "my-shop"
                [tool.hatch.build.hooks.vcs]
                version-file = "shop/_version.py"
            )") + module("shop/__init__.py", R"(
                from importlib.metadata import version
                from ._version import __version__
                assert version("my-shop") == __version__
            )")
                         + Files{{"shop/cart.py", "def size(): return 1"},
                                 {"test_cart.py",
                                  "import shop.cart\ndef test_size(): shop.cart.size()"}}),
            {{"server/shop/cart.py", "def size(): return 2"}});
        QVERIFY2(report.diverges("shop.cart.size"), qPrintable(problemsOf(report)));
        QCOMPARE(report.tests.first().command,
                 "(cd server && python -m pytest test_cart.py::test_size)");
    }

    void anEditableInstallDoesNotWin() {
        const Project project;
        project.commit(Files{{".gitignore", ".venv"}, {"src/shop.py", "def size(): return 1"}}
                       + unittestOf("shop", "shop.size()"));
        project.commit({{"src/shop.py", "def size(): return 2"}});
        const QString packages = createEnvironment(project.path() + "/.venv");
        const QString copy = packages + "/copy";
        run::writeFile(copy + "/shop.py", "def size(): return 3");
        run::writeFile(packages + "/shop.pth",
                       QString(project.path() + "/src\nimport finder\n").toUtf8());
        run::writeFile(packages + "/finder.py", module("", R"(
            import importlib.machinery, sys
            class Finder:
                def find_spec(name, path, target=None):
                    return importlib.machinery.PathFinder.find_spec(name, ["%1"])
            sys.meta_path.insert(0, Finder)
        )")
                                                    .first()
                                                    .arg(copy)
                                                    .toUtf8());
        const Report report = project.review();
        QCOMPARE(messagesOf(report, Rule::Divergence), "shop.size() gave 1, and now gives 2.");
        QVERIFY(!QFile::exists(project.path() + "/src/__pycache__"));
    }

    void aCopyThatWinsAllTheSameIsNamed() {
        const Report report =
            pythonReviewOf(module("shop.py", "def size(): return 1") + module("test_shop.py", R"(
                import importlib.util, pathlib, sys, tempfile
                copy = pathlib.Path(tempfile.mkdtemp(), "shop.py")
                copy.write_text("def size(): return 3")
                spec = importlib.util.spec_from_file_location("shop", copy)
                sys.modules["shop"] = importlib.util.module_from_spec(spec)
                def test_nothing(): pass
            )"),
                           module("shop.py", "def size(): return 2"));
        VERIFY_HAS(problemsOf(report), "The tests loaded shop from /tmp/");
    }

    void aChangedRequirementRunsOnlyInOwnEnvironments() {
        const Project project;
        const QString wheels = project.scratch("wheels");
        writeWheel(wheels, 1);
        writeWheel(wheels, 2);
        const QString offlineIndex =
            QString("[env]\nPIP_NO_INDEX = '1'\nPIP_FIND_LINKS = '%1'").arg(wheels);
        project.commit(pythonProject("python", offlineIndex)
                       + Files{{"requirements.txt", "rates==1.0"},
                               {"shop.py", "try: import rates\nexcept ImportError: pass\n"
                                           "def price(): return rates.vat()"}}
                       + unittestOf("shop", "shop.price()"));
        project.commit({{"requirements.txt", "rates==2.0 # newer"}});
        const Report shared = project.review();
        QCOMPARE(shared.verdict, Verdict::NotExercised);
        QCOMPARE(shared.dependencies.first().version, Sided<QString>({{"1.0", "2.0"}}));
        VERIFY_HAS(shared.limits.join('\n'), "With --own-environments");

        review::Options options = project.options();
        options.ownEnvironments = true;
        const Report own = analyse(options);
        QCOMPARE(messagesOf(own, Rule::Divergence), "shop.price() gave 1, and now gives 2.");
        QCOMPARE(own.dependencies.size(), 1);
        QVERIFY(own.dependencies.first().wasLoaded && own.dependencies.first().wasInstalled);
        QCOMPARE(own.dependencies.first().calls.value(0).callee, "rates.vat");
    }

    void doctorNamesTheInterpreterAndWhatItLacks() {
        const Project project;
        project.commit({{"requirements.txt", "Web_Kit>=2\nold; python_version < '3'"},
                        {"test_app.py", "def test_nothing(): pass"}});
        createEnvironment(project.path() + "/.venv");
        const auto linesOf = [&](bool isTrusted) {
            QStringList lines;
            for (const languages::Diagnosis& line :
                 review::diagnose(project.options(), isTrusted)) {
                lines << line.subject << line.finding << line.remedy;
            }
            return lines.join('\n');
        };
        VERIFY_HAS(linesOf(false), "with --trust it is run");
        VERIFY_HAS(linesOf(true), "/.venv/bin/python (the project's virtual environment)");
        VERIFY_HAS(linesOf(true), "pytest 'Web_Kit>=2'");
        QVERIFY(!linesOf(true).contains("JDK"));
        VERIFY_HAS(problemsOf(project.review()), "Its tests need pytest");
    }

    void readsRequirements_data() {
        QTest::addColumn<Files>("files");
        QTest::addColumn<QString>("expected");
        QTest::newRow("pyproject") << module("pyproject.toml", R"(
            [project]
            name = "own"
            dependencies = ["a[x] >=1, <2"]
            optional-dependencies = {tests = ["b", "own[x]"], docs = ["no"]}
            [dependency-groups]
            dev = ["c", {include-group = "more"}]
            more = ["d==4", {include-group = "dev"}]
        )") << "a>=1,<2 b c d4";
        QTest::newRow("poetry") << module("pyproject.toml", R"(
            [tool.poetry.dependencies]
            python = "^3.9"
            a = "^1.2"
            no = {version = "1", optional = true}
            [tool.poetry.group.test.dependencies]
            b = {version = "2"}
        )") << "a>=1.2 b2";
        QTest::newRow("setup.py") << module("setup.py", "setup(install_requires=['a[x]', \"b>1\"])")
                                  << "a b>1";
        QTest::newRow("setup.cfg")
            << module("setup.cfg", "[options]\ninstall_requires =\n  a\n  b\nno = 1") << "a b";
        QTest::newRow("text files")
            << Files{{"requirements-dev.txt",
                      "-r more/x.txt\r\n-e .\r\na==1 \\\r\n --hash=sha256:0\r\n"},
                     {"more/x.txt", "# no\nB.c\n-r ../requirements-dev.txt"},
                     {"docs/requirements.txt", "no"}}
            << "b-c a1";
        QTest::newRow("lock") << module("uv.lock", "[[package]]\nname = 'A'\nversion = '3'")
                              << "a=3";
        QTest::newRow("broken") << module("pyproject.toml", "[project") << "";
    }
    void readsRequirements() {
        QFETCH(Files, files);
        QFETCH(QString, expected);
        const auto manifest = python::Manifest::of(
            {files.keys(), [&](const QString& path) { return files.value(path); }}, {});
        QStringList found;
        for (const python::Requirement& requirement : manifest.requirements) {
            found.append(requirement.name + requirement.versions());
        }
        for (const QString& name : manifest.locked.keys()) {
            found.append(name + '=' + manifest.locked[name].first());
        }
        QCOMPARE(found.join(' '), expected);
    }
};

QTEST_GUILESS_MAIN(PythonProjectsTest)
#include "python_projects_test.moc"
