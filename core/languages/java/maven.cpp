#include "core/languages/java/maven.h"

#include "core/languages/java/maven_output.h"
#include "core/languages/java/module.h"
#include "core/languages/java/toolchain.h"
#include "core/model/failure.h"
#include "core/model/json.h"
#include "core/model/tr.h"
#include "core/run/files.h"

#include <QDir>

#include <algorithm>
#include <mutex>

namespace invar::java {
namespace {

qsizetype countWithin(const QString& folder, const QStringList& files) {
    return std::ranges::count_if(files, [&](const QString& file) {
        return folder.isEmpty() || file.startsWith(folder + '/');
    });
}

QStringList outermostPomFolders(const QStringList& files) {
    QStringList folders;
    for (const QString& file : files) {
        if (file == "pom.xml" || file.endsWith("/pom.xml")) {
            folders.append(file.section('/', 0, -2));
        }
    }
    if (files.contains("pom.xml")) {
        return {QString()};
    }
    const QStringList all = folders;
    folders.removeIf([&](const QString& folder) {
        return std::ranges::any_of(
            all, [&](const QString& outer) { return folder.startsWith(outer + '/'); });
    });
    return folders;
}

[[noreturn]] void failWithoutPom(const QStringList& files) {
    const bool usesGradle = !files.filter(QRegularExpression(R"((^|/)build\.gradle)")).isEmpty();
    throw Failure({.stage = "project",
                   .cause = usesGradle
                                ? Tr::tr("This project is built with Gradle, and has no pom.xml.")
                                : Tr::tr("The commit has Java files, but no pom.xml."),
                   .remedy = Tr::tr("Invar builds Java projects with Maven. Add a pom.xml and "
                                    "commit it.")});
}

run::Command mavenCommand(const languages::Workspace& workspace, bool offline,
                          const QStringList& options) {
    QStringList arguments{"--batch-mode",
                          "--quiet",
                          "--fail-at-end",
                          "-Dstyle.color=never",
                          "-Dmaven.ext.class.path=" + probeJar("maven"),
                          "-Dinvar.modules=" + modulesFile(workspace)};
    arguments += options;
    if (offline) {
        arguments.append("--offline");
    }
    arguments.append("process-test-classes");
    const QString userOptions = qEnvironmentVariable("MAVEN_OPTS");
    const QString jvmOptions =
        userOptions.isEmpty() ? shortLivedJvmOptions().join(' ') : userOptions;
    return {findMaven(),
            arguments,
            workspace.projectFolder(),
            {{"JAVA_HOME", findJdk().home}, {"MAVEN_OPTS", jvmOptions}}};
}

QString logFile(const languages::Workspace& workspace) {
    return workspace.folder + "/maven.log";
}

QString skippedFile(const languages::Workspace& workspace) {
    return workspace.folder + "/skipped-plugins";
}

/// A failed download must not be cached as something that cannot be built.
bool isPartlyBuilt(const QString& output, const languages::Workspace& workspace) {
    return !isDownloadError(output) && QFile::exists(modulesFile(workspace))
           && !readModules(workspace).isEmpty();
}

/// It may compile against the library of Java 7, if it does not against the JDK's own.
bool hasOldCode(const languages::Workspace& workspace) {
    return QFile::exists(modulesFile(workspace))
           && run::readJson(modulesFile(workspace))["has_old_code"].toBool();
}

run::Exit runMaven(const languages::Workspace& workspace, bool offline, QStringList options,
                   run::Job& job) {
    run::Exit exit = run::execute(mavenCommand(workspace, offline, options), job);
    if (exit.succeeded() || !isCompileError(exit.output) || !hasOldCode(workspace)) {
        return exit;
    }
    options.append("-Dinvar.old=true");
    return run::execute(mavenCommand(workspace, offline, options), job);
}

/// Returns whether that helped.
bool buildWithoutFailingPlugins(const languages::Workspace& workspace, QString output, bool offline,
                                run::Job& job) {
    constexpr qsizetype mostSkipped = 3;
    QStringList skipped;
    while (!failedExtraPlugin(output).isEmpty() && skipped.size() < mostSkipped) {
        skipped.append(failedExtraPlugin(output));
        const run::Exit exit =
            runMaven(workspace, offline, {"-Dinvar.skipped=" + skipped.join(',')}, job);
        if (exit.succeeded()) {
            run::writeFile(skippedFile(workspace), skipped.join(',').toUtf8());
            return true;
        }
        output = exit.output;
    }
    return false;
}

} // namespace

languages::ProjectChoice chooseMavenProject(const QStringList& files, const QStringList& changed) {
    QStringList folders = outermostPomFolders(files);
    if (folders.isEmpty()) {
        failWithoutPom(files);
    }
    std::ranges::stable_sort(folders, std::greater(), [&](const QString& folder) {
        return std::pair(countWithin(folder, changed), countWithin(folder, files));
    });
    const QString chosen = folders.takeFirst();
    folders.removeIf([&](const QString& folder) { return countWithin(folder, changed) == 0; });
    return {chosen, folders};
}

void buildWithMaven(const languages::Workspace& workspace, bool offline, run::Job& job) {
    run::writeFile(skippedFile(workspace), {});
    run::Exit exit = runMaven(workspace, offline, {}, job);
    if (!exit.succeeded() && !isCompileError(exit.output) && !offline) {
        // Both sides build at once, and two Mavens can spoil each other's first download of a file.
        static std::mutex oneAtATime;
        const std::scoped_lock lock(oneAtATime);
        exit = runMaven(workspace, offline, {}, job);
    }
    if (!exit.succeeded() && !isPartlyBuilt(exit.output, workspace)
        && !buildWithoutFailingPlugins(workspace, exit.output, offline, job)) {
        throw Failure(buildProblem(exit.output, workspace));
    }
    run::writeFile(logFile(workspace), exit.output.toUtf8());
}

languages::Unbuilt unbuiltModules(const languages::Workspace& workspace) {
    languages::Unbuilt unbuilt;
    for (const QString& folder : json::strings(run::readJson(modulesFile(workspace))["unbuilt"])) {
        unbuilt.folders.append(QDir(workspace.clone()).relativeFilePath(folder));
    }
    unbuilt.steps =
        QString::fromUtf8(run::readFile(skippedFile(workspace))).split(',', Qt::SkipEmptyParts);
    unbuilt.problem = buildProblem(QString::fromUtf8(run::readFile(logFile(workspace))), workspace);
    return unbuilt;
}

} // namespace invar::java
