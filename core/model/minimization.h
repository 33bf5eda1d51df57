#pragma once

#include "core/model/selection.h"

#include <optional>

namespace invar {

/// What a smaller suite should have little or much of.
struct Preference {
    enum class Kind : std::uint8_t { Tests, Time, Failures, Least, Most };

    Kind kind = Kind::Tests;
    /// For the last two kinds, one of the user's figures.
    QString column;
    /// Either all preferences have one, or they count in their order.
    std::optional<double> weight;

    QString name() const;
};

template <>
struct EnumNames<Preference::Kind> {
    static constexpr std::array names{"tests", "time", "failures", "least", "most"};
};

inline QString Preference::name() const {
    return column.isEmpty() ? nameOf(kind) : nameOf(kind) + ':' + column;
}

struct Criteria {
    static constexpr std::chrono::seconds defaultSolverTime{30};

    bool keepsStatements = true;
    bool keepsBranches = false;
    bool keepsInvariants = false;
    std::optional<std::chrono::milliseconds> timeBudget;
    /// Among the suites that they rate alike, the one with the fewest tests wins.
    QList<Preference> preferences;
    /// The path of a CSV file.
    QString figures;
    std::chrono::seconds solverTime = defaultSolverTime;
};

struct Minimization : Subset {
    /// The sum of a preference's figures. Times are in seconds.
    struct Sum {
        QString name;
        double kept = 0;
        double all = 0;
    };

    bool isOptimal = false;
    /// By what share the best suite may be better, in the first aim that was not proved.
    double gap = 0;
    /// If the test that covers the most were taken each time.
    qsizetype greedySize = 0;
    /// Those that it keeps.
    qsizetype lines = 0;
    qsizetype invariants = 0;
    QList<Sum> sums;
    std::chrono::milliseconds solving{};
};

} // namespace invar
