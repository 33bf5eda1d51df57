#include "core/languages/java/toolchain.h"

#include "core/model/failure.h"
#include "core/model/folders.h"
#include "core/model/tr.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QVersionNumber>

namespace invar::java {
namespace {

/// The probe's tools are compiled for it.
constexpr int oldestJdk = 11;

[[noreturn]] void failToolchain(const QString& cause, const QString& remedy) {
    throw Failure({.stage = "toolchain", .cause = cause, .remedy = remedy});
}

QString jdkRemedy() {
    return Tr::tr("Install one (on Debian: sudo apt install default-jdk-headless), or point "
                  "JAVA_HOME at one.");
}

QString jdkHome() {
    const QString named = qEnvironmentVariable("JAVA_HOME");
    if (!named.isEmpty()) {
        if (!QFileInfo(named + "/bin/javac").isExecutable()) {
            failToolchain(
                Tr::tr("JAVA_HOME is %1, which is no JDK: it lacks bin/javac.").arg(named),
                jdkRemedy());
        }
        return QDir(named).canonicalPath();
    }
    const QString compiler = QStandardPaths::findExecutable("javac");
    if (compiler.isEmpty()) {
        failToolchain(Tr::tr("No JDK was found: javac is not on the PATH."), jdkRemedy());
    }
    return QDir::cleanPath(QFileInfo(compiler).canonicalFilePath() + "/../..");
}

/// From the release file, since starting a JVM to ask would take longer than a cached review.
QString jdkVersion(const QString& home) {
    static const QRegularExpression versionLine(R"re(JAVA_VERSION="([^"]+)")re");
    QFile release(home + "/release");
    return release.open(QIODevice::ReadOnly)
               ? versionLine.match(QString::fromUtf8(release.readAll())).captured(1)
               : QString();
}

} // namespace

Jdk findJdk() {
    const QString home = jdkHome();
    const QString version = jdkVersion(home);
    if (!version.isEmpty() && QVersionNumber::fromString(version).majorVersion() < oldestJdk) {
        failToolchain(Tr::tr("The JDK at %1 is version %2, and Invar needs a JDK %3 or later.")
                          .arg(home, version, QString::number(oldestJdk)),
                      jdkRemedy());
    }
    return {home, version};
}

QString findMaven() {
    QString maven = QStandardPaths::findExecutable("mvn");
    if (maven.isEmpty()) {
        failToolchain(Tr::tr("Maven was not found: mvn is not on the PATH."),
                      Tr::tr("Install it (on Debian: sudo apt install maven)."));
    }
    return maven;
}

QString probeJar(const QString& part) {
    QString jar = folders::installedData() + "/java/invar-" + part + ".jar";
    if (!QFileInfo::exists(jar)) {
        failToolchain(Tr::tr("A part of Invar is missing: %1.").arg(jar),
                      Tr::tr("Build Invar again, with packaging/quickstart build."));
    }
    return jar;
}

QStringList shortLivedJvmOptions() {
    return {"-XX:+IgnoreUnrecognizedVMOptions", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC",
            "-XX:-UsePerfData"};
}

} // namespace invar::java
