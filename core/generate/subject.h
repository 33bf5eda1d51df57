#pragma once

#include "core/compare/correspondence.h"
#include "core/languages/language.h"
#include "core/model/source_file.h"

namespace invar::generate {

/// All that the searches of one review share.
struct Setting {
    const languages::Language& language;
    Sided<languages::Workspace> workspaces;
    const compare::Correspondence& methods;
    const QList<SourceFile>& files;
    /// For each subject.
    std::chrono::milliseconds budget;
    quint64 seed = 0;
};

/// What one search is about: a class, or in a dynamic language a function.
struct Subject {
    /// Those that are under review.
    std::vector<compare::MethodId> methods;
    /// Only the new commit has it.
    bool isAdded = false;
    /// The methods that lead to those, by id, each with its distance in calls.
    QMap<QString, int> entries;
    /// The ids of helpers whose callers were all edited, and may make up for what changed in them.
    QStringList hidden;
    /// By method and side, the lines with code that the commit changed.
    std::map<compare::MethodId, Sided<QList<int>>> changedLines;

    /// What an executor is told of it.
    QJsonObject toJson(const Setting& setting, Side side) const;
    /// Of its methods.
    QStringList ids(const Setting& setting) const;
    /// Of one of its methods.
    const compare::MethodOutline& outline(const Setting& setting, Side side) const;
    /// The innermost of its methods that has the line, or noMethod.
    compare::MethodId methodAt(const Setting& setting, Side side, int line) const;
};

std::vector<Subject> findSubjects(const Setting& setting,
                                  const std::function<bool(const compare::MethodPair&)>& isWanted);
/// For calls that are not compared with the old side. The methods are of one class.
Subject subjectOnNewSide(const Setting& setting, std::vector<compare::MethodId> methods);

} // namespace invar::generate
