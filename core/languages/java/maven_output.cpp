#include "core/languages/java/maven_output.h"

#include "core/languages/java/build_tool.h"
#include "core/model/tr.h"

#include <QRegularExpression>

namespace invar::java {
namespace {

constexpr int mostLogLines = 25;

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

} // namespace

bool isCompileError(const QString& output) {
    return output.contains("Compilation failure") || output.contains("COMPILATION ERROR");
}

bool needsPackagedModule(const QString& output) {
    static const QRegularExpression symptom(
        "has not been packaged yet|module not found: "
        "|Could not resolve dependencies for project.*-SNAPSHOT");
    return output.contains(symptom);
}

bool isDownloadError(const QString& output) {
    static const QRegularExpression download("Could not transfer|offline mode");
    return output.contains(download);
}

QString failedExtraPlugin(const QString& output) {
    static const QRegularExpression goal(R"(Failed to execute goal [\w.-]+:([\w.-]+):)");
    const QString plugin = goal.match(output).captured(1);
    const bool isEssential =
        plugin == "maven-compiler-plugin" || plugin == "maven-resources-plugin";
    return isEssential || isDownloadError(output) ? QString() : plugin;
}

Problem buildProblem(const QString& output, const languages::Workspace& workspace) {
    Problem problem{.stage = "build", .log = errorExcerpt(output, workspace)};
    if (isCompileError(output)) {
        return compileProblem(problem.log);
    }
    if (output.contains("offline mode")) {
        problem.cause = Tr::tr("%1 lacks something that it cannot fetch offline.").arg("Maven");
        problem.remedy = Tr::tr("With a network, “invar prepare” fetches all that a review needs.");
    } else {
        problem.cause = Tr::tr("%1 cannot build it.").arg("Maven");
        problem.remedy = Tr::tr("Check that “%1” works on this commit.").arg("mvn test-compile");
    }
    return problem;
}

} // namespace invar::java
