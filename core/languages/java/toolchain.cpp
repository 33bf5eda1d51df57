#include "core/languages/java/toolchain.h"

#include "core/model/failure.h"
#include "core/model/folders.h"
#include "core/model/tr.h"
#include "core/run/digest.h"
#include "core/run/files.h"

#include <QDir>

namespace invar::java {

QString probeFile(const QString& name) {
    QString path = folders::installedData() + "/java/" + name;
    if (!QFileInfo::exists(path)) {
        failToolchain(Tr::tr("A part of Invar is missing: %1.").arg(path),
                      Tr::tr("Install or build Invar again."));
    }
    return path;
}

QString probeJar(const QString& part) {
    return probeFile("invar-" + part + ".jar");
}

QString probeDigest() {
    QStringList parts;
    for (const QString& file : {probeJar("agent"), probeJar("launcher"), probeJar("maven"),
                                probeJar("tools"), probeFile("invar.gradle")}) {
        parts.append(run::digestOfBytes(run::readFile(file)));
    }
    return run::digestOf(parts);
}

QStringList shortLivedJvmOptions() {
    // The quick compiler's frames are larger, and javac recurses into every term of an expression.
    return {"-XX:+IgnoreUnrecognizedVMOptions", "-XX:TieredStopAtLevel=1", "-Xss16m",
            "-XX:+UseSerialGC", "-XX:-UsePerfData"};
}

QString withHomeFolder(const QString& path) {
    return path.startsWith("~/") ? QDir::homePath() + path.mid(1) : path;
}

void failToolchain(const QString& cause, const QString& remedy) {
    throw Failure({.stage = "toolchain", .cause = cause, .remedy = remedy});
}

} // namespace invar::java
