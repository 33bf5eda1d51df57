#include "core/languages/java/test_runner.h"

#include "core/languages/java/jvm_journal.h"
#include "core/languages/java/suite.h"
#include "core/languages/java/test_jvm.h"
#include "core/languages/java/toolchain.h"
#include "core/languages/java/tools.h"
#include "core/model/failure.h"
#include "core/model/tr.h"
#include "core/run/digest.h"
#include "core/run/disk.h"
#include "core/run/watchdog.h"

namespace invar::java {
namespace {

using namespace std::chrono_literals;

/// The launcher ends a test that hangs. This covers a JVM too stuck for even that.
constexpr auto stuckJvmGrace = 30s;
constexpr int jvmLogLines = 15;
/// As in Journal.java.
constexpr int outOfMemoryStatus = 3;

QString startingRemedy() {
    return Tr::tr("Invar runs JUnit 3 to 6 and TestNG. Check that the project's own build runs the "
                  "tests of this commit.");
}

/// The tests of one module, over as many JVMs as it takes.
class ModuleRun {
public:
    ModuleRun(const Module& module, const languages::RunRequest& request, QString scratch,
              run::Job& job)
        : m_module(module), m_request(request), m_scratch(std::move(scratch)), m_job(job),
          m_classes(chooseClasses()) {}

    int classesLeft() const { return static_cast<int>(m_classes.size()); }

    /// Takes over what JVMs of the same request have left.
    void recallInto(trace::RunResult& result) {
        while (!m_classes.isEmpty()) {
            JvmJournal journal(folderOfNextJvm(), m_module.name);
            if (!journal.salvage()) {
                return;
            }
            adopt(journal, result);
        }
    }

    void runInto(trace::RunResult& result) {
        while (!m_classes.isEmpty() && !m_request.stopAt.hasExpired()) {
            runOneJvm(result);
        }
        for (const QString& name : std::as_const(m_classes)) {
            result.unitsLeft.append(Unit{m_module.name, name}.toText());
        }
    }

private:
    bool hasLargeStack() const { return m_classes.startsWith(m_overflowingClass); }
    bool runsOneClass() const { return m_module.suite.isolatesClasses || hasLargeStack(); }

    QStringList classesAmong(const QStringList& units) const {
        QStringList classes;
        for (const QString& text : units) {
            if (const Unit unit = Unit::parse(text); unit.module == m_module.name) {
                classes.append(unit.className);
            }
        }
        return classes;
    }

    QStringList chooseClasses() const {
        if (!m_request.only) {
            return m_request.units ? classesAmong(*m_request.units) : suiteClasses(m_module);
        }
        QStringList units;
        for (const trace::TestName& test : *m_request.only) {
            units.append(test.unit);
        }
        QStringList classes = classesAmong(units);
        classes.sort();
        classes.removeDuplicates();
        const QStringList folders =
            QStringList{testClassesFor(m_module, m_request)} + m_module.testOutputs;
        classes.removeIf(
            [&](const QString& name) { return findClassFile(folders, name).isEmpty(); });
        return classes;
    }

    TestJvm nextJvm() const {
        return {m_module, m_request, runsOneClass() ? m_classes.mid(0, 1) : m_classes, m_finished,
                hasLargeStack()};
    }

    QString folderOfNextJvm() const {
        return m_scratch + '/' + run::digestOf(nextJvm().plan() << QString::number(m_jvmCount));
    }

    void runOneJvm(trace::RunResult& result) {
        const QString folder = folderOfNextJvm();
        run::removeFolder(folder);
        JvmJournal journal(folder, m_module.name);
        const run::Exit exit = launch(folder, journal);
        if (m_request.stopAt.hasExpired()) {
            recallInto(result);
            return;
        }
        if (journal.units.isEmpty()) {
            failToStart(exit);
        }
        journal.close(exit.status);
        adopt(journal, result);
    }

    run::Exit launch(const QString& folder, JvmJournal& journal) {
        const run::Command command = nextJvm().setUpIn(folder);
        run::Watchdog watchdog(std::chrono::seconds(m_request.timeoutSeconds) + stuckJvmGrace);
        const auto follow = [&] {
            const qsizetype classes = journal.units.size();
            const qsizetype tests = journal.results.size();
            if (journal.update()) {
                m_job.advance(static_cast<int>(journal.units.size() - classes),
                              static_cast<int>(journal.results.size() - tests));
                watchdog.reset();
            }
            const bool isStuck = watchdog.hasExpired();
            journal.timedOut = journal.timedOut || isStuck;
            return !isStuck && !m_request.stopAt.hasExpired();
        };
        run::Exit exit = run::execute(command, m_job, follow);
        follow();
        return exit;
    }

    [[noreturn]] void failToStart(const run::Exit& exit) const {
        throw Failure({.stage = "tests",
                       .cause = Tr::tr("The tests could not be started."),
                       .remedy = startingRemedy(),
                       .log = run::lastLines(exit.output, jvmLogLines)});
    }

    void adopt(const JvmJournal& journal, trace::RunResult& result) {
        ++m_jvmCount;
        result.traceFiles.append(journal.traceFile());
        result.limits += journal.limits;
        result.tests += journal.results;
        resumeAfter(journal, result);
    }

    void resumeAfter(const JvmJournal& journal, trace::RunResult& result) {
        if (journal.isComplete) {
            m_classes = runsOneClass() ? m_classes.mid(1) : QStringList();
            return;
        }
        m_classes = m_classes.mid(m_classes.indexOf(journal.units.last()));
        const auto isNew = [&](const trace::TestResult& test) {
            return !m_finished.contains(test.name.id);
        };
        const bool gotFurther = std::ranges::any_of(journal.results, isNew);
        for (const trace::TestResult& test : journal.results) {
            m_finished.append(test.name.id);
        }
        if (!journal.exitStatus) {
            return;
        }
        if (journal.wantsLargeStack) {
            retryWithLargeStack(journal.running);
            return;
        }
        // One invocation of a parameterised test cannot be run alone.
        const bool isInvocation = journal.running.endsWith(']');
        const bool deservesFreshHeap =
            journal.exitStatus == outOfMemoryStatus && !journal.running.isEmpty() && !isInvocation;
        if (gotFurther && (journal.wantsRestart || deservesFreshHeap)) {
            return;
        }
        if (journal.running.isEmpty() || m_finished.contains(journal.running)) {
            result.limits.append(
                Tr::tr("The test class %1 hung or ended the JVM outside a test, so "
                       "some of its tests may not have run.")
                    .arg(m_classes.takeFirst()));
            return;
        }
        m_finished.append(journal.running);
        result.tests.append(interrupted(journal, *journal.exitStatus));
        if (isInvocation) {
            result.limits.append(
                Tr::tr("The invocations after %1 may not have run.").arg(journal.running));
        }
    }

    /// Only this class gets it, since other tests may expect an overflow at a certain depth.
    void retryWithLargeStack(const QString& test) {
        m_overflowingClass = m_classes.first();
        const QString invocations = test.section('[', 0, 0) + '[';
        m_finished.removeIf([&](const QString& id) { return id.startsWith(invocations); });
    }

    trace::TestResult interrupted(const JvmJournal& journal, int status) const {
        const trace::TestName name = journal.nameOf(journal.running);
        if (journal.timedOut) {
            return {name, Outcome::Timeout,
                    Tr::tr("It ran longer than %1 s.").arg(m_request.timeoutSeconds)};
        }
        // The test itself may have chosen that status.
        const QString cause =
            status == outOfMemoryStatus
                ? Tr::tr("The JVM ended with status %1, as when it runs out of memory.")
                : Tr::tr("The JVM ended with status %1.");
        return {name, Outcome::Crashed, cause.arg(status)};
    }

    const Module& m_module;
    const languages::RunRequest& m_request;
    QString m_scratch;
    run::Job& m_job;
    /// Still to run.
    QStringList m_classes;
    QStringList m_finished;
    QString m_overflowingClass;
    int m_jvmCount = 0;
};

/// In the order of their first units, if the request names those.
QList<Module> modulesInOrder(const languages::RunRequest& request) {
    QStringList names;
    for (const QString& unit : request.units.value_or(QStringList())) {
        names.append(Unit::parse(unit).module);
    }
    QList<Module> modules = readModules(request.tests);
    std::ranges::stable_sort(modules, {},
                             [&](const Module& module) { return names.indexOf(module.name); });
    return modules;
}

} // namespace

trace::RunResult runJavaTests(const languages::RunRequest& request, const QString& scratch,
                              run::Job& job) {
    const QList<Module> modules = modulesInOrder(request);
    trace::RunResult result;
    std::vector<ModuleRun> runs;
    for (const Module& module : modules) {
        runs.emplace_back(module, request, scratch, job).recallInto(result);
        job.expect(runs.back().classesLeft());
    }
    for (ModuleRun& moduleRun : runs) {
        moduleRun.runInto(result);
    }
    const bool isWholeSuiteSilent =
        result.tests.isEmpty() && !request.only && result.unitsLeft.isEmpty();
    const languages::Configuration& configuration = request.tests.configuration;
    if (isWholeSuiteSilent
        && !(configuration.includedTests + configuration.excludedTests).isEmpty()) {
        throw Failure(
            {.stage = "tests",
             .cause = Tr::tr("The patterns under [tests], in .invar.toml or your own settings, "
                             "leave no test to run."),
             .remedy = Tr::tr("A pattern is like “shop.*”, “CartTest” or “*Test#adds*”.")});
    }
    if (isWholeSuiteSilent
        && (!result.limits.isEmpty() || std::ranges::any_of(modules, declaresTests))) {
        throw Failure({.stage = "tests",
                       .cause = Tr::tr("There are tests, but none of them started."),
                       .remedy = startingRemedy(),
                       .log = result.limits.mid(0, jvmLogLines).join('\n')});
    }
    return result;
}

} // namespace invar::java
