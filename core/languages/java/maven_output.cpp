#include "core/languages/java/maven_output.h"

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

} // namespace invar::java
