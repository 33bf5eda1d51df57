#include "core/review/trust.h"
#include "tests/support/advisory_projects.h"
#include "tests/support/program.h"
#include "tests/support/python.h"
#include "tests/support/reports.h"
#include "tests/support/workbench.h"

using namespace invar;
using namespace invar::testing;

namespace {

QStringList advisoriesIn(const Report& report) {
    QStringList titles;
    for (const Finding& finding : report.findings) {
        titles += isAdvisory(finding.rule) ? QStringList{finding.title} : QStringList();
    }
    titles.sort();
    return titles;
}

Reply callOn(const Project& project, const QStringList& arguments) {
    return invarRun(arguments
                    + QStringList{"-C", project.path(), "--trust", "--cache-dir",
                                  project.options().cacheFolder});
}

} // namespace

class AdvisoriesTest : public QObject {
    Q_OBJECT

    Project m_java;
    Project m_python;

private slots:
    void initTestCase() {
        isolate();
        commitHall(m_java);
        commitShop(m_python);
    }

    void testsAreHeldAgainstInheritedAndEditedJavadoc() {
        const Report report = m_java.review();
        QCOMPARE(problemsOf(report), "");
        QCOMPARE(advisoriesIn(report).join('\n'),
                 "Hall.column: throws NoSeat, documents another\nHall.price: undocumented "
                 "NoSeat\nHall: may no longer be thread-safe");
        QCOMPARE(report.findings.first().rule, Rule::Divergence);
        VERIFY_HAS(messagesOf(report, Rule::WrongExceptionDocumented),
                   "It says: “IllegalStateException: if the hall is closed”");
    }

    void generatedCallsAreHeldAgainstItToo() {
        review::Options options = m_java.options();
        options.generation = {.methods = {"app.Hall.bare(java.lang.String,java.lang.String)"},
                              .budget = std::chrono::seconds(4)};
        VERIFY_HAS(messagesOf(analyse(options), Rule::UndocumentedException),
                   R"(Hall.bare("a", "a") — It throws StringIndexOutOfBoundsException.)");
    }

    void pythonIsHeldAgainstItsDocstringsAndRuff() {
        review::Options options = m_python.options();
        options.generation.methods = {"shop.share"};
        options.comparesWarnings = true;
        const Report report = analyse(options);
        QCOMPARE(advisoriesIn(report).join('\n'),
                 "Shop.pay: throws ValueError, documents another\nshop.py: new warning "
                 "F401\nshop.share: undocumented ZeroDivisionError");
        QCOMPARE(report.warnings->kept, 1);
        QCOMPARE(report.warnings->fixed.size(), 1);
    }

    void anEditedHelperIsHeldAgainstTheDocumentationOfItsCallers() {
        const QString code = "def _check(n):\n    %1\ndef pay(n):\n    'Pays.'\n    _check(n)\n"
                             "def old(n):\n    'Was always so.'\n    raise KeyError(%2)";
        const QString test = "import a, pytest\ndef test_old(): pytest.raises(KeyError, a.old, "
                             "1)\ndef test_pay(): a.pay(7)";
        const Report report =
            pythonReviewOf(module("a.py", code.arg("pass", "n")) + module("test_a.py", test),
                           module("a.py", code.arg("raise ValueError(n)", "0 + n")));
        QCOMPARE(advisoriesIn(report), QStringList{"a.pay: undocumented ValueError"});
    }

    void aRefactoringOfTheStateIsNotBlamedForAnOldGap() {
        const QString code = "class Till:\n    def __init__(self): self.cash = 3 * %1\n"
                             "    def pay(self, n):\n        'Pays.'\n"
                             "        if n * %1 > self.cash: raise KeyError(n)";
        const QString test =
            "import a, pytest\ndef test_pay(): pytest.raises(KeyError, a.Till().pay, 7)";
        const Report report = pythonReviewOf(
            module("a.py", code.arg(1)) + module("test_a.py", test), module("a.py", code.arg(100)));
        QCOMPARE(problemsOf(report), "");
        QCOMPARE(advisoriesIn(report), QStringList());
    }

    void theWindowRunsSpotBugsAndLeadsToUnguardedAccesses() {
        review::trust::grant(git::Repository(m_java.path()));
        const Workbench bench(m_java.options());
        bench.waitForAnalysis();
        bench.clickRow("outline", "Hall: may no longer be thread-safe");
        bench.clickRow("witness", "sold reads sold");
        VERIFY_HAS(bench.centre(), "Hall.sold");
        bench.press(Qt::Key_A);
        QTRY_VERIFY_WITH_TIMEOUT(bench.titles("outline").contains("Warnings"), analysisTimeout);
        const QString outline = bench.rows("outline").join('\n');
        VERIFY_HAS(outline, "Hall.greet: new warning NP_");
        VERIFY_HAS(outline, "Hall.java:20");
        QVERIFY(!outline.contains("Hall.thank"));
    }

    void aCommandGivesSarifToEveryExportAndToASavedReview() {
        commitAnalysers(m_python);
        const QString saved = m_python.scratch("saved.invar");
        QCOMPARE(callOn(m_python, {"analyze", "--fail-on", "new-warning", "--save", saved}).status,
                 1);
        const QString html = callOn(m_python, {"export", saved, "--format", "html"}).out;
        VERIFY_HAS(html, "Fixed: &lt;b&gt;import sys");
        VERIFY_HAS(html, "lines, ruff: 1 new, 1 fixed");
        VERIFY_HAS(callOn(m_python, {"export", saved, "--format", "markdown"}).out,
                   R"(Fixed: \<b\>import sys)");
        VERIFY_HAS(callOn(m_python, {"export", saved, "--format", "sarif"}).out, "<b>import re");
    }

    void aFailingAnalyserIsNamedAndKeepsTheGateShut() {
        m_python.write(pythonProject("python", R"([analysers.absent]
            command = 'no-such-analyser'
            [analysers.garbled]
            command = 'echo { > out.sarif'
            sarif = 'out.sarif')"));
        const Reply reply = callOn(m_python, {"analyze", "--also", "warnings"});
        QCOMPARE(reply.status, 0);
        VERIFY_HAS(reply.out.simplified(),
                   "Install the program that the command under [analysers.absent] names.");
        VERIFY_HAS(reply.out, "out.sarif is not valid SARIF");
        VERIFY_HAS(reply.out, "ruff: 1 new");
        QCOMPARE(callOn(m_python, {"analyze", "--fail-on", "new-warning"}).status, 3);
    }
};

QTEST_MAIN(AdvisoriesTest)
#include "advisories_test.moc"
