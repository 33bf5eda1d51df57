#include "core/languages/java/test_runner.h"

#include "core/languages/java/jdk.h"
#include "core/languages/java/journal.h"
#include "core/languages/java/jvm_options.h"
#include "core/languages/java/suite.h"
#include "core/languages/java/toolchain.h"
#include "core/languages/java/tools.h"
#include "core/model/failure.h"
#include "core/model/tr.h"
#include "core/run/digest.h"
#include "core/run/files.h"
#include "core/run/sandbox.h"

#include <QDeadlineTimer>
#include <QFileInfo>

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
    ModuleRun(const Module& module, const languages::RunRequest& request, run::Job& job)
        : m_module(module), m_request(request), m_job(job), m_classes(chooseClasses()) {
        job.expect(static_cast<int>(m_classes.size()));
    }

    void runInto(trace::RunResult& result, const QString& scratch) {
        for (int attempt = 0; !m_classes.isEmpty(); ++attempt) {
            const QString folder =
                scratch + '/' + run::digestOf({m_module.name, QString::number(attempt)});
            Journal journal(folder + "/journal", m_module.name);
            const run::Exit exit = launch(folder, journal);
            if (journal.classes.isEmpty()) {
                failToStart(exit);
            }
            result.traceFiles.append(folder + "/trace");
            result.limits += journal.limits;
            result.tests += journal.results;
            resumeAfter(journal, exit, result);
        }
    }

private:
    bool isAdapted() const { return !m_request.adaptedTests.isEmpty(); }

    bool hasLargeStack() const { return m_classes.startsWith(m_overflowingClass); }
    bool runsOneClass() const { return m_module.suite.isolatesClasses || hasLargeStack(); }

    QString testClasses() const {
        return isAdapted() ? adaptedClassesOf(m_module, m_request.adaptedTests)
                           : m_module.testClasses;
    }

    QStringList chooseClasses() const {
        if (!m_request.only) {
            return suiteClasses(m_module);
        }
        QStringList classes;
        for (const trace::TestName& test : *m_request.only) {
            if (const Unit unit = Unit::parse(test.unit); unit.module == m_module.name) {
                classes.append(unit.className);
            }
        }
        classes.sort();
        classes.removeDuplicates();
        classes.removeIf([&](const QString& name) {
            return findClassFile(QStringList{testClasses()} + m_module.testOutputs, name).isEmpty();
        });
        return classes;
    }

    /// Adapted tests still find their resources, and classes that they load by name, at home.
    QStringList classPath() const {
        QStringList path{testClasses(), m_module.testClasses};
        path += m_module.testOutputs;
        path += classPathFor(m_module, m_request.tests, m_request.source);
        path.append(probeJar("launcher"));
        path.removeDuplicates();
        return path;
    }

    QStringList tables() const {
        QStringList files;
        for (const QString& entry : classPath()) {
            if (QFileInfo::exists(tableFileOf(entry))) {
                files.append(tableFileOf(entry));
            }
        }
        return files;
    }

    QStringList plan() const {
        QStringList lines{"timeout\t" + QString::number(m_request.timeoutSeconds)};
        lines.append("round\t" + QString::number(m_request.round));
        lines.append("unitPrefix\t" + Unit{m_module.name, {}}.toText());
        const auto addEach = [&](const QString& keyword, const QStringList& values) {
            for (const QString& value : values) {
                if (!value.isEmpty()) {
                    lines.append(keyword + '\t' + value.simplified());
                }
            }
        };
        addEach("groups", m_module.suite.groups.split(',', Qt::SkipEmptyParts));
        addEach("excludedGroups", m_module.suite.excludedGroups.split(',', Qt::SkipEmptyParts));
        if (m_module.suite.overlooksAbstractTests && m_module.suite.suiteFiles.isEmpty()) {
            lines.append("abstractTests\toverlooked");
        }
        if (hasLargeStack()) {
            lines.append("stack\tlarge");
        }
        addEach("class", runsOneClass() ? m_classes.mid(0, 1) : m_classes);
        const languages::Configuration& configuration = m_request.tests.configuration;
        addEach("includes", {testIdsMatching(m_module.suite.includedTests),
                             testIdsMatching(configuration.includedTests)});
        addEach("excludes",
                {testIdsMatching(m_module.suite.excludedTests + configuration.excludedTests)});
        for (const QString& id : m_finished) {
            lines.append("skip\t" + id);
        }
        for (const trace::TestName& test : m_request.only.value_or(QList<trace::TestName>())) {
            lines.append("only\t" + test.id);
        }
        return lines;
    }

    run::Command command(const QString& folder) const {
        QStringList arguments = testJvmOptions(m_request.perturbation);
        arguments << "-javaagent:" + probeJar("agent") + '=' + folder;
        arguments << m_module.suite.jvmArguments;
        if (hasLargeStack()) {
            arguments << largeStackOption(m_module.suite.jvmArguments);
        }
        arguments << "-cp" << classPath().join(':') << "invar.launcher.Main" << folder;
        const Jdk jdk = Jdk::at(m_module.jdk);
        run::sandbox::Access access{
            .readable = QStringList{jdk.home, probeJar("agent"), m_request.source.folder}
                        + m_request.tests.borrowed + classPath() + tables(),
            .writable = {folder},
            .standIns = {{m_request.tests.clone(), m_request.standIn}}};
        return run::sandbox::confine(
            {jdk.java(), arguments, m_module.suite.workingFolder, m_module.suite.environment},
            access);
    }

    /// As it lies outside the sandbox.
    QString workingFolder() const {
        const QString clone = m_request.tests.clone();
        const QString& folder = m_module.suite.workingFolder;
        const bool isCopied = !m_request.standIn.isEmpty() && folder.startsWith(clone);
        return isCopied ? m_request.standIn + folder.mid(clone.size()) : folder;
    }

    run::Exit launch(const QString& folder, Journal& journal) {
        run::writeLines(folder + "/plan", plan());
        run::writeLines(folder + "/tables", tables());
        run::writeLines(folder + "/replaced-jars", replacedJarsFor(m_module, m_request.source));
        run::writeLines(folder + "/tests-in-focus", m_request.testsInFocus);
        run::writeLines(folder + "/methods-in-focus", m_request.methodsInFocus);
        if (m_request.perturbation == languages::Perturbation::Scrambled) {
            run::writeFile(folder + "/reversed", {});
        }
        run::createFolder(workingFolder());
        const auto patience = std::chrono::seconds(m_request.timeoutSeconds) + stuckJvmGrace;
        QDeadlineTimer deadline(patience);
        const auto follow = [&] {
            const qsizetype classes = journal.classes.size();
            const qsizetype tests = journal.results.size();
            if (journal.update()) {
                m_job.advance(static_cast<int>(journal.classes.size() - classes),
                              static_cast<int>(journal.results.size() - tests));
                deadline.setRemainingTime(patience);
            }
            journal.timedOut = journal.timedOut || deadline.hasExpired();
            return !deadline.hasExpired();
        };
        run::Exit exit = run::execute(command(folder), m_job, follow);
        follow();
        return exit;
    }

    [[noreturn]] void failToStart(const run::Exit& exit) const {
        throw Failure({.stage = "tests",
                       .cause = Tr::tr("The tests could not be started."),
                       .remedy = startingRemedy(),
                       .log = run::lastLines(exit.output, jvmLogLines)});
    }

    void resumeAfter(const Journal& journal, const run::Exit& exit, trace::RunResult& result) {
        if (journal.isComplete) {
            m_classes = runsOneClass() ? m_classes.mid(1) : QStringList();
            return;
        }
        m_classes = m_classes.mid(m_classes.indexOf(journal.classes.last()));
        const auto isNew = [&](const trace::TestResult& test) {
            return !m_finished.contains(test.name.id);
        };
        const bool gotFurther = std::ranges::any_of(journal.results, isNew);
        for (const trace::TestResult& test : journal.results) {
            m_finished.append(test.name.id);
        }
        if (journal.wantsLargeStack) {
            retryWithLargeStack(journal.running);
            return;
        }
        // One invocation of a parameterised test cannot be run alone.
        const bool isInvocation = journal.running.endsWith(']');
        const bool deservesFreshHeap =
            exit.status == outOfMemoryStatus && !journal.running.isEmpty() && !isInvocation;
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
        result.tests.append(interrupted(journal, exit));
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

    trace::TestResult interrupted(const Journal& journal, const run::Exit& exit) const {
        const trace::TestName name = journal.nameOf(journal.running);
        if (journal.timedOut) {
            return {name, Outcome::Timeout,
                    Tr::tr("It ran longer than %1 s.").arg(m_request.timeoutSeconds)};
        }
        // The test itself may have chosen that status.
        const QString cause =
            exit.status == outOfMemoryStatus
                ? Tr::tr("The JVM ended with status %1, as when it runs out of memory.")
                : Tr::tr("The JVM ended with status %1.");
        return {name, Outcome::Crashed, cause.arg(exit.status)};
    }

    const Module& m_module;
    const languages::RunRequest& m_request;
    run::Job& m_job;
    /// Still to run.
    QStringList m_classes;
    QStringList m_finished;
    QString m_overflowingClass;
};

} // namespace

trace::RunResult runJavaTests(const languages::RunRequest& request, const QString& scratch,
                              run::Job& job) {
    const QList<Module> modules = readModules(request.tests);
    std::vector<ModuleRun> runs;
    for (const Module& module : modules) {
        runs.emplace_back(module, request, job);
    }
    trace::RunResult result;
    for (ModuleRun& moduleRun : runs) {
        moduleRun.runInto(result, scratch);
    }
    const bool isWholeSuiteSilent = result.tests.isEmpty() && !request.only;
    const languages::Configuration& configuration = request.tests.configuration;
    if (isWholeSuiteSilent
        && !(configuration.includedTests + configuration.excludedTests).isEmpty()) {
        throw Failure(
            {.stage = "tests",
             .cause = Tr::tr("The patterns under [tests] in .invar.toml leave no test to run."),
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
