#include "core/languages/java/build_tool.h"
#include "core/languages/java/module.h"
#include "core/languages/java/toolchain.h"
#include "core/model/tr.h"
#include "core/run/files.h"

#include <QDir>
#include <QJsonArray>

namespace invar::java {
namespace {

/// Any part of the path may hold wildcards.
QStringList filesMatching(const QString& folder, const QString& pattern) {
    const QString first = pattern.section('/', 0, 0, QString::SectionSkipEmpty);
    const QString rest = pattern.section('/', 1, -1, QString::SectionSkipEmpty);
    const QDir::Filters filters = QDir::AllEntries | QDir::CaseSensitive | QDir::NoDotAndDotDot;
    const bool isPlain = !first.contains('*') && !first.contains('?');
    QStringList files;
    for (const QString& name :
         isPlain ? QStringList{first} : QDir(folder).entryList({first}, filters)) {
        const QString path = QDir::cleanPath(folder + '/' + name);
        if (QFileInfo::exists(path)) {
            files += rest.isEmpty() ? QStringList{path} : filesMatching(path, rest);
        }
    }
    return files;
}

/// Jars are often kept out of git, so those that the commit lacks are taken from the work tree.
QStringList jarsMatching(const QString& pattern, const languages::Workspace& workspace) {
    const bool isAbsolute = withHomeFolder(pattern).startsWith('/');
    for (const QString& folder :
         {workspace.projectFolder(), workspace.origin + '/' + workspace.project}) {
        if (QStringList jars = filesMatching(isAbsolute ? "/" : folder, withHomeFolder(pattern));
            !jars.isEmpty()) {
            return jars;
        }
    }
    throw Failure(
        {.stage = "project",
         .cause =
             Tr::tr("No file matches “%1”, which .invar.toml names under “jars”.").arg(pattern),
         .remedy = Tr::tr("Correct the path, or fetch the jars with a “setup” command.")});
}

QJsonArray foldersIn(const languages::Workspace& workspace, const QStringList& names) {
    QJsonArray folders;
    for (const QString& name : names) {
        folders.append(QDir::cleanPath(workspace.projectFolder() + '/' + name));
    }
    return folders;
}

void requireSources(const languages::Workspace& workspace) {
    const QStringList& sources = workspace.configuration.java.sources;
    const auto exists = [&](const QString& name) {
        return QDir(workspace.projectFolder()).exists(name);
    };
    if (std::ranges::none_of(sources, exists)) {
        throw Failure(
            {.stage = "project",
             .cause = Tr::tr("It has no folder “%1”, which .invar.toml names under “sources”.")
                          .arg(sources.first()),
             .remedy = Tr::tr("Name a folder within the project, by its relative path.")});
    }
}

/// Resources may also lie among the sources, as with Ant and Eclipse.
QJsonObject describeFolders(const languages::Workspace& workspace) {
    const languages::JavaConfiguration& java = workspace.configuration.java;
    QJsonArray libraries = foldersIn(workspace, java.resources + java.sources);
    for (const QString& pattern : java.jars) {
        for (const QString& jar : jarsMatching(pattern, workspace)) {
            libraries.append(jar);
        }
    }
    const QString output = workspace.projectFolder() + "/.invar-build";
    return {{"folder", workspace.projectFolder()},
            {"classes", output + "/classes"},
            {"test_classes", output + "/test-classes"},
            {"test_outputs", foldersIn(workspace, java.testResources + java.testSources)},
            {"sources", foldersIn(workspace, java.sources)},
            {"test_sources", foldersIn(workspace, java.testSources)},
            {"libraries", libraries},
            {"compiler_options", QJsonArray::fromStringList(java.compilerArguments)},
            {"is_source_only", true},
            {"suite", QJsonObject{{"assertions", true}, {"scans_all", true}}}};
}

class Javac : public BuildTool {
public:
    QString name() const override { return "javac"; }

    /// The JVM that outlines the code compiles it first, which saves starting another.
    void build(const languages::Workspace& workspace, bool /*offline*/,
               run::Job& /*job*/) const override {
        requireSources(workspace);
        run::writeJson(modulesFile(workspace),
                       {{"modules", QJsonArray{describeFolders(workspace)}}});
    }

    languages::Unbuilt unbuiltParts(const languages::Workspace& /*workspace*/) const override {
        return {};
    }

    QStringList commandToRun(const languages::Workspace& /*workspace*/,
                             const trace::TestName& /*test*/) const override {
        return {};
    }

    QString describe(const languages::Tree& tree, const QString& /*project*/) const override {
        return tree.configuration.java.sources.join(", ");
    }
};

} // namespace

const BuildTool& javac() {
    static const Javac tool;
    return tool;
}

} // namespace invar::java
