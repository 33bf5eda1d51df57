#include "core/languages/java/test_jvm.h"

#include "core/languages/java/jdk.h"
#include "core/languages/java/jvm_options.h"
#include "core/languages/java/suite.h"
#include "core/languages/java/toolchain.h"
#include "core/languages/java/tools.h"
#include "core/run/disk.h"
#include "core/run/files.h"
#include "core/run/sandbox.h"

#include <QFileInfo>

namespace invar::java {
namespace {

/// Adapted tests still find their resources, and classes that they load by name, at home.
QStringList classPathOf(const TestJvm& jvm) {
    QStringList path{testClassesFor(jvm.module, jvm.request), jvm.module.testClasses};
    path += jvm.module.testOutputs;
    path += classPathFor(jvm.module, jvm.request.tests, jvm.request.source);
    path.append(probeJar("launcher"));
    path.removeDuplicates();
    return path;
}

QStringList tablesOf(const TestJvm& jvm) {
    QStringList files;
    for (const QString& entry : classPathOf(jvm)) {
        if (QFileInfo::exists(tableFileOf(entry))) {
            files.append(tableFileOf(entry));
        }
    }
    return files;
}

/// As it lies outside the sandbox.
QString workingFolderOf(const TestJvm& jvm) {
    const QString clone = jvm.request.tests.clone();
    const QString& folder = jvm.module.suite.workingFolder;
    const bool isCopied = !jvm.request.standIn.isEmpty() && folder.startsWith(clone);
    return isCopied ? jvm.request.standIn + folder.mid(clone.size()) : folder;
}

run::Command commandOf(const TestJvm& jvm, const QString& folder) {
    const auto& suite = jvm.module.suite;
    const QStringList classPath = classPathOf(jvm);
    QStringList arguments = testJvmOptions(jvm.request.perturbation);
    arguments << "-javaagent:" + probeJar("agent") + '=' + folder;
    arguments << suite.jvmArguments;
    if (jvm.hasLargeStack) {
        arguments << largeStackOption(suite.jvmArguments);
    }
    arguments << "-cp" << classPath.join(':') << "invar.launcher.Main" << folder;
    const Jdk jdk = Jdk::at(jvm.module.jdk);
    const run::sandbox::Access access{
        .readable = QStringList{jdk.home, probeJar("agent"), jvm.request.source.folder}
                    + jvm.request.tests.borrowed + classPath + tablesOf(jvm),
        .writable = {folder},
        .standIns = {{jvm.request.tests.clone(), jvm.request.standIn}}};
    return run::sandbox::confine({jdk.java(), arguments, suite.workingFolder, suite.environment},
                                 access);
}

} // namespace

QString testClassesFor(const Module& module, const languages::RunRequest& request) {
    return request.adaptedTests.isEmpty() ? module.testClasses
                                          : adaptedClassesOf(module, request.adaptedTests);
}

QStringList TestJvm::plan() const {
    QStringList lines{"timeout\t" + QString::number(request.timeoutSeconds)};
    lines.append("round\t" + QString::number(request.round));
    lines.append("unitPrefix\t" + Unit{module.name, {}}.toText());
    const auto addEach = [&](const QString& keyword, const QStringList& values) {
        for (const QString& value : values) {
            if (!value.isEmpty()) {
                lines.append(keyword + '\t' + value.simplified());
            }
        }
    };
    addEach("groups", module.suite.groups.split(',', Qt::SkipEmptyParts));
    addEach("excludedGroups", module.suite.excludedGroups.split(',', Qt::SkipEmptyParts));
    if (module.suite.overlooksAbstractTests && module.suite.suiteFiles.isEmpty()) {
        lines.append("abstractTests\toverlooked");
    }
    if (hasLargeStack) {
        lines.append("stack\tlarge");
    }
    addEach("class", classes);
    const languages::Configuration& configuration = request.tests.configuration;
    addEach("includes", {testIdsMatching(module.suite.includedTests),
                         testIdsMatching(configuration.includedTests)});
    addEach("excludes",
            {testIdsMatching(module.suite.excludedTests + configuration.excludedTests)});
    for (const QString& id : skipped) {
        lines.append("skip\t" + id);
    }
    for (const trace::TestName& test : request.only.value_or(QList<trace::TestName>())) {
        lines.append("only\t" + test.id);
    }
    return lines;
}

run::Command TestJvm::setUpIn(const QString& folder) const {
    run::writeLines(folder + "/plan", plan());
    const bool isObserved = request.perturbation != languages::Perturbation::Unobserved;
    run::writeLines(folder + "/tables", isObserved ? tablesOf(*this) : QStringList());
    run::writeLines(folder + "/replaced-jars", replacedJarsFor(module, request.source));
    run::writeLines(folder + "/tests-in-focus", request.testsInFocus);
    run::writeLines(folder + "/methods-in-focus", request.methodsInFocus);
    if (request.perturbation == languages::Perturbation::Scrambled) {
        run::writeFile(folder + "/reversed", {});
    }
    if (request.purpose == languages::Purpose::Branches) {
        run::writeFile(folder + "/branches", {});
    }
    run::createFolder(workingFolderOf(*this));
    return commandOf(*this, folder);
}

} // namespace invar::java
