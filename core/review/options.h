#pragma once

#include <QStringList>

#include <chrono>
#include <optional>

namespace invar::review {

/// Which changes get generated calls.
struct Generation {
    static constexpr std::chrono::seconds defaultBudget{10};

    bool isForAll = false;
    /// Otherwise the ids of the methods whose class, or function, does.
    QStringList methods;
    /// For each class or function.
    std::chrono::seconds budget = defaultBudget;
    int seed = 1;
    /// Invariants are checked against the generated calls too.
    bool isEvidence = false;
    /// The user agrees that they run where the sandbox does not work.
    bool mayRunUnconfined = false;

    bool isWanted() const { return isForAll || !methods.isEmpty(); }
    /// Stands for all but the choice of methods.
    QString key() const {
        return QString("%1 %2 %3 %4")
            .arg(budget.count())
            .arg(seed)
            .arg(isEvidence)
            .arg(mayRunUnconfined);
    }
};

/// Whose invariants are to be proved.
struct Proving {
    static constexpr std::chrono::seconds defaultQueryTime{10};

    /// Those of all changed methods.
    bool isForAll = false;
    QStringList methods;
    std::chrono::milliseconds timeForQuery = defaultQueryTime;

    bool isWanted() const { return isForAll || !methods.isEmpty(); }
};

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
    /// Also those that the change cannot reach, and whose run on the old side is in the cache.
    bool runsAllTests = false;
    /// Inference is split into so many parts, which other processes may leave in the cache.
    int shares = 1;
    /// The beginning of the id of the earlier round's commit. Empty for the latest round.
    QString since;
    /// It becomes the earlier round of the next version of the work.
    bool isRemembered = true;
    /// The review then ends with the tests that it has.
    std::optional<std::chrono::seconds> budget;
    /// Suites that have run so long, and will take three times that again, get early results.
    std::chrono::seconds patience{10};
    /// For less, selecting tests takes longer than running them.
    std::chrono::milliseconds leastSaving{3000};
    /// Static analysers run on both sides.
    bool comparesWarnings = false;
    Generation generation;
    Proving proving;
};

} // namespace invar::review
