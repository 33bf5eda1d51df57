#pragma once

#include <QStringList>

namespace invar::checks::documentation {

/// A place where documentation says that an exception is thrown.
struct Clause {
    /// Its simple name.
    QString exception;
    /// With the name.
    QString text;
};

struct ParameterText {
    QString name;
    QString text;
};

/// A Javadoc comment, or a docstring in the style of Google, NumPy or Sphinx, without its markup.
struct Comment {
    /// From tags and sections, and then from sentences such as "Raises KeyError if…".
    QList<Clause> clauses;
    QList<ParameterText> parameters;
    /// Of all the rest.
    QStringList sentences;

    static Comment parse(const QString& text);
};

/// The names of exceptions in a sentence, but for those that it says are not thrown.
QStringList exceptionsNamedIn(const QString& sentence);

/// `IOException` for `java.io.IOException`, and `Bad` for `a.Parser$Bad`.
QString simpleName(const QString& type);

} // namespace invar::checks::documentation
