#include "core/languages/java/jdk.h"

#include "core/languages/java/toolchain.h"
#include "core/model/tr.h"

#include <QDir>
#include <QProcessEnvironment>
#include <QRegularExpression>
#include <QStandardPaths>

#include <algorithm>

namespace invar::java {
namespace {

constexpr int oldestJdk = 8;

QString jdkRemedy() {
    return Tr::tr("Install one (on Debian: sudo apt install default-jdk-headless), or point "
                  "JAVA_HOME at one.");
}

QString textOrNothing(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

/// The folder may be one in which javac is only a link.
QString homeOfCompiler(const QString& compiler) {
    const QFileInfo file(compiler);
    return file.isExecutable() ? QDir::cleanPath(file.canonicalFilePath() + "/../..") : QString();
}

QStringList possibleHomes() {
    static const QRegularExpression variable(R"(^(JAVA|JDK)_?(\d+_HOME|HOME(_\d+_\w+)?)$)");
    static const QRegularExpression inToolchains("<jdkHome>([^<]+)<");
    const QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    QStringList homes;
    for (const QString& name : environment.keys().filter(variable)) {
        homes.append(environment.value(name));
    }
    homes.append(homeOfCompiler(QStandardPaths::findExecutable("javac")));
    const QString toolchains = textOrNothing(QDir::home().filePath(".m2/toolchains.xml"));
    for (const QRegularExpressionMatch& match : inToolchains.globalMatch(toolchains)) {
        homes.append(match.captured(1).trimmed());
    }
    for (const char* parent : {"/usr/lib/jvm", "/usr/lib64/jvm", "/usr/java", "/opt", "/opt/java",
                               ".sdkman/candidates/java", ".jdks", ".gradle/jdks",
                               ".asdf/installs/java", ".local/share/mise/installs/java"}) {
        const QDir folder(QDir::home().absoluteFilePath(parent));
        for (const QString& name : folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            homes.append(folder.filePath(name));
        }
    }
    homes.removeAll(QString());
    return homes;
}

Jdk namedJdk(const QString& home) {
    if (!QFileInfo(home + "/bin/javac").isExecutable()) {
        failToolchain(Tr::tr("JAVA_HOME is %1, which is no JDK: it lacks bin/javac.").arg(home),
                      jdkRemedy());
    }
    return Jdk::at(home);
}

/// The javac on the PATH may be a version manager's script, which lies in no JDK.
Jdk unnamedJdk() {
    const QString home = homeOfCompiler(QStandardPaths::findExecutable("javac"));
    if (Jdk onPath = Jdk::at(home); !home.isEmpty() && !onPath.home.isEmpty()) {
        return onPath;
    }
    const QList<Jdk> others = installedJdks();
    if (others.isEmpty()) {
        failToolchain(Tr::tr("No JDK was found: javac is not on the PATH."), jdkRemedy());
    }
    return others.last();
}

} // namespace

Jdk Jdk::at(const QString& home) {
    static const QRegularExpression versionLine(R"re(JAVA_VERSION="([^"]+)")re");
    const QString real = homeOfCompiler(home + "/bin/javac");
    // Starting a JVM to ask would take longer than a cached review.
    const QString stated = versionLine.match(textOrNothing(real + "/release")).captured(1);
    const bool isBeforeModules = QFileInfo::exists(real + "/lib/tools.jar");
    return {real, stated.isEmpty() && isBeforeModules ? "1.8" : stated};
}

int Jdk::feature() const {
    return featureOf(version);
}

int featureOf(const QString& version) {
    static const QRegularExpression number(R"((?:^|[^\w.])(?:1[._])?(\d+))");
    return number.match(version).captured(1).toInt();
}

Jdk defaultJdk() {
    const QString named = qEnvironmentVariable("JAVA_HOME");
    Jdk jdk = named.isEmpty() ? unnamedJdk() : namedJdk(named);
    if (!jdk.version.isEmpty() && jdk.feature() < oldestJdk) {
        failToolchain(Tr::tr("The JDK at %1 is version %2, and Invar needs a JDK %3 or later.")
                          .arg(jdk.home, jdk.version, QString::number(oldestJdk)),
                      jdkRemedy());
    }
    return jdk;
}

QList<Jdk> installedJdks() {
    QList<Jdk> jdks;
    for (const QString& home : possibleHomes()) {
        const Jdk jdk = Jdk::at(home);
        if (!jdk.home.isEmpty() && jdk.feature() >= oldestJdk
            && std::ranges::count(jdks, jdk.home, &Jdk::home) == 0) {
            jdks.append(jdk);
        }
    }
    std::ranges::stable_sort(jdks, {}, &Jdk::feature);
    return jdks;
}

QString listVersions(const QList<Jdk>& jdks) {
    QStringList versions;
    for (const Jdk& jdk : jdks) {
        versions.append(QString::number(jdk.feature()));
    }
    versions.removeDuplicates();
    return versions.join(", ");
}

} // namespace invar::java
