#pragma once

#include "core/languages/python/interpreter.h"

namespace invar::python {

/// As package indexes compare names: in lower case, and with one hyphen between words.
QString normalName(const QString& name);

/// A distribution that is installed.
struct Package {
    /// Normal.
    QString name;
    QString version;
    /// Its folder of metadata.
    QString folder;

    /// The folders and files that are imported from it.
    QStringList topLevelPaths() const;
};

/// Runs nothing. Where a name is installed twice, the one that is imported comes first.
QList<Package> packagesOf(const Interpreter& interpreter);
bool hasPackage(const QList<Package>& packages, const QString& name);

} // namespace invar::python
