#include "core/languages/python/environment.h"

#include "core/languages/python/build.h"
#include "core/languages/python/packages.h"
#include "core/model/tr.h"
#include "core/run/files.h"
#include "core/run/sandbox.h"

#include <QDir>
#include <QRegularExpression>

namespace invar::python {
namespace {

void runEnvironmentStep(const run::Command& command, bool offline, run::Job& job) {
    constexpr int logLines = 15;
    const run::Exit exit =
        run::execute(offline ? run::sandbox::withoutNetwork(command) : command, job);
    if (!exit.succeeded()) {
        throw Failure(
            {.stage = "build",
             .cause = Tr::tr("Its environment could not be built."),
             .remedy = offline ? Tr::tr("Offline, pip cannot fetch packages. Run “invar prepare "
                                        "--own-environments” while you are online.")
                               : Tr::tr("Without --own-environments, both commits use the packages "
                                        "that you have installed."),
             .log = run::lastLines(exit.output, logLines)});
    }
}

/// A package that is locked in several versions, for several platforms, is left to pip.
QStringList constraintsOf(const Manifest& manifest) {
    QStringList constraints;
    for (const auto& [name, versions] : manifest.locked.asKeyValueRange()) {
        if (versions.size() == 1) {
            constraints.append(name + "==" + versions.first());
        }
    }
    return constraints;
}

QList<languages::Library> declaredLibraries(const Manifest& manifest) {
    QList<languages::Library> libraries;
    for (const auto& [name, versions] : manifest.locked.asKeyValueRange()) {
        libraries.append({name, versions.join(", ")});
    }
    for (const Requirement& requirement : manifest.requirements) {
        if (!manifest.locked.contains(requirement.name)) {
            const QString versions = requirement.versions();
            libraries.append({requirement.name, versions.isEmpty() ? "*" : versions});
        }
    }
    return libraries;
}

} // namespace

Interpreter createEnvironment(const languages::Workspace& workspace, const Manifest& manifest,
                              bool needsPytest, bool offline, run::Job& job) {
    const QString folder = workspace.folder + "/environment";
    const QString python = folder + "/bin/python";
    const QString requirementsFile = workspace.folder + "/requirements.txt";
    const QString constraintsFile = workspace.folder + "/constraints.txt";
    QStringList requirements = needsPytest ? QStringList{"pytest"} : QStringList();
    for (const Requirement& requirement : manifest.requirements) {
        requirements.append(requirement.text);
    }
    run::writeLines(requirementsFile, requirements);
    run::writeLines(constraintsFile, constraintsOf(manifest));
    runEnvironmentStep({workspace.toolchain, {"-m", "venv", folder}, workspace.folder}, offline,
                       job);
    QStringList install{"-m",      "pip",        "install",
                        "--quiet", "--no-input", "--disable-pip-version-check"};
    install << "--requirement" << requirementsFile << "--constraint" << constraintsFile;
    if (offline) {
        install << "--no-index";
    }
    runEnvironmentStep({python, install, workspace.folder, workspace.configuration.environment},
                       offline, job);
    return Interpreter::at(python, workspace.folder);
}

QList<languages::Library> librariesFor(const languages::Workspace& workspace,
                                       const Manifest& manifest, const Interpreter& interpreter) {
    if (!workspace.hasOwnEnvironment) {
        return declaredLibraries(manifest);
    }
    QList<languages::Library> libraries;
    for (const Package& package : packagesOf(interpreter)) {
        for (const QString& path : package.topLevelPaths()) {
            libraries.append({package.name, package.version, path});
        }
    }
    return libraries;
}

void standInForInstalling(const languages::Workspace& workspace, const Manifest& manifest) {
    const QString version = manifest.version.isEmpty() ? "0.0.0" : manifest.version.simplified();
    const QFileInfo module(workspace.projectFolder() + '/' + manifest.versionFile);
    const QString top = QFileInfo(workspace.clone()).canonicalFilePath() + '/';
    const bool isInClone = QString(module.dir().canonicalPath() + '/').startsWith(top);
    if (module.suffix() == "py" && !module.exists() && !module.isSymLink() && isInClone) {
        run::writeLines(module.filePath(), {R"(__version__ = version = "0.0.0")",
                                            "__version_tuple__ = version_tuple = (0, 0, 0)",
                                            "__commit_id__ = commit_id = None"});
    }
    static const QRegularExpression valid(R"(\A[\w.-]+\z)");
    if (manifest.name.contains(valid)) {
        const QString folder = normalName(manifest.name).replace('-', '_') + "-0.dist-info";
        run::writeLines(metadataFolder(workspace) + '/' + folder + "/METADATA",
                        {"Metadata-Version: 2.1", "Name: " + manifest.name, "Version: " + version});
    }
}

QString remedyForMissing(const QStringList& requirements, const Interpreter& interpreter) {
    return Tr::tr("Run “%1”, or let --own-environments install what each commit asks for in the "
                  "cache.")
        .arg(interpreter.commandToInstall(requirements));
}

} // namespace invar::python
