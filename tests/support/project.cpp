#include "tests/support/project.h"

#include "core/git/writer.h"
#include "core/model/tr.h"
#include "core/review/review.h"
#include "core/run/digest.h"
#include "core/run/files.h"
#include "core/run/process.h"

#include <QCoreApplication>
#include <QDirIterator>

namespace invar::testing {

void isolate() {
    static const QTemporaryDir home;
    qputenv("XDG_DATA_HOME", home.filePath("data").toUtf8());
    qputenv("XDG_CACHE_HOME", home.filePath("cache").toUtf8());
    qputenv("GIT_CONFIG_GLOBAL", "/dev/null");
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toUtf8());
    // For the programs that the tests start.
    qputenv("LANGUAGE", "en");
    qputenv("LC_ALL", "C.UTF-8");
    installTranslations("en");
}

Project::Project() {
    git::createRepository(path());
}

void Project::write(const Files& files) const {
    for (const auto& [name, text] : files.asKeyValueRange()) {
        if (text.isEmpty()) {
            QFile::remove(path() + '/' + name);
        } else {
            run::writeFile(path() + '/' + name, text.toUtf8());
        }
    }
}

QString Project::commit(const Files& files, const QString& message) const {
    write(files);
    return git::commitEverything(
        path(), {.author = "Test", .date = QDateTime::currentDateTime(), .message = message});
}

QString Project::git(const QStringList& arguments) const {
    const QStringList identity{"-c", "user.name=Test", "-c", "user.email=test@invar.invalid"};
    const run::Exit exit = run::execute({"git", identity + arguments, path()}, run::Job());
    if (!exit.succeeded()) {
        throw Failure({.cause = "git " + arguments.join(' '), .log = exit.output});
    }
    return exit.output.trimmed();
}

review::Options Project::options(const QString& revision) const {
    return {.folder = path(), .revision = revision, .cacheFolder = scratch("cache")};
}

Report Project::review(const QString& revision) const {
    return analyse(options(revision));
}

QString Project::fingerprint() const {
    return fingerprintOf(path());
}

QString fingerprintOf(const QString& folder) {
    QStringList parts;
    QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
    while (files.hasNext()) {
        const QString file = files.next();
        parts.append(file + run::digestOfBytes(run::readFile(file)));
    }
    parts.sort();
    return run::digestOf(parts);
}

Report analyse(const review::Options& options) {
    run::Job job;
    return review::Review(options).analyse(job);
}

Report reviewOf(const Files& before, const Files& after) {
    const Project project;
    project.commit(plainProject() + before);
    project.commit(after);
    return project.review();
}

Files plainProject(const QString& more) {
    const QString text = R"([java]
sources = "src/main/java"
test_sources = "src/test/java"
resources = "src/main/resources"
test_resources = "src/test/resources"
jars = '%1/jars/*.jar'
)";
    return {{".invar.toml", text.arg(QCoreApplication::applicationDirPath()) + more}};
}

QString testTool(const QString& name) {
    return QDir(QCoreApplication::applicationDirPath() + "/../tools/" + name).canonicalPath();
}

Files inFolder(const QString& folder, const Files& files) {
    Files moved;
    for (const auto& [path, text] : files.asKeyValueRange()) {
        moved.insert(folder + '/' + path, text);
    }
    return moved;
}

QString pom(const QString& dependency, const QString& plugins) {
    const QStringList parts = dependency.split(':');
    return QString(R"(<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>example</groupId><artifactId>app</artifactId><version>1</version>
  <properties>
    <maven.compiler.source>17</maven.compiler.source>
    <maven.compiler.target>17</maven.compiler.target>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>
  <dependencies><dependency>
    <groupId>%1</groupId><artifactId>%2</artifactId><version>%3</version><scope>test</scope>
  </dependency></dependencies>
  <build><plugins>%4</plugins></build>
</project>
)")
        .arg(parts[0], parts[1], parts[2], plugins);
}

Files source(const QString& name, const QString& members) {
    const QString start = "package app; import java.util.*; public class " + name + " {\n";
    return {{"src/main/java/app/" + name + ".java", start + members + "\n}\n"}};
}

Files junit4(const QString& name, const QString& members) {
    const QString start = "package app; import java.util.*; import org.junit.*; "
                          "import static org.junit.Assert.*; public class "
                          + name + " {\n";
    return {{"src/test/java/app/" + name + ".java", start + members + "\n}\n"}};
}

Files operator+(Files files, const Files& more) {
    files.insert(more);
    return files;
}

} // namespace invar::testing
