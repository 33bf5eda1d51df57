#include "core/languages/python/test_runner.h"

#include "core/languages/python/adaptation.h"
#include "core/languages/python/environment.h"
#include "core/languages/python/process_journal.h"
#include "core/languages/python/test_process.h"
#include "core/model/tr.h"
#include "core/run/disk.h"
#include "core/run/watchdog.h"
#include "core/trace/trace_format.h"

#include <QDir>
#include <QScopeGuard>

namespace invar::python {
namespace {

using namespace std::chrono_literals;

/// What starting and importing may take beyond the time limit of a test.
constexpr auto importGrace = 30s;
constexpr int processLogLines = 15;

/// The tests of one request, over as many processes as it takes.
class SuiteRun {
public:
    SuiteRun(const languages::RunRequest& request, QString tree, QString scratch, run::Job& job)
        : m_source(Build::of(request.source)), m_tests(Build::of(request.tests)),
          m_process{request, m_source, m_tests, std::move(tree)}, m_request(request),
          m_scratch(std::move(scratch)), m_job(job) {
        for (const languages::TestUnit& unit : std::as_const(m_tests.units)) {
            m_unitsLeft.append(unit.name);
        }
        m_unitsLeft = m_process.units().value_or(m_unitsLeft);
    }

    trace::RunResult run() {
        recall();
        m_job.expect(static_cast<int>(m_unitsLeft.size()));
        while (!m_isFinished && !m_request.stopAt.hasExpired()) {
            runOneProcess();
        }
        m_result.unitsLeft = m_isFinished ? QStringList() : m_unitsLeft;
        return m_result;
    }

private:
    QString nextFolder() const { return m_scratch + "/process-" + QString::number(m_processCount); }

    /// Takes over what processes of the same request have left.
    void recall() {
        while (!m_isFinished) {
            ProcessJournal journal(nextFolder());
            if (!journal.salvage()) {
                return;
            }
            adopt(journal, {});
        }
    }

    void runOneProcess() {
        run::removeFolder(nextFolder());
        ProcessJournal journal(nextFolder());
        const run::Exit exit = launch(journal);
        if (m_request.stopAt.hasExpired()) {
            return recall();
        }
        journal.close(exit.status);
        adopt(journal, run::lastLines(exit.output, processLogLines));
    }

    run::Exit launch(ProcessJournal& journal) {
        const std::chrono::seconds limit(m_request.timeoutSeconds);
        run::Watchdog watchdog(limit + importGrace);
        const auto follow = [&] {
            const qsizetype units = journal.units.size();
            const qsizetype tests = journal.results.size();
            if (journal.update()) {
                m_job.advance(static_cast<int>(journal.units.size() - units),
                              static_cast<int>(journal.results.size() - tests));
                watchdog = run::Watchdog(journal.running.isEmpty() ? limit + importGrace : limit);
            }
            journal.timedOut = journal.timedOut || watchdog.hasExpired();
            return !journal.timedOut && !m_request.stopAt.hasExpired();
        };
        run::Exit exit = run::execute(m_process.setUpIn(nextFolder(), "run"), m_job, follow);
        follow();
        return exit;
    }

    void adopt(const ProcessJournal& journal, const QString& log) {
        const auto traces = QDir(nextFolder()).entryInfoList({"trace", "child-*"}, QDir::Files);
        for (const QFileInfo& file : traces) {
            if (file.size() >= trace::format::header.size()) {
                m_result.traceFiles.append(file.filePath());
            }
        }
        ++m_processCount;
        for (const trace::TestResult& test : journal.results) {
            addResult(test);
        }
        for (const QString& unit :
             journal.units.mid(0, std::max<qsizetype>(0, journal.units.size() - 1))) {
            m_unitsLeft.removeAll(unit);
        }
        addTroubles(journal);
        m_isFinished = journal.isComplete;
        if (!journal.isComplete && journal.exitStatus) {
            goOnAfterDeath(journal, log);
        }
    }

    void addResult(const trace::TestResult& test) {
        m_result.tests.append(test);
        m_process.skipped.append(test.name.id);
    }

    void addTroubles(const ProcessJournal& journal) {
        for (const ProcessJournal::Broken& broken : journal.broken) {
            const QString place = broken.place.isEmpty() ? QString() : broken.place + ": ";
            m_result.brokenUnits.insert(broken.unit.isEmpty() ? "conftest.py" : broken.unit,
                                        {"tests", place + broken.cause, remedyFor(broken.missing)});
        }
        for (const QString& unit : journal.displacedIn) {
            m_result.limits.append(Tr::tr("In %1, a debugger, coverage or a full stack took the "
                                          "probe's place, so some calls were not seen.")
                                       .arg(unit));
        }
    }

    QString remedyFor(const QString& missingModule) const {
        if (missingModule.isEmpty()) {
            return Tr::tr("Check that the project's own runner can load the tests of this commit.");
        }
        const QString top = missingModule.section('.', 0, 0);
        const bool isOwn = std::ranges::any_of(m_source.roots, [&](const QString& root) {
            return QDir(m_request.source.clone() + '/' + root).exists(top);
        });
        return isOwn ? Tr::tr("If %1 is generated or compiled, name the command that makes it as "
                              "“setup” in .invar.toml.")
                           .arg(missingModule)
                     : remedyForMissing({top}, m_source.interpreter);
    }

    void goOnAfterDeath(const ProcessJournal& journal, const QString& log) {
        const QString cause =
            journal.timedOut
                ? Tr::tr("It ran longer than %1 s.").arg(m_request.timeoutSeconds)
                : Tr::tr("Python ended with status %1.").arg(journal.exitStatus.value_or(0));
        if (!journal.running.isEmpty()) {
            return addResult({journal.nameOf(journal.running),
                              journal.timedOut ? Outcome::Timeout : Outcome::Crashed, cause});
        }
        if (!journal.loading.isEmpty() && !m_process.skippedUnits.contains(journal.loading)) {
            m_process.skippedUnits.append(journal.loading);
            m_result.brokenUnits.insert(journal.loading, {"tests", cause, remedyFor({})});
            return;
        }
        m_isFinished = journal.results.isEmpty();
        if (m_isFinished && journal.broken.isEmpty()) {
            reportFailedStart(log);
        }
    }

    void reportFailedStart(const QString& log) {
        if (m_request.only || !m_result.tests.isEmpty()) {
            m_result.limits.append(Tr::tr("Python ended outside a test, so some tests may not have "
                                          "run: %1")
                                       .arg(run::lastLines(log, 1)));
            return;
        }
        throw Failure({.stage = "tests",
                       .cause = Tr::tr("The tests could not be started."),
                       .remedy = Tr::tr("“invar doctor” names the interpreter, and the packages "
                                        "that it lacks."),
                       .log = log});
    }

    Build m_source;
    Build m_tests;
    TestProcess m_process;
    const languages::RunRequest& m_request;
    QString m_scratch;
    run::Job& m_job;
    trace::RunResult m_result;
    QStringList m_unitsLeft;
    int m_processCount = 0;
    bool m_isFinished = false;
};

} // namespace

trace::RunResult runPythonTests(const languages::RunRequest& request, const QString& scratch,
                                run::Job& job) {
    if (request.adaptedTests.isEmpty()) {
        return SuiteRun(request, request.standIn, scratch, job).run();
    }
    const QString merged = scratch + "/merged";
    const auto cleanUp = qScopeGuard([&] { run::removeFolder(merged); });
    copyMergedTree(request.adaptedTests, merged);
    return SuiteRun(request, merged, scratch, job).run();
}

} // namespace invar::python
