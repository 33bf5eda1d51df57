#pragma once

#include <QStringList>

namespace invar::java {

struct Jdk {
    QString home;
    /// Empty if the JDK does not state it.
    QString version;

    static Jdk at(const QString& home);

    QString java() const { return home + "/bin/java"; }
    /// 8 for 1.8.0.
    int feature() const;
};

/// 8 for "1.8", and 21 for "temurin-21.0.2". Zero if there is no number.
int featureOf(const QString& version);

/// The one that JAVA_HOME names, or else the one on the PATH, or else the newest. Throws if there
/// is none.
Jdk defaultJdk();
/// Those of version 8 and later in the usual places, the oldest first.
QList<Jdk> installedJdks();

/// `8, 17, 21`
QString listVersions(const QList<Jdk>& jdks);

} // namespace invar::java
