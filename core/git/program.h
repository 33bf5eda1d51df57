#pragma once

#include <QMap>
#include <QStringList>

namespace invar::git {

/// Runs the git program, for what libgit2 cannot do. Returns what it printed, or throws a Failure.
QByteArray runGit(const QString& folder, const QStringList& arguments, const QByteArray& input = {},
                  const QMap<QString, QString>& environment = {});

} // namespace invar::git
