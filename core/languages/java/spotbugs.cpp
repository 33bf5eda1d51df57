#include "core/languages/java/spotbugs.h"

#include "core/languages/java/build_tool.h"
#include "core/languages/java/jdk.h"
#include "core/languages/java/module.h"
#include "core/languages/support.h"
#include "core/model/tr.h"
#include "core/run/disk.h"
#include "core/run/files.h"

#include <QDir>
#include <QDirIterator>

namespace invar::java {
namespace {

constexpr QLatin1String spotBugsVersion("4.9.8");
constexpr int leastJavaOfSpotBugs = 11;

constexpr QLatin1String spotBugsPom(R"(<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>invar</groupId>
  <artifactId>analyser</artifactId>
  <version>1</version>
  <dependencies>
    <dependency>
      <groupId>com.github.spotbugs</groupId>
      <artifactId>spotbugs</artifactId>
      <version>%1</version>
    </dependency>
  </dependencies>
</project>
)");

Jdk jdkForSpotBugs(const languages::Workspace& workspace) {
    for (const Jdk& jdk : QList{Jdk::at(workspace.toolchain)} + installedJdks()) {
        if (jdk.feature() >= leastJavaOfSpotBugs) {
            return jdk;
        }
    }
    throw Failure(
        {.stage = "analyser",
         .cause = Tr::tr("SpotBugs needs a JDK of version %1 or later.").arg(leastJavaOfSpotBugs),
         .remedy = Tr::tr("Install one beside the project's own.")});
}

/// A project whose only Maven is its wrapper lends that.
void copyWrapper(const QString& from, const QString& to) {
    if (QFile::exists(from + "/.mvn/wrapper") && QFile::copy(from + "/mvnw", to + "/mvnw")) {
        run::createFolder(to + "/.mvn");
        run::copyFolder(from + "/.mvn/wrapper", to + "/.mvn/wrapper",
                        [](const QString&) { return false; });
    }
}

/// Builds an empty project that depends on it.
QStringList resolveSpotBugs(const languages::Workspace& project, const QString& scratch,
                            bool offline, run::Job& job) {
    const languages::Workspace empty{
        .folder = scratch,
        .configuration = {.environment = project.configuration.environment},
        .toolchain = project.toolchain};
    run::writeFile(empty.clone() + "/pom.xml", spotBugsPom.arg(spotBugsVersion).toUtf8());
    copyWrapper(project.projectFolder(), empty.clone());
    try {
        maven().build(empty, offline, job);
        return readModules(empty).value(0).libraries;
    } catch (const Failure& failure) {
        const QString artifact = "com.github.spotbugs:spotbugs:" + spotBugsVersion;
        throw Failure(
            {.stage = "analyser",
             .cause =
                 Tr::tr("SpotBugs could not be had through Maven. %1").arg(failure.problem().cause),
             .remedy = Tr::tr("With Maven installed and a network, “invar prepare --also warnings” "
                              "fetches %1.")
                           .arg(artifact),
             .log = failure.problem().log});
    }
}

void checkModules(const Jdk& jdk, const QStringList& jars, const languages::Workspace& workspace,
                  const QString& folder, run::Job& job) {
    QStringList classes;
    QStringList libraries;
    QStringList sources;
    for (const Module& module : readModules(workspace)) {
        if (QDirIterator(module.classes, {"*.class"}, QDir::Files, QDirIterator::Subdirectories)
                .hasNext()) {
            classes.append(module.classes);
            libraries += module.libraries;
            sources += module.sources;
        }
    }
    libraries.removeDuplicates();
    run::writeLines(folder + "/libraries", libraries);
    QStringList arguments{"-XX:+UseParallelGC",
                          "-XX:TieredStopAtLevel=1",
                          "-Duser.language=en",
                          "-Dfile.encoding=UTF-8",
                          "-cp",
                          jars.join(':')};
    arguments << "edu.umd.cs.findbugs.FindBugs2" << "-sarif" << "-output"
              << folder + "/spotbugs.sarif";
    arguments << "-auxclasspathFromFile" << folder + "/libraries" << "-sourcepath"
              << sources.join(':');
    const run::Exit exit = classes.isEmpty()
                               ? run::Exit{0}
                               : run::execute({jdk.java(), arguments + classes, folder}, job);
    if (!exit.succeeded()) {
        languages::failAnalyser(
            "SpotBugs", exit,
            Tr::tr("A command under [analysers.SpotBugs] in .invar.toml can take its place."));
    }
}

} // namespace

languages::Analyser findSpotBugs(const languages::Workspace& workspace, const QString& scratch,
                                 bool offline, run::Job& job) {
    const Jdk jdk = jdkForSpotBugs(workspace);
    return {spotBugsVersion + ' ' + jdk.home,
            std::bind_front(checkModules, jdk, resolveSpotBugs(workspace, scratch, offline, job))};
}

} // namespace invar::java
