#pragma once

#include <QStringList>

#include <chrono>
#include <optional>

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
    /// Where tests use an environment that the user keeps, build one for each commit instead.
    bool ownEnvironments = false;
    int testTimeoutSeconds = defaultTestTimeout;
    /// A regular expression. Methods whose id it matches are reviewed as if they had changed.
    QString methodPattern;
    /// The ids of more methods to analyse.
    QStringList alsoAnalyse;
    bool commonTestsOnly = false;
    /// The beginning of the id of the earlier round's commit. Empty for the latest round.
    QString since;
    /// It becomes the earlier round of the next version of the work.
    bool isRemembered = true;
    /// The review then ends with the tests that it has.
    std::optional<std::chrono::seconds> budget;
    /// Suites that have run so long, and will take three times that again, get early results.
    std::chrono::seconds patience{10};
};

} // namespace invar::review
