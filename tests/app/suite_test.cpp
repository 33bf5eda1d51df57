#include "core/model/json.h"
#include "core/run/files.h"
#include "tests/support/history.h"
#include "tests/support/program.h"
#include "tests/support/python.h"
#include "tests/support/reports.h"

#include <QDir>

using namespace invar;
using namespace invar::testing;

/// select, minimize and history on the command line.
class SuiteTest : public QObject {
    Q_OBJECT

    Project m_project;
    QStringList m_commits;

    static Reply callIn(const Project& project, const QStringList& arguments) {
        return invarRun(arguments
                        + QStringList{"-C", project.path(), "--trust", "--cache-dir",
                                      project.scratch("cache")});
    }
    Reply call(const QStringList& arguments) const { return callIn(m_project, arguments); }
    QString range() const { return m_commits.first() + "..HEAD"; }

    qsizetype recordings() const {
        return QDir(m_project.scratch("cache/recordings"))
            .entryList(QDir::Dirs | QDir::NoDotAndDotDot)
            .size();
    }

private slots:
    void initTestCase() {
        isolate();
        m_commits = commitFareHistory(m_project);
    }

    void aHistorySkipsWhatDoesNotBuildAndFlagsUntestedChanges() {
        const QString before = m_project.fingerprint();
        const Reply reply = call({"history", range(), "--methods", "fare$", "--format=json"});
        QCOMPARE(reply.status, 0);
        const QJsonValue commits = reply.json()["commits"];
        QCOMPARE(commits.toArray().size(), 5);
        QCOMPARE(commits[0]["verdict"], "no-difference-observed");
        QCOMPARE(commits[1]["skipped"], true);
        QCOMPARE(commits[2]["base"], m_commits[1]);
        QCOMPARE(commits[2]["skipped"], false);
        QCOMPARE(commits[3]["untested_change"], true);
        QCOMPARE(commits[4]["tests_changed"], true);
        const QJsonArray lanes = reply.json()["timelines"][0]["invariants"].toArray();
        const auto lane = std::ranges::find(
            lanes, "return >= 0", [](const QJsonValue& each) { return each["text"].toString(); });
        QVERIFY(lane != lanes.end());
        QCOMPARE(json::strings(lane->toObject()["went"]), QStringList{m_commits[4]});
        QCOMPARE(json::strings(lane->toObject()["standings"]).join(' '),
                 "holds unknown holds fails fails");

        const qsizetype recorded = recordings();
        const Reply again = call({"history", range(), "--methods", "fare$"});
        VERIFY_HAS(again.out, "Simplify <b>  behaviour changed, and no test did");
        VERIFY_HAS(again.out, "━·━✗✗  any return: return >= 0");
        QCOMPARE(recordings(), recorded);
        QCOMPARE(m_project.fingerprint(), before);
    }

    void bisectionFindsTheFirstCommitThatBreaksAPredicate() {
        const auto bisect = [&](const QString& predicate, const QString& methods = "fare$") {
            return call({"history", range(), "--methods", methods, "--first-break", predicate});
        };
        VERIFY_HAS(bisect("return >= 0").out, "It first fails at " + m_commits[4].left(7));
        VERIFY_HAS(bisect("return >= 0").out, "return = -3");
        VERIFY_HAS(bisect("return <= km").out, "It holds at the last commit");
        VERIFY_HAS(bisect("return > 0").out, "It fails before the first commit already");
        QCOMPARE(bisect("retrun > 0").status, 2);
        VERIFY_HAS(bisect("km > 0", "fares").err, "these match");
    }

    void selectPrintsOneIdALine() {
        QCOMPARE(call({"select"}).out, "test_fares.py::test_far\n");
        QCOMPARE(call({"select", "--why"}).out, "test_fares.py::test_far\tIt is new.\n");
        QCOMPARE(call({"select", "--format=json"}).json()["left_out"].toArray().size(), 3);
        QCOMPARE(call({"select", "--filter=maven"}).status, 2);
        QCOMPARE(call({"select", m_commits[2]}).status, 3);
        QCOMPARE(call({"select", "--keep=branches"}).status, 2);
    }

    void minimizeWeighsPastFailuresAndTheUsersFigures() {
        QCOMPARE(call({"minimize", "--prefer=failures"}).out,
                 "test_fares.py::test_free\ntest_fares.py::test_short\n");
        const QString file = m_project.scratch("worth.csv");
        run::writeFile(
            file,
            "\xEF\xBB\xBFTest;Wert\r\ntest_fares.py::test_long;0,5\r\ntest_fares.py::gone;1\r\n");
        const Reply reply = call({"minimize", "--prefer=most:wert", "--figures", file});
        QCOMPARE(reply.out, "test_fares.py::test_long\ntest_fares.py::test_short\n");
        VERIFY_HAS(reply.err.simplified(), "That is proved optimal.");
        VERIFY_HAS(reply.err.simplified(), "name no test that ran: test_fares.py::gone.");
        QCOMPARE(call({"minimize", "--prefer=most:wert=1,tests=9", "--figures", file}).out,
                 "test_fares.py::test_short\n");
    }

    void minimizeKeepsBranchesOrInvariantsOrSaysThatItCannot() {
        const Project project;
        const auto suiteOf = [](const QStringList& names) {
            const QMap<QString, QString> bodies{{"low", "[sums.clamp(n) for n in range(-30, 0)]"},
                                                {"high", "[sums.clamp(n) for n in range(30)]"},
                                                {"again", "[sums.clamp(n) for n in range(-9, 0)]"},
                                                {"slow", "time.sleep(0.2); sums.rest()"}};
            QString text = "import sums, time\n";
            for (const QString& name : names) {
                text += QString("def test_%1(): %2\n").arg(name, bodies[name]);
            }
            return module("test_sums.py", text);
        };
        project.commit(pythonProject() + suiteOf({"low", "high", "again", "slow"})
                       + module("sums.py", "def clamp(n):\n    if n < 0:\n        n = 0\n    "
                                           "return n\ndef rest():\n    return 1\n"));
        QCOMPARE(callIn(project, {"minimize"}).out.count('\n'), 2);
        VERIFY_HAS(callIn(project, {"minimize", "--keep=branches"}).out, "test_high");

        const Reply impossible = callIn(project, {"minimize", "--time-budget=100ms"});
        QCOMPARE(impossible.status, 3);
        VERIFY_HAS(impossible.err.simplified(),
                   "No suite keeps the statement coverage within the time budget of 0.1 s.");

        const QStringList kept = callIn(project, {"minimize", "--keep=invariants"})
                                     .out.remove("test_sums.py::test_")
                                     .simplified()
                                     .split(' ');
        QCOMPARE(kept.size(), 3);
        project.commit(suiteOf(kept));
        review::Options options = project.options();
        options.methodPattern = "clamp";
        const ModeResult result = methodOf(analyse(options), "sums.clamp").modes[Mode::Commit];
        Sided<QSet<QString>> texts;
        for (const Side side : allSides) {
            for (const Invariant& invariant : result.invariants[side]) {
                texts[side].insert(nameOf(invariant.point.kind) + invariant.text);
            }
        }
        QVERIFY(!texts[Side::Old].isEmpty());
        QCOMPARE(texts[Side::New], texts[Side::Old]);
    }
};

QTEST_GUILESS_MAIN(SuiteTest)
#include "suite_test.moc"
