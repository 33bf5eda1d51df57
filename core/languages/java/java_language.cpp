#include "core/languages/java/java_language.h"

#include "core/languages/java/maven.h"
#include "core/languages/java/suite.h"
#include "core/languages/java/test_runner.h"
#include "core/languages/java/toolchain.h"
#include "core/languages/java/tools.h"
#include "core/model/failure.h"
#include "core/model/tr.h"
#include "core/run/digest.h"
#include "core/run/files.h"
#include "core/run/process.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace invar::java {
namespace {

using languages::Diagnosis;

QString probeDigest() {
    QStringList parts;
    for (const char* part : {"agent", "launcher", "maven", "tools"}) {
        parts.append(run::digestOfBytes(run::readFile(probeJar(part))));
    }
    return run::digestOf(parts);
}

Diagnosis examine(const QString& subject, const std::function<QString()>& find) {
    try {
        return {subject, find()};
    } catch (const Failure& failure) {
        return {subject, failure.problem().cause, failure.problem().remedy};
    }
}

QString describeJdk() {
    const Jdk jdk = findJdk();
    return Tr::tr("%1 at %2").arg(jdk.version, jdk.home);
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

bool JavaLanguage::isBuildFile(const QString& path) const {
    return QFileInfo(path).fileName() == "pom.xml";
}

QStringList JavaLanguage::placesOfTestResource(const QString& path) const {
    static const QRegularExpression inTestFolder(R"((^|/)src/test/((resources|java)/)?(.*))");
    const QRegularExpressionMatch match = inTestFolder.match(path);
    if (isSource(path) || !match.hasMatch()) {
        return {};
    }
    return {'/' + path, "/test-classes/" + match.captured(4)};
}

languages::ProjectChoice JavaLanguage::chooseProject(const QStringList& files,
                                                     const QStringList& changed) const {
    return chooseMavenProject(files, changed);
}

QString JavaLanguage::toolchainDigest() const {
    const Jdk jdk = findJdk();
    return run::digestOf({jdk.home, jdk.version, findMaven(), probeDigest()});
}

void JavaLanguage::build(const languages::Workspace& workspace, bool offline, run::Job& job) const {
    buildWithMaven(workspace, offline, job);
    outlineModules(workspace, job);
}

languages::Unbuilt JavaLanguage::unbuiltParts(const languages::Workspace& workspace) const {
    return unbuiltModules(workspace);
}

QString JavaLanguage::dependencyDigest(const languages::Workspace& workspace) const {
    QStringList parts;
    for (const Module& module : readModules(workspace)) {
        for (const QString& library : module.libraries) {
            if (const QFileInfo file(library); !library.startsWith(workspace.clone())) {
                parts << library << QString::number(file.size())
                      << QString::number(file.lastModified().toSecsSinceEpoch());
            }
        }
    }
    return run::digestOf(parts);
}

void JavaLanguage::adaptTests(const languages::Adaptation& adaptation, const QString& folder,
                              run::Job& job) const {
    compileAdaptedTests(adaptation, folder, job);
}

trace::RunResult JavaLanguage::runTests(const languages::RunRequest& request,
                                        const QString& scratch, run::Job& job) const {
    return runJavaTests(request, scratch, job);
}

QString JavaLanguage::commandToRun(const languages::Workspace& workspace,
                                   const trace::TestName& test) const {
    static const QRegularExpression invocation(R"([[(].*$)");
    QStringList words{"mvn", "test", "-Dtest=" + QString(test.id).replace(invocation, "*")};
    if (!workspace.project.isEmpty()) {
        words << "-f" << workspace.project + "/pom.xml";
    }
    const QString module =
        QDir('/' + workspace.project)
            .relativeFilePath(QDir::cleanPath('/' + Unit::parse(test.unit).module));
    if (module != ".") {
        words << "-pl" << module << "-am" << "-Dsurefire.failIfNoSpecifiedTests=false";
    }
    return run::shellLine(words);
}

QList<Diagnosis> JavaLanguage::diagnose(const QStringList& files) const {
    QList<Diagnosis> lines{
        examine(Tr::tr("JDK"), describeJdk), examine(Tr::tr("Maven"), findMaven),
        examine(Tr::tr("Java probe"), [] { return QFileInfo(probeJar("agent")).path(); })};
    for (Diagnosis& tool : lines) {
        tool.isEssential = true;
    }
    if (std::ranges::any_of(files, [&](const QString& file) { return isSource(file); })) {
        lines.append(examine(Tr::tr("Project"), [&] {
            const QString folder = chooseMavenProject(files, {}).folder;
            return folder.isEmpty() ? QString("pom.xml") : folder + "/pom.xml";
        }));
        lines.append(examineTests(files));
    }
    return lines;
}

} // namespace invar::java
