#pragma once

#include "core/languages/language.h"

#include <QJsonObject>

namespace invar::python {

/// What a Python says of itself.
struct Interpreter {
    QString executable;
    QString version;
    /// Of the environment, and of the installation that it was made from.
    QStringList prefixes;
    /// The folders that it imports from.
    QStringList path;

    /// Runs it. Throws a Failure if it does not start, or is too old.
    static Interpreter at(const QString& program, const QString& folder);
    static Interpreter fromJson(const QJsonObject& json);
    QJsonObject toJson() const;

    /// What activating its environment would set.
    QMap<QString, QString> variables() const;
    /// What a user types to install packages for it.
    QString commandToInstall(const QStringList& requirements) const;
};

struct InterpreterChoice {
    QString program;
    /// For people: why this one.
    QString reason;
    /// The repository holds or names it, so it is code that needs trust.
    bool isOfRepository = false;
};

/// Runs nothing. Throws a Failure if there is none.
InterpreterChoice chooseInterpreter(const languages::Tree& tree, const QString& project);
/// A version manager's shim stands for whichever Python it leads to now.
QString behindShim(const QString& program, const QString& folder);

} // namespace invar::python
