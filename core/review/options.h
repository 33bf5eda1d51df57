#pragma once

#include <QStringList>

namespace invar::review {

struct Options {
    static constexpr int defaultTestTimeout = 120;

    QString folder = ".";
    QString revision = "HEAD";
    /// Review uncommitted work against HEAD, and ignore the revision.
    bool workTree = false;
    /// Empty for the user's own.
    QString cacheFolder;
    bool offline = false;
    int testTimeoutSeconds = defaultTestTimeout;
    /// A regular expression. Methods whose id it matches are reviewed as if they had changed.
    QString methodPattern;
    /// The ids of more methods to analyse.
    QStringList alsoAnalyse;
    bool commonTestsOnly = false;
};

} // namespace invar::review
