#include "core/languages/java/project.h"

#include "core/languages/support.h"
#include "core/model/tr.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace invar::java {
namespace {

QStringList buildFilesAmong(const QStringList& files) {
    static const QRegularExpression buildFile(
        R"((^|/)(pom\.xml|(build|settings)\.gradle(\.kts)?)$)");
    return files.filter(buildFile);
}

[[noreturn]] void failWithoutBuildFile(const QString& cause) {
    throw Failure(
        {.stage = "project",
         .cause = cause,
         .remedy = Tr::tr("Without Maven or Gradle, name the folders and the jars in a file "
                          ".invar.toml at the top of the repository, like this:"),
         .log = "[java]\nsources = [\"src\"]\ntest_sources = [\"test\"]\njars = [\"lib/*.jar\"]"});
}

bool usesJavac(const languages::JavaConfiguration& java) {
    return java.build == "javac" || (java.build.isEmpty() && !java.sources.isEmpty());
}

const BuildTool& chooseBuildTool(const languages::JavaConfiguration& java, bool hasPom) {
    if (usesJavac(java)) {
        return javac();
    }
    return java.build == "maven" || (java.build.isEmpty() && hasPom) ? maven() : gradle();
}

} // namespace

languages::ProjectChoice findProject(const languages::Tree& tree, const QStringList& changed) {
    const QString& configured = tree.configuration.project;
    const QString folder = configured == "." ? QString() : configured;
    if (usesJavac(tree.configuration.java)) {
        return {folder};
    }
    const QStringList all = languages::foldersOf(buildFilesAmong(tree.files));
    if (!configured.isEmpty() && !all.contains(folder)) {
        failWithoutBuildFile(
            Tr::tr(".invar.toml names the project “%1”, which has no pom.xml or Gradle script.")
                .arg(configured));
    }
    if (all.isEmpty()) {
        failWithoutBuildFile(Tr::tr("The commit has Java files, but no pom.xml or Gradle script."));
    }
    return languages::chooseAmong(configured.isEmpty() ? all : QStringList{folder}, tree.files,
                                  changed);
}

bool hasProject(const languages::Tree& tree) {
    return usesJavac(tree.configuration.java) || !buildFilesAmong(tree.files).isEmpty();
}

const BuildTool& buildToolOf(const languages::Tree& tree, const QString& project) {
    const QString pom = project.isEmpty() ? "pom.xml" : project + "/pom.xml";
    return chooseBuildTool(tree.configuration.java, tree.files.contains(pom));
}

const BuildTool& buildToolOf(const languages::Workspace& workspace) {
    return chooseBuildTool(workspace.configuration.java,
                           QDir(workspace.projectFolder()).exists("pom.xml"));
}

QString encodingInBuildFiles(const languages::Tree& tree) {
    static const QRegularExpression declaration(
        R"((?:<(?:project\.build\.sourceEncoding|encoding)>\s*|\bencoding\s*=\s*["'])([\w-]+))");
    for (const QString& file : buildFilesAmong(tree.files)) {
        const bool isNearTheTop = file.count('/') <= 1;
        if (const auto match = declaration.match(isNearTheTop ? tree.read(file) : QString());
            match.hasMatch()) {
            return match.captured(1);
        }
    }
    return {};
}

} // namespace invar::java
