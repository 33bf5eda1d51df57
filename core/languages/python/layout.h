#pragma once

#include "core/languages/language.h"

#include <QJsonArray>

namespace invar::python {

/// Whether the path lies in a folder of tests.
bool isInTestFolder(const QString& path);
/// By its name, as pytest and unittest find one by default.
bool isNamedLikeTests(const QString& path);

languages::ProjectChoice findProject(const languages::Tree& tree, const QStringList& changed);

/// Which of a project's files are modules, under what names, and from which folders they are
/// imported. All paths are within the repository.
class Layout {
public:
    Layout(const languages::Tree& tree, QString project);

    /// Source and tests, without the scripts that build the project.
    const QStringList& files() const { return m_files; }
    /// In the order of `sys.path`.
    const QStringList& roots() const { return m_roots; }
    /// Unique.
    QString moduleOf(const QString& path) const { return m_modules.value(path); }
    bool isTest(const QString& path) const;
    QString withinProject(const QString& path) const;

private:
    void findRoots(const QStringList& configured);
    void nameModules();

    QString m_project;
    QStringList m_files;
    QStringList m_roots;
    QHash<QString, QString> m_modules;
};

} // namespace invar::python
