#pragma once

#include "core/languages/language.h"

/// What the implementations of Language share.
namespace invar::languages {

/// The folder of each file, each once.
QStringList foldersOf(const QStringList& files);
qsizetype countWithin(const QString& folder, const QStringList& files);
/// Of the folders that lie in no other, the one with the most changed files.
ProjectChoice chooseAmong(const QStringList& folders, const QStringList& files,
                          const QStringList& changed);

/// Spells out a leading tilde.
QString withHomeFolder(const QString& path);
[[noreturn]] void failToolchain(const QString& cause, const QString& remedy);
/// A part of a probe, by its path in Invar's own data. Throws if it is missing.
QString installedFile(const QString& name);

/// What `find` says, or the Failure that it throws.
Diagnosis examine(const QString& subject, const std::function<QString()>& find);
Diagnosis essential(Diagnosis line);

/// Throws a Failure with the end of its output.
[[noreturn]] void failAnalyser(const QString& name, const run::Exit& exit, const QString& remedy);

/// Runs the set-up command of the configuration, if there is one.
void runSetUp(const Workspace& workspace, const QMap<QString, QString>& environment, bool offline,
              run::Job& job);

} // namespace invar::languages
