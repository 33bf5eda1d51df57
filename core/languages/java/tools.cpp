#include "core/languages/java/tools.h"

#include "core/languages/java/build_tool.h"
#include "core/languages/java/jdk.h"
#include "core/languages/java/suite.h"
#include "core/languages/java/toolchain.h"
#include "core/model/failure.h"
#include "core/model/tr.h"
#include "core/run/digest.h"
#include "core/run/files.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace invar::java {
namespace {

constexpr int excerptLines = 15;
/// The exit statuses of the tools, as their Main has them.
constexpr int doesNotCompile = 2;
constexpr int tooNew = 3;

QJsonObject codeFolder(const Module& module, const QStringList& sources, const QString& classes,
                       bool isTest) {
    run::createFolder(classes);
    return {{"sources", QJsonArray::fromStringList(sources)},
            {"classes", classes},
            {"encoding", module.encoding},
            {"test", isTest},
            {"table", tableFileOf(classes)}};
}

Problem versionProblem(const QString& output) {
    static const QRegularExpression versions(R"(Java (\d+) > (\d+))");
    const QRegularExpressionMatch match = versions.match(output);
    return {.stage = "toolchain",
            .cause = Tr::tr("It is compiled for Java %1, and Invar reads classes up to Java %2.")
                         .arg(match.captured(1), match.captured(2)),
            .remedy = Tr::tr("Update Invar, or name an older JDK as “jdk” under [java] in "
                             ".invar.toml.")};
}

void runTools(const Jdk& jdk, const QJsonObject& request, const QString& folder,
              const QString& failure, run::Job& job) {
    const QString requestFile = folder + "/request.json";
    run::writeJson(requestFile, request);
    // JDK 8 keeps its compiler in a jar of its own.
    const QString classPath = probeJar("tools") + ':' + jdk.home + "/lib/tools.jar";
    QStringList arguments = shortLivedJvmOptions();
    arguments << "-cp" << classPath << "invar.tools.Main" << requestFile;
    run::Exit exit = run::execute({jdk.java(), arguments, folder}, job);
    const QString log = exit.output.remove(request["root"].toString() + '/')
                            .section('\n', 0, excerptLines)
                            .trimmed();
    if (exit.status == doesNotCompile) {
        throw Failure(compileProblem(log));
    }
    if (exit.status == tooNew) {
        throw Failure(versionProblem(exit.output));
    }
    if (!exit.succeeded()) {
        throw Failure({.stage = "build",
                       .cause = failure,
                       .remedy = Tr::tr("“invar doctor” checks the JDK."),
                       .log = log});
    }
}

QJsonArray compilerOptions(const Module& module, const QStringList& classPath) {
    return QJsonArray::fromStringList(module.compilerOptions
                                      + QStringList{"-cp", classPath.join(':')});
}

QStringList topLevelClassesOf(const Module& module, const QList<trace::TestName>& tests) {
    QStringList classes;
    for (const trace::TestName& test : tests) {
        if (const Unit unit = Unit::parse(test.unit); unit.module == module.name) {
            classes.append(unit.className.section('$', 0, 0));
        }
    }
    classes.removeDuplicates();
    return classes;
}

void adaptModule(const Module& module, const languages::Adaptation& adaptation,
                 const QString& classes, run::Job& job) {
    const QString folder = QFileInfo(classes).path();
    const QStringList classPath = module.testOutputs
                                  + classPathFor(module, adaptation.tests, adaptation.source)
                                  + QStringList{probeJar("agent")};
    const QJsonObject copy = codeFolder(module, {folder + "/sources"}, classes, true);
    QJsonObject adapt = copy;
    adapt["options"] = compilerOptions(module, classPath);
    adapt["originals"] = QJsonArray::fromStringList(module.testSources);
    adapt["wanted"] = QJsonArray::fromStringList(topLevelClassesOf(module, adaptation.wanted));
    runTools(Jdk::at(module.jdk),
             {{"adapt", adapt},
              {"root", folder},
              {"outline", QJsonArray{copy}},
              {"output", folder + "/outline.json"}},
             folder, Tr::tr("The tests of one commit cannot be compiled against the other."), job);
}

} // namespace

void outlineModules(const languages::Workspace& workspace, run::Job& job) {
    QJsonArray folders;
    Jdk newest = Jdk::at(workspace.toolchain);
    for (const Module& module : readModules(workspace)) {
        QJsonObject source = codeFolder(module, module.sources, module.classes, false);
        QJsonObject tests = codeFolder(module, module.testSources, module.testClasses, true);
        if (module.isSourceOnly) {
            source["options"] = compilerOptions(module, module.libraries);
            tests["options"] =
                compilerOptions(module, QStringList{module.classes} + module.libraries);
        }
        folders << source << tests;
        newest = std::ranges::max(newest, Jdk::at(module.jdk), {}, &Jdk::feature);
    }
    runTools(
        newest,
        {{"root", workspace.clone()}, {"outline", folders}, {"output", workspace.outlineFile()}},
        workspace.folder, Tr::tr("Its code cannot be parsed."), job);
}

void describeClasses(const languages::Workspace& workspace, const QString& file, run::Job& job) {
    QJsonArray folders;
    for (const Module& module : readModules(workspace)) {
        folders << codeFolder(module, module.sources, module.classes, false)
                << codeFolder(module, module.testSources, module.testClasses, true);
    }
    runTools(Jdk::at(workspace.toolchain),
             {{"root", workspace.clone()}, {"structure", folders}, {"output", file}},
             QFileInfo(file).path(), Tr::tr("Its code cannot be parsed."), job);
}

Bytecode readBytecode(const languages::Workspace& workspace, const QStringList& units,
                      run::Job& job, Ancestors ancestors) {
    QJsonArray folders;
    for (const Module& module : readModules(workspace)) {
        folders.append(module.classes);
    }
    const QTemporaryDir scratch;
    const QString file = scratch.filePath("bytecode.json");
    runTools(Jdk::at(workspace.toolchain),
             {{"root", workspace.clone()},
              {"bytecode", folders},
              {"units", QJsonArray::fromStringList(units)},
              {"ancestors", ancestors == Ancestors::With},
              {"output", file}},
             scratch.path(), Tr::tr("Its code cannot be parsed."), job);
    return Bytecode::fromJson(run::readJson(file).object());
}

void compileAdaptedTests(const languages::Adaptation& adaptation, const QString& folder,
                         run::Job& job) {
    for (const Module& module : readModules(adaptation.tests)) {
        if (!topLevelClassesOf(module, adaptation.wanted).isEmpty()) {
            adaptModule(module, adaptation, adaptedClassesOf(module, folder), job);
        }
    }
}

QString adaptedClassesOf(const Module& module, const QString& folder) {
    return folder + '/' + run::digestOf({module.name}) + "/classes";
}

} // namespace invar::java
