#pragma once

#include "core/model/report.h"

/// What the user saw of each version of a piece of work. It is kept with the notes, and needs no
/// git object. Each function throws a Failure if it cannot be done.
namespace invar::review::rounds {

struct Snapshot {
    QString head;
    QDateTime time;
    bool isComplete = false;
    QList<SourceFile> changedFiles;
    /// Without their witnesses, each with its identity.
    QList<std::pair<QString, Finding>> findings;
};

/// What tells a finding from the others of its review, and stays when lines move.
QString identityOf(const Finding& finding, const Report& report);

/// A version that is known already is kept again only once its analysis is complete.
void keep(const Report& report);

/// The latest round before this one, or the one whose commit begins as given.
std::optional<Snapshot> earlierThan(const Report& report, const QString& head);

} // namespace invar::review::rounds
