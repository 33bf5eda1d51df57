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

/// The classes that Surefire's includes and excludes choose, in alphabetical order.
QStringList suiteClasses(const Module& module);

/// Whether one of those classes uses an annotation named Test, of whatever framework.
bool declaresTests(const Module& module);

QString classFileOf(const QString& folder, QString className);

} // namespace invar::java
