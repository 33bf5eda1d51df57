#pragma once

#include "core/languages/language.h"

namespace invar::java {

/// How the project's own build would run a module's tests.
struct SuiteSettings {
    bool isSkipped = false;
    /// Every class may hold tests, and not only one that is named like a test.
    bool scansAll = false;
    /// A TestNG class whose only tests are the marked methods of an abstract class does not run.
    bool overlooksAbstractTests = false;
    /// Each class runs in a JVM of its own.
    bool isolatesClasses = false;
    /// Patterns for the paths of classes.
    QStringList includes;
    QStringList excludes;
    /// Patterns for the ids of tests.
    QStringList includedTests;
    QStringList excludedTests;
    /// TestNG's.
    QStringList suiteFiles;
    QString groups;
    QString excludedGroups;
    QStringList jvmArguments;
    QString workingFolder;
    QMap<QString, QString> environment;
};

/// A built module, as the Maven extension or the Gradle script described it. Paths are absolute.
struct Module {
    /// Its folder within the repository, which is the same in both commits.
    QString name;
    QString folder;
    QString classes;
    QString testClasses;
    /// The tests' resources and their classes in other languages, where those lie apart.
    QStringList testOutputs;
    QStringList sources;
    QStringList testSources;
    /// Jars, and the class folders of other modules.
    QStringList libraries;
    /// The jars of other modules, in whose place the libraries have class folders.
    QStringList replacedJars;
    QString encoding;
    QStringList compilerOptions;
    /// The home of the JDK that runs its tests.
    QString jdk;
    /// No build tool has compiled it.
    bool isSourceOnly = false;
    SuiteSettings suite;
};

QString modulesFile(const languages::Workspace& workspace);
QList<Module> readModules(const languages::Workspace& workspace);

/// Within the repository.
QStringList unbuiltFolders(const languages::Workspace& workspace);
/// Of a folder within the repository. "." for the project's own.
QString withinProject(const QString& folder, const languages::Workspace& workspace);

/// The class path of a module's tests on some source, without the tests' own classes: the source's
/// classes and libraries, then those libraries that only the tests' commit has.
QStringList classPathFor(const Module& tests, const languages::Workspace& testsWorkspace,
                         const languages::Workspace& sourceWorkspace);

/// Those that the build of that source has made for the module.
QStringList replacedJarsFor(const Module& tests, const languages::Workspace& sourceWorkspace);

/// Where the agent's table for a folder of classes lies.
QString tableFileOf(const QString& classFolder);

} // namespace invar::java
