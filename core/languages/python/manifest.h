#pragma once

#include "core/languages/language.h"

namespace invar::python {

/// A package that the project or its tests ask for.
struct Requirement {
    /// Normal.
    QString name;
    /// As pip takes it: `attrs>=23; python_version < "3.11"`.
    QString text;

    /// `>=23`. Empty for any version.
    QString versions() const;
    bool isConditional() const { return text.contains(';'); }
};

/// What a project's packaging files, requirements and lock files say. Nothing is run to find out,
/// and a file that cannot be read says nothing.
struct Manifest {
    QString name;
    QString version;
    /// The module that the build writes the version into, within the project.
    QString versionFile;
    QList<Requirement> requirements;
    /// By normal name, the versions in a lock file.
    QMap<QString, QStringList> locked;

    static Manifest of(const languages::Tree& tree, const QString& project);
    static bool isRead(const QString& path);
};

} // namespace invar::python
