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

} // namespace invar::java
