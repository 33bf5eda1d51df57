#pragma once

#include "core/git/repository.h"
#include "core/review/options.h"

namespace invar::review {

/// Each revision is a range or a commit. Of a range, those on the line of first parents count. The
/// oldest come first, each once. Throws a Failure.
QList<Commit> commitsOf(const git::Repository& repository, const QStringList& revisions);

/// For one review among many. Each tree is recorded once and in full, for both reviews that need
/// it.
Options optionsInHistory(Options options, const QString& revision);

} // namespace invar::review
