#pragma once

#include <QMap>
#include <QStringList>

namespace invar::languages {

inline constexpr QLatin1String configurationFile(".invar.toml");

/// The table [java]. Paths are within the project, but for those of the JDK and of jars.
struct JavaConfiguration {
    /// A version such as "21", or a folder.
    QString jdk;
    /// "maven", "gradle" or "javac".
    QString build;
    QStringList modules;
    QStringList buildArguments;
    QStringList jvmArguments;

    QStringList sources;
    QStringList testSources;
    QStringList resources;
    QStringList testResources;
    QStringList jars;
    QStringList compilerArguments;
};

/// The table [python].
struct PythonConfiguration {
    /// A program or a virtual environment. A relative path begins at the top of the repository.
    QString interpreter;
    /// In a repository of two languages, it may lie elsewhere than the other's.
    QString project;
    /// "pytest" or "unittest".
    QString runner;
    QStringList pytestArguments;
    /// The folders that packages are imported from, within the project.
    QStringList sources;
};

/// A table [analysers.NAME].
struct AnalyserCommand {
    /// For the shell, at the top of a copy of the built commit.
    QString command;
    /// The file that it writes, within the repository. Empty if it prints its SARIF.
    QString sarif;
};

/// What .invar.toml says. An empty member leaves the choice to Invar.
struct Configuration {
    /// The files as they were written.
    QString text;

    /// The project's folder within the repository. "." for the top.
    QString project;
    /// A shell command that runs before the build.
    QString setUp;
    QString encoding;
    QMap<QString, QString> environment;
    /// Patterns for the ids of tests.
    QStringList includedTests;
    QStringList excludedTests;
    JavaConfiguration java;
    PythonConfiguration python;
    /// By name.
    QMap<QString, AnalyserCommand> analysers;

    /// Each key of the user's own file takes the place of the repository's. Throws a Failure that
    /// names the file and the line.
    static Configuration parse(const QByteArray& content, const QByteArray& personal = {},
                               const QString& personalPath = {});
};

} // namespace invar::languages
