#pragma once

#include "core/languages/language.h"

namespace invar::java {

/// How the project's own build would run a module's tests.
struct SuiteSettings {
    bool isSkipped = false;
    QStringList includes;
    QStringList excludes;
    QString groups;
    QString excludedGroups;
    QStringList jvmArguments;
    QString workingFolder;
    QMap<QString, QString> environment;
};

/// A built module, as the Maven extension's ModuleDescription wrote it. Paths are absolute.
struct Module {
    /// Its folder within the repository, which is the same in both commits.
    QString name;
    QString folder;
    QString classes;
    QString testClasses;
    QStringList sources;
    QStringList testSources;
    /// Jars, and the class folders of other modules.
    QStringList libraries;
    QString encoding;
    QStringList compilerOptions;
    SuiteSettings suite;
};

QString modulesFile(const languages::Workspace& workspace);
QList<Module> readModules(const languages::Workspace& workspace);

/// The class path of a module's tests on some source, without the tests' own classes: the source's
/// classes and libraries, then those libraries that only the tests' commit has.
QStringList classPathFor(const Module& tests, const languages::Workspace& testsWorkspace,
                         const languages::Workspace& sourceWorkspace);

/// Where the agent's table for a folder of classes lies.
QString tableFileOf(const QString& classFolder);

} // namespace invar::java
