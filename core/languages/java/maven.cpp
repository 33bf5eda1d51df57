#include "core/languages/java/build_tool.h"
#include "core/languages/java/maven_output.h"
#include "core/languages/java/module.h"
#include "core/languages/java/suite.h"
#include "core/languages/java/toolchain.h"
#include "core/run/files.h"

#include <QDir>
#include <QRegularExpression>

#include <mutex>

namespace invar::java {
namespace {

/// These come after the project's own, so they must not undo its stack or its garbage collector.
QStringList jvmOptionsFor(const QString& project) {
    const QString file = project + "/.mvn/jvm.config";
    const QString own = QFile::exists(file) ? QString::fromUtf8(run::readFile(file)) : QString();
    QStringList options = shortLivedJvmOptions();
    options.removeIf([&](const QString& option) {
        return (option.startsWith("-Xss") && own.contains("-Xss"))
               || (option.endsWith("GC") && own.contains("GC"));
    });
    return options;
}

Launcher mavenLauncher() {
    const QString home = qEnvironmentVariable("MAVEN_USER_HOME", QDir::homePath() + "/.m2");
    return {"Maven", "mvn", "mvnw", ".mvn/wrapper/maven-wrapper.properties",
            home + "/wrapper/dists"};
}

QString skippedFile(const languages::Workspace& workspace) {
    return workspace.folder + "/skipped-plugins";
}

/// One commit's build, with as many attempts as may help.
class MavenBuild {
public:
    MavenBuild(const languages::Workspace& workspace, bool offline, run::Job& job)
        : m_workspace(workspace), m_offline(offline), m_job(job),
          m_launch(mavenLauncher().command(workspace, offline, job)) {}

    void run() {
        run::Exit exit = attempt();
        if (!exit.succeeded() && !isCompileError(exit.output) && !m_offline) {
            // Both sides build at once, and two Mavens can spoil each other's first download of a
            // file.
            static std::mutex oneAtATime;
            const std::scoped_lock lock(oneAtATime);
            exit = attempt();
        }
        if (!exit.succeeded() && needsPackagedModule(exit.output)) {
            m_phase = "package";
            exit = attempt();
        }
        if (!exit.succeeded() && !buildWithoutFailingPlugins(exit.output)
            && !isPartlyBuilt(exit.output)) {
            throw Failure(buildProblem(exit.output, m_workspace));
        }
        run::writeFile(skippedFile(m_workspace), m_skipped.join(',').toUtf8());
        run::writeFile(logFile(m_workspace), exit.output.toUtf8());
    }

private:
    run::Command command() const {
        run::Command command = m_launch;
        command.arguments << "--batch-mode" << "--quiet" << "--fail-at-end"
                          << "-Dstyle.color=never";
        command.arguments << "-Dmaven.ext.class.path=" + probeJar("maven");
        command.arguments << "-Dinvar.modules=" + modulesFile(m_workspace);
        command.arguments << "-Dinvar.skipped=" + m_skipped.join(',');
        command.arguments << (m_usesOldLibrary ? "-Dinvar.old=true" : "-Dinvar.old=false");
        const languages::JavaConfiguration& java = m_workspace.configuration.java;
        if (!java.modules.isEmpty()) {
            command.arguments << "--also-make" << "--projects" << java.modules.join(',');
        }
        if (m_offline) {
            command.arguments << "--offline";
        }
        command.arguments << java.buildArguments << m_phase;
        if (qEnvironmentVariableIsEmpty("MAVEN_OPTS")
            && !command.environment.contains("MAVEN_OPTS")) {
            command.environment["MAVEN_OPTS"] =
                jvmOptionsFor(m_workspace.projectFolder()).join(' ');
        }
        return command;
    }

    /// Old code may compile against the library of Java 7, if it does not against the JDK's own.
    run::Exit attempt() {
        QFile::remove(modulesFile(m_workspace));
        run::Exit exit = run::execute(command(), m_job);
        if (exit.succeeded() || !isCompileError(exit.output) || m_usesOldLibrary || !hasOldCode()) {
            return exit;
        }
        m_usesOldLibrary = true;
        return attempt();
    }

    bool hasOldCode() const {
        return QFile::exists(modulesFile(m_workspace))
               && run::readJson(modulesFile(m_workspace))["has_old_code"].toBool();
    }

    /// A failed download must not be cached as something that cannot be built.
    bool isPartlyBuilt(const QString& output) const {
        return !isDownloadError(output) && QFile::exists(modulesFile(m_workspace))
               && !readModules(m_workspace).isEmpty();
    }

    /// Returns whether that helped.
    bool buildWithoutFailingPlugins(QString output) {
        constexpr qsizetype mostSkipped = 3;
        while (!failedExtraPlugin(output).isEmpty() && m_skipped.size() < mostSkipped) {
            m_skipped.append(failedExtraPlugin(output));
            const run::Exit exit = attempt();
            if (exit.succeeded()) {
                return true;
            }
            output = exit.output;
        }
        return false;
    }

    const languages::Workspace& m_workspace;
    bool m_offline;
    run::Job& m_job;
    run::Command m_launch;
    QString m_phase = "process-test-classes";
    QStringList m_skipped;
    bool m_usesOldLibrary = false;
};

class Maven : public BuildTool {
public:
    QString name() const override { return mavenLauncher().name; }

    void build(const languages::Workspace& workspace, bool offline, run::Job& job) const override {
        MavenBuild(workspace, offline, job).run();
    }

    languages::Unbuilt unbuiltParts(const languages::Workspace& workspace) const override {
        const QString skipped = QString::fromUtf8(run::readFile(skippedFile(workspace)));
        const QString log = QString::fromUtf8(run::readFile(logFile(workspace)));
        return {unbuiltFolders(workspace), skipped.split(',', Qt::SkipEmptyParts),
                buildProblem(log, workspace)};
    }

    QStringList commandToRun(const languages::Workspace& workspace,
                             const trace::TestName& test) const override {
        static const QRegularExpression invocation(R"([[(].*$)");
        QStringList words{mavenLauncher().asTyped(workspace), "test",
                          "-Dtest=" + QString(test.id).replace(invocation, "*")};
        if (!workspace.project.isEmpty()) {
            words << "-f" << workspace.project + "/pom.xml";
        }
        if (const QString module = withinProject(Unit::parse(test.unit).module, workspace);
            module != ".") {
            words << "-pl" << module << "-am" << "-Dsurefire.failIfNoSpecifiedTests=false";
        }
        return words + workspace.configuration.java.buildArguments;
    }

    QString describe(const languages::Tree& tree, const QString& project) const override {
        return mavenLauncher().describe(tree, project);
    }
};

} // namespace

const BuildTool& maven() {
    static const Maven tool;
    return tool;
}

} // namespace invar::java
