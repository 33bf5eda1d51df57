#include "core/languages/java/java_language.h"

#include "core/languages/java/executor.h"
#include "core/languages/java/jdk_choice.h"
#include "core/languages/java/libraries.h"
#include "core/languages/java/project.h"
#include "core/languages/java/spotbugs.h"
#include "core/languages/java/suite.h"
#include "core/languages/java/test_runner.h"
#include "core/languages/java/toolchain.h"
#include "core/languages/java/tools.h"
#include "core/model/failure.h"
#include "core/model/tr.h"
#include "core/run/digest.h"
#include "core/run/process.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QStandardPaths>

namespace invar::java {
namespace {

using languages::Diagnosis;
using languages::essential;
using languages::examine;

QString describeJdk(const Jdk& jdk) {
    const QList<Jdk> all = installedJdks();
    const QString text = Tr::tr("%1 at %2").arg(jdk.version, jdk.home);
    return all.size() > 1 ? Tr::tr("%1 (installed: %2)").arg(text, listVersions(all)) : text;
}

/// Outside a Java project it says what the demo needs.
QList<Diagnosis> examineTools(const languages::Tree& tree, const QString& project,
                              const BuildTool& tool) {
    return {
        essential(examine(Tr::tr("JDK"), [&] { return describeJdk(chooseJdk(tree, project)); })),
        essential(examine(tool.name(), [&] { return tool.describe(tree, project); })),
        essential(
            examine(Tr::tr("Java probe"), [] { return QFileInfo(probeJar("agent")).path(); }))};
}

Diagnosis examineTests(const QStringList& files) {
    static const QRegularExpression testClass(R"((^|/)(Test\w*|\w*Tests?|\w*TestCase)\.java$)");
    const auto count = static_cast<int>(files.filter(testClass).size());
    if (count == 0) {
        return {Tr::tr("Tests"), Tr::tr("No file is named like a test class."),
                Tr::tr("Invar sees only what tests run. Add JUnit tests.")};
    }
    return {Tr::tr("Tests"), Tr::tr("%n file(s) named like a test class", nullptr, count)};
}

} // namespace

bool JavaLanguage::isSource(const QString& path) const {
    return path.endsWith(".java");
}

bool JavaLanguage::isProject(const languages::Tree& tree) const {
    return hasProject(tree);
}

bool JavaLanguage::isBuildFile(const QString& path) const {
    static const QRegularExpression buildFile(
        R"((^|/)(pom\.xml|gradle\.properties|\.invar\.toml)$|\.(gradle|gradle\.kts|versions\.toml|lockfile|jar)$)");
    return path.contains(buildFile);
}

QStringList JavaLanguage::placesOfTestResource(const QString& path) const {
    static const QRegularExpression inTestFolder(
        R"((^|/)(?:src/test|^tests?)/((resources|java)/)?(.*))");
    const QRegularExpressionMatch match = inTestFolder.match(path);
    if (isSource(path) || !match.hasMatch()) {
        return {};
    }
    return {'/' + path, "/test-classes/" + match.captured(4),
            "/resources/test/" + match.captured(4)};
}

languages::ProjectChoice JavaLanguage::chooseProject(const languages::Tree& tree,
                                                     const QStringList& changed) const {
    return findProject(tree, changed);
}

QString JavaLanguage::declaredEncoding(const languages::Tree& tree) const {
    return encodingInBuildFiles(tree);
}

QString JavaLanguage::chooseToolchain(const languages::Tree& tree, const QString& project) const {
    return chooseJdk(tree, project).home;
}

QString JavaLanguage::otherToolchain(const Problem& problem, const QStringList& tried) const {
    return otherJdk(problem.log, tried).value_or(Jdk()).home;
}

QString JavaLanguage::toolchainDigest() const {
    QStringList parts{probeDigest(), QStandardPaths::findExecutable("mvn"),
                      QStandardPaths::findExecutable("gradle")};
    for (const Jdk& jdk : installedJdks()) {
        parts << jdk.home << jdk.version;
    }
    return run::digestOf(parts);
}

void JavaLanguage::build(const languages::Workspace& workspace, bool offline, run::Job& job) const {
    languages::runSetUp(workspace, buildEnvironment(workspace), offline, job);
    try {
        buildToolOf(workspace).build(workspace, offline, job);
        outlineModules(workspace, job);
    } catch (const Failure& failure) {
        throw Failure(withAdviceOnJdk(failure.problem(), Jdk::at(workspace.toolchain)));
    }
}

void JavaLanguage::writeStructure(const languages::Workspace& workspace, const QString& file,
                                  run::Job& job) const {
    describeClasses(workspace, file, job);
}

languages::Unbuilt JavaLanguage::unbuiltParts(const languages::Workspace& workspace) const {
    languages::Unbuilt unbuilt = buildToolOf(workspace).unbuiltParts(workspace);
    unbuilt.problem = withAdviceOnJdk(unbuilt.problem, Jdk::at(workspace.toolchain));
    return unbuilt;
}

QString JavaLanguage::dependencyDigest(const languages::Workspace& workspace) const {
    QStringList parts;
    for (const Module& module : readModules(workspace)) {
        for (const QString& library : module.libraries) {
            if (const QFileInfo file(library); !library.startsWith(workspace.clone())) {
                parts << library << QString::number(file.size())
                      << QString::number(file.lastModified().toSecsSinceEpoch());
            } else if (module.isSourceOnly && file.isFile()) {
                parts << file.fileName() << QString::number(file.size());
            }
        }
    }
    return run::digestOf(parts);
}

QList<languages::Library> JavaLanguage::librariesOf(const languages::Workspace& workspace) const {
    return jarsOf(workspace);
}

QSet<QString> JavaLanguage::methodsIn(const languages::Library& library,
                                      const QSet<QString>& ids) const {
    return methodsInJar(library.file, ids);
}

void JavaLanguage::adaptTests(const languages::Adaptation& adaptation, const QString& folder,
                              run::Job& job) const {
    compileAdaptedTests(adaptation, folder, job);
}

QList<languages::TestUnit> JavaLanguage::unitsOf(const languages::Workspace& workspace) const {
    QList<languages::TestUnit> units;
    for (const Module& module : readModules(workspace)) {
        for (const QString& name : suiteClasses(module)) {
            units.append({Unit{module.name, name}.toText(), name});
        }
    }
    return units;
}

trace::RunResult JavaLanguage::runTests(const languages::RunRequest& request,
                                        const QString& scratch, run::Job& job) const {
    return runJavaTests(request, scratch, job);
}

run::Command JavaLanguage::setUpExecutor(const languages::ExecutorRequest& request,
                                         const QString& scratch) const {
    return setUpExecutorJvm(request, scratch);
}

QString JavaLanguage::commandToRun(const languages::Workspace& workspace,
                                   const trace::TestName& test) const {
    return run::shellLine(buildToolOf(workspace).commandToRun(workspace, test));
}

QList<Diagnosis> JavaLanguage::diagnose(const languages::Tree& tree) const {
    if (std::ranges::none_of(tree.files, [&](const QString& file) { return isSource(file); })) {
        return examineTools(tree, {}, maven());
    }
    QString folder;
    const Diagnosis project = examine(Tr::tr("Project"), [&] {
        folder = findProject(tree, {}).folder;
        return folder.isEmpty() ? Tr::tr("at the top of the repository") : folder;
    });
    const BuildTool& tool = project.remedy.isEmpty() ? buildToolOf(tree, folder) : maven();
    return examineTools(tree, folder, tool) << project << examineTests(tree.files);
}

languages::Analyser JavaLanguage::findAnalyser(const languages::Workspace& workspace,
                                               const QString& scratch, bool offline,
                                               run::Job& job) const {
    return findSpotBugs(workspace, scratch, offline, job);
}

} // namespace invar::java
