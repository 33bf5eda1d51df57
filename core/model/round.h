#pragma once

#include "core/model/finding.h"
#include "core/model/source_file.h"

#include <QDateTime>

namespace invar {

/// What has changed since the user reviewed an earlier version of the same work.
struct Round {
    /// The new commit of that review. Git may no longer have it.
    QString earlierHead;
    QDateTime earlierTime;
    /// Their old side is the earlier version, put on today's base.
    QList<SourceFile> files;
    /// Where the earlier version clashes with today's base, whose lines may so show as changes.
    QStringList conflicts;
    /// Both analyses were complete.
    bool comparesFindings = false;
    /// The earlier findings that are gone, without their witnesses.
    QList<Finding> fixed;
};

} // namespace invar
