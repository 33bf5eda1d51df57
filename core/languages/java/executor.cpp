#include "core/languages/java/executor.h"

#include "core/languages/java/jdk.h"
#include "core/languages/java/module.h"
#include "core/languages/java/toolchain.h"
#include "core/model/tr.h"
#include "core/run/files.h"
#include "core/run/sandbox.h"

#include <QFileInfo>

namespace invar::java {
namespace {

Module moduleWith(const QString& file, const languages::Workspace& workspace) {
    const QString path = workspace.clone() + '/' + file;
    const auto holdsIt = [&](const QString& folder) { return path.startsWith(folder + '/'); };
    for (const Module& module : readModules(workspace)) {
        if (std::ranges::any_of(module.sources, holdsIt)) {
            return module;
        }
    }
    throw Failure({.stage = "generate", .cause = Tr::tr("No module has %1.").arg(file)});
}

QString setUpAgent(const Module& module, const QString& scratch) {
    run::writeLines(scratch + "/tables", {tableFileOf(module.classes)});
    for (const char* name : {"/replaced-jars", "/tests-in-focus", "/methods-in-focus"}) {
        run::writeLines(scratch + name, {});
    }
    return "-javaagent:" + probeJar("agent") + '=' + scratch;
}

} // namespace

run::Command setUpExecutorJvm(const languages::ExecutorRequest& request, const QString& scratch) {
    const Module module = moduleWith(request.file, request.workspace);
    const QStringList classPath = QStringList{module.classes} + module.libraries;
    run::writeLines(scratch + "/class-path", classPath);
    // A small heap makes an absurd array fail at once. The JVM lives for seconds, so the optimising
    // compiler would cost more than it saves.
    QStringList arguments{"-Xmx256m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1",
                          "-XX:-UsePerfData", "-Djava.awt.headless=true"};
    if (request.isRecorded) {
        arguments << setUpAgent(module, scratch);
    }
    arguments << "-cp" << probeJar("tools") << "invar.tools.trial.Executor";
    arguments << scratch + "/class-path" << (request.isRecorded ? "recorded" : "watched");
    const Jdk jdk = Jdk::at(module.jdk);
    const QStringList readable{jdk.home, QFileInfo(probeJar("tools")).path(),
                               request.workspace.folder};
    run::createFolder(scratch + "/work");
    return run::sandbox::confine(
        {jdk.java(), arguments, scratch + "/work", module.suite.environment},
        {.readable = readable + classPath, .writable = {scratch}});
}

} // namespace invar::java
