#include "core/languages/java/maven.h"

#include "core/languages/java/module.h"
#include "core/languages/java/toolchain.h"
#include "core/model/failure.h"
#include "core/model/json.h"
#include "core/model/tr.h"
#include "core/run/files.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>
#include <mutex>

namespace invar::java {
namespace {

constexpr int mostLogLines = 25;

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

run::Command mavenCommand(const languages::Workspace& workspace, bool offline) {
    QStringList arguments{"--batch-mode",
                          "--quiet",
                          "--fail-at-end",
                          "-Dstyle.color=never",
                          "-Dmaven.ext.class.path=" + probeJar("maven"),
                          "-Dinvar.modules=" + modulesFile(workspace)};
    if (offline) {
        arguments.append("--offline");
    }
    arguments.append("process-test-classes");
    const QString userOptions = qEnvironmentVariable("MAVEN_OPTS");
    const QString options = userOptions.isEmpty() ? shortLivedJvmOptions().join(' ') : userOptions;
    return {findMaven(),
            arguments,
            workspace.projectFolder(),
            {{"JAVA_HOME", findJdk().home}, {"MAVEN_OPTS", options}}};
}

/// Maven prints a compiler's errors twice, and ends with advice that does not apply here.
QString errorExcerpt(QString output, const languages::Workspace& workspace) {
    static const QRegularExpression colours("\x1B\\[[\\d;]*m");
    static const QRegularExpression prefix(R"(^\[ERROR\] ?)");
    static const QRegularExpression filler(
        R"(^\s*($|at \w|mvn <args>)|^(-> )?\[Help|^COMPILATION ERROR)"
        "|^(To see the full|Re-run Maven|For more information|After correcting)");
    output.remove(colours).remove(workspace.clone() + '/');
    if (output.contains("COMPILATION ERROR")) {
        output = output.left(output.indexOf("[ERROR] Failed to execute goal"));
        output = output.mid(output.indexOf("COMPILATION ERROR"));
    }
    QStringList lines;
    for (QString line : output.split('\n')) {
        if (!line.remove(prefix).contains(filler)) {
            lines.append(line);
        }
    }
    return lines.mid(0, mostLogLines).join('\n');
}

bool isCompileError(const QString& output) {
    return output.contains("Compilation failure") || output.contains("COMPILATION ERROR");
}

QString logFile(const languages::Workspace& workspace) {
    return workspace.folder + "/maven.log";
}

/// A failed download must not be cached as a module that cannot be built.
bool isPartlyBuilt(const QString& output, const languages::Workspace& workspace) {
    static const QRegularExpression download("Could not transfer|offline mode");
    return !output.contains(download) && QFile::exists(modulesFile(workspace))
           && !readModules(workspace).isEmpty();
}

Problem buildProblem(const QString& output, const languages::Workspace& workspace) {
    Problem problem{.stage = "build", .log = errorExcerpt(output, workspace)};
    if (isCompileError(output)) {
        problem.cause = Tr::tr("It does not compile.");
        problem.remedy = Tr::tr("Review a range whose two ends compile, as OLD..NEW, or point "
                                "JAVA_HOME at the JDK that the project needs.");
    } else if (output.contains("offline mode")) {
        problem.cause = Tr::tr("Maven lacks something that it cannot fetch offline.");
        problem.remedy = Tr::tr("Review this commit once without --offline.");
    } else {
        problem.cause = Tr::tr("Maven cannot build it.");
        problem.remedy = Tr::tr("Check that “mvn test-compile” works on this commit.");
    }
    return problem;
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
    const run::Command command = mavenCommand(workspace, offline);
    run::Exit exit = run::execute(command, job);
    if (!exit.succeeded() && !isCompileError(exit.output) && !offline) {
        // Both sides build at once, and two Mavens can spoil each other's first download of a file.
        static std::mutex oneAtATime;
        const std::scoped_lock lock(oneAtATime);
        exit = run::execute(command, job);
    }
    if (!exit.succeeded() && !isPartlyBuilt(exit.output, workspace)) {
        throw Failure(buildProblem(exit.output, workspace));
    }
    run::writeFile(logFile(workspace), exit.output.toUtf8());
}

languages::Unbuilt unbuiltModules(const languages::Workspace& workspace) {
    languages::Unbuilt unbuilt;
    for (const QString& folder : json::strings(run::readJson(modulesFile(workspace))["unbuilt"])) {
        unbuilt.folders.append(QDir(workspace.clone()).relativeFilePath(folder));
    }
    unbuilt.problem = buildProblem(QString::fromUtf8(run::readFile(logFile(workspace))), workspace);
    return unbuilt;
}

} // namespace invar::java
