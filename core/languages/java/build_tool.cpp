#include "core/languages/java/build_tool.h"

#include "core/languages/java/toolchain.h"
#include "core/model/tr.h"
#include "core/run/files.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

#include <mutex>

namespace invar::java {
namespace {

constexpr int wrapperLogLines = 8;

bool hasWrapper(const Launcher& launcher, const languages::Workspace& workspace) {
    const QDir project(workspace.projectFolder());
    return project.exists(launcher.wrapper) && project.exists(launcher.settings);
}

/// A wrapper unpacks `NAME.zip` into `NAME/DIGEST/`. Some of Maven's leave "-bin" out of the name.
bool isDownloaded(const Launcher& launcher, const languages::Workspace& workspace) {
    static const QRegularExpression archive(R"(^\s*distributionUrl\s*[=:].*/([^/]+)\.zip)",
                                            QRegularExpression::MultilineOption);
    const QByteArray settings = run::readFile(workspace.projectFolder() + '/' + launcher.settings);
    const QString name = archive.match(QString::fromUtf8(settings)).captured(1);
    const QDir::Filters folders = QDir::Dirs | QDir::NoDotAndDotDot;
    for (const QString& variant : {name, QString(name).remove("-bin")}) {
        for (const QFileInfo& copy :
             QDir(launcher.downloads + '/' + variant).entryInfoList(folders)) {
            if (!name.isEmpty() && !QDir(copy.filePath()).isEmpty(folders)) {
                return true;
            }
        }
    }
    return false;
}

run::Command wrapperCommand(const Launcher& launcher, const languages::Workspace& workspace) {
    const QString script = workspace.projectFolder() + '/' + launcher.wrapper;
    run::Command command{script, {}, workspace.projectFolder(), buildEnvironment(workspace)};
    if (!QFileInfo(script).isExecutable()) {
        command.program = "bash";
        command.arguments.append(script);
    }
    return command;
}

/// A wrapper knows no --offline, and would fetch its tool all the same.
run::Exit tryWrapper(const Launcher& launcher, const languages::Workspace& workspace, bool offline,
                     run::Job& job) {
    // Both sides build at once, and one download serves them both.
    static std::mutex oneAtATime;
    const std::scoped_lock lock(oneAtATime);
    if (isDownloaded(launcher, workspace)) {
        return {.status = 0};
    }
    run::Command command = wrapperCommand(launcher, workspace);
    command.arguments.append("--version");
    return offline ? run::Exit() : run::execute(command, job);
}

QString installedProgram(const Launcher& launcher, const QString& wrapperLog) {
    QString program = QStandardPaths::findExecutable(launcher.program);
    if (program.isEmpty()) {
        throw Failure(
            {.stage = "toolchain",
             .cause = Tr::tr("%1 was not found: %2 is not on the PATH, and no wrapper fetched it.")
                          .arg(launcher.name, launcher.program),
             .remedy = Tr::tr("Install %1.").arg(launcher.name),
             .log = run::lastLines(wrapperLog, wrapperLogLines)});
    }
    return program;
}

} // namespace

run::Command Launcher::command(const languages::Workspace& workspace, bool offline,
                               run::Job& job) const {
    const run::Exit trial =
        hasWrapper(*this, workspace) ? tryWrapper(*this, workspace, offline, job) : run::Exit();
    if (trial.succeeded()) {
        return wrapperCommand(*this, workspace);
    }
    return {installedProgram(*this, trial.output),
            {},
            workspace.projectFolder(),
            buildEnvironment(workspace)};
}

QString Launcher::asTyped(const languages::Workspace& workspace) const {
    const QString folder = workspace.project.isEmpty() ? "./" : workspace.project + '/';
    return hasWrapper(*this, workspace) ? folder + wrapper : program;
}

QString Launcher::describe(const languages::Tree& tree, const QString& project) const {
    const QString script = project.isEmpty() ? wrapper : project + '/' + wrapper;
    return tree.files.contains(script) ? script : installedProgram(*this, {});
}

QMap<QString, QString> buildEnvironment(const languages::Workspace& workspace) {
    QMap<QString, QString> variables{
        {"JAVA_HOME", workspace.toolchain},
        {"PATH", workspace.toolchain + "/bin:" + qEnvironmentVariable("PATH")}};
    variables.insert(workspace.configuration.environment);
    return variables;
}

QString logFile(const languages::Workspace& workspace) {
    return workspace.folder + "/build.log";
}

Problem compileProblem(const QString& log) {
    return {.stage = "build",
            .cause = Tr::tr("It does not compile."),
            .remedy = Tr::tr("Review a range whose two ends compile, as OLD..NEW, or point "
                             "JAVA_HOME at the JDK that the project needs."),
            .log = log};
}

} // namespace invar::java
