#include "core/languages/java/module.h"

#include "core/model/json.h"
#include "core/run/files.h"

#include <QDir>

#include <algorithm>

namespace invar::java {
namespace {

/// As Maven splits an argLine: at white space outside single or double quotes.
QStringList splitArguments(const QString& line) {
    QStringList arguments{QString()};
    QChar quote;
    for (const QChar unit : line) {
        if (quote.isNull() && (unit == '"' || unit == '\'')) {
            quote = unit;
        } else if (unit == quote) {
            quote = QChar();
        } else if (quote.isNull() && unit.isSpace()) {
            arguments.append(QString());
        } else {
            arguments.last() += unit;
        }
    }
    arguments.removeAll(QString());
    return arguments;
}

QStringList jvmArguments(const QJsonObject& suite, const QString& folder) {
    QStringList arguments{suite["assertions"].toBool() ? "-ea" : "-da", "-Dbasedir=" + folder};
    arguments += splitArguments(suite["arguments"].toString());
    arguments += json::strings(suite["jvm_arguments"]);
    const QJsonObject properties = suite["properties"].toObject();
    for (const QString& name : properties.keys()) {
        arguments.append("-D" + name + '=' + properties[name].toString());
    }
    return arguments;
}

SuiteSettings suiteFromJson(const QJsonObject& json, const QString& folder) {
    SuiteSettings suite{.isSkipped = json["skipped"].toBool(),
                        .scansAll = json["scans_all"].toBool(),
                        .overlooksAbstractTests = json["overlooks_abstract_tests"].toBool(),
                        .isolatesClasses = json["isolates_classes"].toBool(),
                        .includes = json::strings(json["includes"]),
                        .excludes = json::strings(json["excludes"]),
                        .includedTests = json::strings(json["included_tests"]),
                        .excludedTests = json::strings(json["excluded_tests"]),
                        .suiteFiles = json::strings(json["suite_files"]),
                        .groups = json["groups"].toString(),
                        .excludedGroups = json["excluded_groups"].toString(),
                        .jvmArguments = jvmArguments(json, folder),
                        .workingFolder =
                            QDir(folder).absoluteFilePath(json["working_folder"].toString())};
    const QJsonObject environment = json["environment"].toObject();
    for (const QString& name : environment.keys()) {
        suite.environment[name] = environment[name].toString();
    }
    return suite;
}

/// The folder of a jar's versions, in a Maven repository or in Gradle's cache.
QString artifactOf(const QString& jar) {
    return jar.section('/', 0, jar.contains("/files-2.1/") ? -4 : -3);
}

Module moduleFromJson(const QJsonObject& json, const languages::Workspace& workspace) {
    const QString folder = json["folder"].toString();
    return {.name = QDir(workspace.clone()).relativeFilePath(folder) + json["suffix"].toString(),
            .folder = folder,
            .classes = json["classes"].toString(),
            .testClasses = json["test_classes"].toString(),
            .testOutputs = json::strings(json["test_outputs"]),
            .sources = json::strings(json["sources"]),
            .testSources = json::strings(json["test_sources"]),
            .libraries = json::strings(json["libraries"]),
            .replacedJars = json::strings(json["replaced_jars"]),
            .encoding = json["encoding"].toString(),
            .compilerOptions = json::strings(json["compiler_options"]),
            .jdk = json["jdk"].toString(workspace.toolchain),
            .isSourceOnly = json["is_source_only"].toBool(),
            .suite = suiteFromJson(json["suite"].toObject(), folder)};
}

void applyConfiguration(const languages::Workspace& workspace, Module& module) {
    const languages::Configuration& configuration = workspace.configuration;
    const QStringList& chosen = configuration.java.modules;
    if (!chosen.isEmpty() && !chosen.contains(withinProject(module.name, workspace))) {
        module.suite.isSkipped = true;
    }
    if (!configuration.encoding.isEmpty()) {
        module.encoding = configuration.encoding;
    }
    module.suite.jvmArguments += configuration.java.jvmArguments;
    module.suite.environment.insert(configuration.environment);
}

} // namespace

QString modulesFile(const languages::Workspace& workspace) {
    return workspace.folder + "/modules.json";
}

QList<Module> readModules(const languages::Workspace& workspace) {
    return json::fromArray(run::readJson(modulesFile(workspace))["modules"],
                           [&](const QJsonObject& json) {
                               Module module = moduleFromJson(json, workspace);
                               applyConfiguration(workspace, module);
                               return module;
                           });
}

QStringList unbuiltFolders(const languages::Workspace& workspace) {
    QStringList folders;
    for (const QString& folder : json::strings(run::readJson(modulesFile(workspace))["unbuilt"])) {
        folders.append(QDir(workspace.clone()).relativeFilePath(folder));
    }
    return folders;
}

QString withinProject(const QString& folder, const languages::Workspace& workspace) {
    return QDir('/' + workspace.project).relativeFilePath(QDir::cleanPath('/' + folder));
}

QStringList classPathFor(const Module& tests, const languages::Workspace& testsWorkspace,
                         const languages::Workspace& sourceWorkspace) {
    const QList<Module> modules = readModules(sourceWorkspace);
    const auto twin = std::ranges::find(modules, tests.name, &Module::name);
    QStringList path =
        twin == modules.end() ? QStringList() : QStringList{twin->classes} + twin->libraries;
    QStringList artifacts;
    for (const QString& entry : path) {
        artifacts.append(artifactOf(entry));
    }
    for (QString entry : tests.libraries) {
        if (entry.startsWith(testsWorkspace.clone())) {
            path.append(entry.replace(0, testsWorkspace.clone().size(), sourceWorkspace.clone()));
        } else if (!artifacts.contains(artifactOf(entry))) {
            path.append(entry);
        }
    }
    path.removeDuplicates();
    return path;
}

QStringList replacedJarsFor(const Module& tests, const languages::Workspace& sourceWorkspace) {
    const QList<Module> modules = readModules(sourceWorkspace);
    const auto twin = std::ranges::find(modules, tests.name, &Module::name);
    QStringList jars = twin == modules.end() ? QStringList() : twin->replacedJars;
    jars.removeIf([](const QString& jar) { return !QFileInfo(jar).isFile(); });
    return jars;
}

QString tableFileOf(const QString& classFolder) {
    return classFolder + ".invar-table";
}

} // namespace invar::java
