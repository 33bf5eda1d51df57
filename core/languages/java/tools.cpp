#include "core/languages/java/tools.h"

#include "core/languages/java/suite.h"
#include "core/languages/java/toolchain.h"
#include "core/model/failure.h"
#include "core/model/tr.h"
#include "core/run/digest.h"
#include "core/run/files.h"

#include <QFileInfo>
#include <QJsonArray>

namespace invar::java {
namespace {

constexpr int excerptLines = 15;

QJsonObject codeFolder(const Module& module, const QStringList& sources, const QString& classes,
                       bool isTest) {
    run::createFolder(classes);
    return {{"sources", QJsonArray::fromStringList(sources)},
            {"classes", classes},
            {"encoding", module.encoding},
            {"test", isTest},
            {"table", tableFileOf(classes)}};
}

void runTools(const QJsonObject& request, const QString& folder, const QString& failure,
              run::Job& job) {
    const QString requestFile = folder + "/request.json";
    run::writeJson(requestFile, request);
    QStringList arguments = shortLivedJvmOptions();
    arguments << "-Xss16m" << "-cp" << probeJar("tools") << "invar.tools.Main" << requestFile;
    const run::Exit exit = run::execute({findJdk().java(), arguments, folder}, job);
    if (!exit.succeeded()) {
        throw Failure({.stage = "build",
                       .cause = failure,
                       .remedy = Tr::tr("“invar doctor” checks the JDK."),
                       .log = exit.output.section('\n', 0, excerptLines)});
    }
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
    const QStringList classPath = classPathFor(module, adaptation.tests, adaptation.source)
                                  << probeJar("agent");
    const QStringList options = module.compilerOptions + QStringList{"-cp", classPath.join(':')};
    const QJsonObject copy = codeFolder(module, {folder + "/sources"}, classes, true);
    QJsonObject adapt = copy;
    adapt["options"] = QJsonArray::fromStringList(options);
    adapt["originals"] = QJsonArray::fromStringList(module.testSources);
    adapt["wanted"] = QJsonArray::fromStringList(topLevelClassesOf(module, adaptation.wanted));
    runTools({{"adapt", adapt},
              {"root", folder},
              {"outline", QJsonArray{copy}},
              {"output", folder + "/outline.json"}},
             folder, Tr::tr("The tests of one commit cannot be compiled against the other."), job);
}

} // namespace

void outlineModules(const languages::Workspace& workspace, run::Job& job) {
    QJsonArray folders;
    for (const Module& module : readModules(workspace)) {
        folders.append(codeFolder(module, module.sources, module.classes, false));
        folders.append(codeFolder(module, module.testSources, module.testClasses, true));
    }
    runTools(
        {{"root", workspace.clone()}, {"outline", folders}, {"output", workspace.outlineFile()}},
        workspace.folder, Tr::tr("Its code cannot be parsed."), job);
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
