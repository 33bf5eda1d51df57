#pragma once

#include "core/model/warning.h"

namespace invar::review {

/// Where an analyser ran.
struct AnalysedTree {
    QString root;
    /// The commit's files. A path that is relative to some other folder is matched by its end.
    QStringList files;
};

/// The results of a SARIF 2.1 log, without those that pass, are suppressed, or lie in files that
/// the commit lacks. Throws a Failure that names the file.
QList<Warning> readSarif(const QByteArray& content, const QString& fileName,
                         const AnalysedTree& tree);

} // namespace invar::review
