#pragma once

#include "core/languages/language.h"
#include "core/run/process.h"

namespace invar::java {

/// What builds a project.
class BuildTool {
public:
    virtual ~BuildTool() = default;

    virtual QString name() const = 0;
    /// Compiles source and tests, and writes the modules file. It is no failure if some modules
    /// compile and others do not.
    virtual void build(const languages::Workspace& workspace, bool offline,
                       run::Job& job) const = 0;
    virtual languages::Unbuilt unbuiltParts(const languages::Workspace& workspace) const = 0;
    /// The words that a user types to run one test, at the top of the repository.
    virtual QStringList commandToRun(const languages::Workspace& workspace,
                                     const trace::TestName& test) const = 0;
    /// Where the tool is installed, or that the project's wrapper fetches it. Throws if neither.
    virtual QString describe(const languages::Tree& tree, const QString& project) const = 0;
};

const BuildTool& maven();
const BuildTool& gradle();
/// For the folders and jars that .invar.toml names.
const BuildTool& javac();

/// A build tool that is installed, and that a project may also fetch by a wrapper script.
struct Launcher {
    QString name;
    QString program;
    QString wrapper;
    /// The wrapper's settings, within the project.
    QString settings;
    /// Where wrappers keep what they fetched.
    QString downloads;

    /// The wrapper if it works, and else the installed tool. Throws if there is neither.
    run::Command command(const languages::Workspace& workspace, bool offline, run::Job& job) const;
    /// `./mvnw` or `mvn`
    QString asTyped(const languages::Workspace& workspace) const;
    QString describe(const languages::Tree& tree, const QString& project) const;
};

/// The configured variables, and the chosen JDK as JAVA_HOME and first on the PATH.
QMap<QString, QString> buildEnvironment(const languages::Workspace& workspace);

/// Holds the output of the build.
QString logFile(const languages::Workspace& workspace);
Problem compileProblem(const QString& log);

} // namespace invar::java
