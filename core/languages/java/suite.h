#pragma once

#include "core/languages/java/module.h"

namespace invar::java {

/// A class that the launcher runs. As text, it is the unit of a TestName.
struct Unit {
    QString module;
    QString className;

    QString toText() const;
    static Unit parse(const QString& text);
};

/// The classes that the build's includes and excludes choose, in alphabetical order.
QStringList suiteClasses(const Module& module);

/// Whether one of those classes uses an annotation named Test, of whatever framework.
bool declaresTests(const Module& module);

/// A regular expression for the ids of the tests that match any of the patterns, which may name a
/// package, a class with or without its package, or a method, with `*` for anything.
QString testIdsMatching(const QStringList& patterns);

/// The file in the first of the folders that has the class, or an empty string.
QString findClassFile(const QStringList& folders, QString className);

} // namespace invar::java
