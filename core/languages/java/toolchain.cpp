#include "core/languages/java/toolchain.h"

#include "core/run/digest.h"
#include "core/run/files.h"

#include <QDir>

namespace invar::java {

QString probeFile(const QString& name) {
    return languages::installedFile("java/" + name);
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

} // namespace invar::java
