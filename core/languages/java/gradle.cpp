#include "core/languages/java/build_tool.h"
#include "core/languages/java/jdk.h"
#include "core/languages/java/module.h"
#include "core/languages/java/suite.h"
#include "core/languages/java/toolchain.h"
#include "core/model/json.h"
#include "core/model/tr.h"
#include "core/run/disk.h"
#include "core/run/files.h"

#include <QDir>
#include <QJsonArray>
#include <QRegularExpression>

#include <mutex>

namespace invar::java {
namespace {

Launcher gradleLauncher() {
    const QString home = qEnvironmentVariable("GRADLE_USER_HOME", QDir::homePath() + "/.gradle");
    return {"Gradle", "gradle", "gradlew", "gradle/wrapper/gradle-wrapper.properties",
            home + "/wrapper/dists"};
}

/// Where the init script, invar.gradle, describes each project.
QString descriptionFolder(const languages::Workspace& workspace) {
    return workspace.folder + "/gradle";
}

/// Of two builds that start at once, one can drop the other's daemon from a shared registry.
QString daemonRegistry(const languages::Workspace& workspace) {
    return workspace.folder + "/gradle-daemon";
}

QStringList gradleArguments(const languages::Workspace& workspace, bool offline) {
    QStringList homes;
    for (const Jdk& jdk : installedJdks()) {
        homes.append(jdk.home);
    }
    QStringList arguments{"--no-daemon", "--quiet", "--continue", "--console=plain"};
    // Gradle versions that do not know a property pass over it, and would refuse an option.
    for (const char* property : {"configuration-cache=false", "unsafe.configuration-cache=false",
                                 "unsafe.isolated-projects=false", "configureondemand=false",
                                 "vfs.watch=false", "warning.mode=none"}) {
        arguments << QString("-Dorg.gradle.") + property;
    }
    arguments << "-Dorg.gradle.daemon.registry.base=" + daemonRegistry(workspace);
    arguments << "-Porg.gradle.java.installations.paths=" + homes.join(',');
    arguments << "--init-script" << probeFile("invar.gradle");
    arguments << "-Dinvar.output=" + descriptionFolder(workspace);
    arguments << "-Dinvar.modules=" + workspace.configuration.java.modules.join(',');
    if (offline) {
        arguments << "--offline";
    }
    return arguments << workspace.configuration.java.buildArguments << "invarDescribe";
}

/// Returns whether any project was built.
bool joinDescriptions(const languages::Workspace& workspace) {
    const QDir folder(descriptionFolder(workspace));
    // A project is also described, without its tests, by those that use its classes.
    QMap<QString, QJsonObject> modules;
    QJsonArray unbuilt;
    for (const QFileInfo& file : folder.entryInfoList({"*.json"}, QDir::Files)) {
        const QJsonObject project = run::readJson(file.filePath()).object();
        if (!project.contains("module")) {
            unbuilt.append(project["folder"]);
            continue;
        }
        modules.insert(project["module"][u"id"].toString(), project["module"].toObject());
        for (const auto& used : project["uses"].toArray()) {
            const QString id = used.toObject()["id"].toString();
            modules.insert(id, modules.value(id, used.toObject()));
        }
    }
    const QJsonArray all = json::toArray(modules, std::identity());
    run::writeJson(modulesFile(workspace), {{"modules", all}, {"unbuilt", unbuilt}});
    return !modules.isEmpty();
}

bool isUnresolved(const QString& output) {
    static const QRegularExpression download(
        "Could not (GET|HEAD|download|get resource)|offline mode");
    return output.contains(download);
}

Problem gradleProblem(QString output, const languages::Workspace& workspace) {
    constexpr int mostLines = 25;
    static const QRegularExpression advice(
        R"(\* Try:(?s:.*?)(\n\n|\z)|\* Get more help.*|BUILD FAILED.*|^Note: .*)",
        QRegularExpression::MultilineOption);
    static const QRegularExpression firstError(R"(^(.*: error: |error: |FAILURE: ))",
                                               QRegularExpression::MultilineOption);
    output.remove(advice).remove(workspace.clone() + '/');
    output = output.mid(std::max<qsizetype>(0, output.indexOf(firstError)));
    const QString log = output.split('\n', Qt::SkipEmptyParts).mid(0, mostLines).join('\n');
    if (output.contains("Compilation failed")) {
        return compileProblem(log);
    }
    if (output.contains("offline mode")) {
        return {"build", Tr::tr("%1 lacks something that it cannot fetch offline.").arg("Gradle"),
                Tr::tr("With a network, “invar prepare” fetches all that a review needs."), log};
    }
    return {"build", Tr::tr("%1 cannot build it.").arg("Gradle"),
            Tr::tr("Check that “%1” works on this commit.")
                .arg(gradleLauncher().asTyped(workspace) + " testClasses"),
            log};
}

class Gradle : public BuildTool {
public:
    QString name() const override { return gradleLauncher().name; }

    void build(const languages::Workspace& workspace, bool offline, run::Job& job) const override {
        run::Command command = gradleLauncher().command(workspace, offline, job);
        command.arguments += gradleArguments(workspace, offline);
        run::createFolder(descriptionFolder(workspace));
        run::Exit exit = run::execute(command, job);
        if (exit.output.contains("Timeout waiting to lock")) {
            // Both sides build at once, and a new Gradle fills its caches for longer than it waits.
            static std::mutex oneAtATime;
            const std::scoped_lock lock(oneAtATime);
            exit = run::execute(command, job);
        }
        run::removeFolder(daemonRegistry(workspace));
        const bool hasModules = joinDescriptions(workspace);
        if (!exit.succeeded() && (!hasModules || isUnresolved(exit.output))) {
            throw Failure(gradleProblem(exit.output, workspace));
        }
        if (!hasModules) {
            throw Failure(
                {.stage = "project",
                 .cause = Tr::tr("No project of the Gradle build applies the Java plug-in."),
                 .remedy = Tr::tr("Android projects are not supported. For others, check “project” "
                                  "and “modules” in .invar.toml.")});
        }
        run::writeFile(logFile(workspace), exit.output.toUtf8());
    }

    languages::Unbuilt unbuiltParts(const languages::Workspace& workspace) const override {
        const QString log = QString::fromUtf8(run::readFile(logFile(workspace)));
        return {unbuiltFolders(workspace), {}, gradleProblem(log, workspace)};
    }

    QStringList commandToRun(const languages::Workspace& workspace,
                             const trace::TestName& test) const override {
        static const QRegularExpression invocation(R"([[(].*$)");
        const QString module = Unit::parse(test.unit).module;
        const QString name = QString(test.id).replace(invocation, "*").replace('#', '.');
        QStringList words{gradleLauncher().asTyped(workspace)};
        if (module != ".") {
            words << "-p" << module;
        }
        return words << workspace.configuration.java.buildArguments << "test" << "--tests" << name;
    }

    QString describe(const languages::Tree& tree, const QString& project) const override {
        return gradleLauncher().describe(tree, project);
    }
};

} // namespace

const BuildTool& gradle() {
    static const Gradle tool;
    return tool;
}

} // namespace invar::java
