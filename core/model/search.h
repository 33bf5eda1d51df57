#pragma once

#include "core/model/enums.h"

#include <QStringList>

namespace invar {

/// What generated calls showed of one changed method.
struct Search {
    enum class Result { NotTried, NotReached, NothingFound, Found };

    Result result = Result::NotTried;
    /// The inputs that were tried on its class or function.
    int runs = 0;
    /// Those that ran one of its changed lines, and were fit for it.
    int reachingRuns = 0;
    /// The changed lines of the new source that none of those ran.
    QList<int> missedLines;
    /// Why nothing was tried.
    QString obstacle;
};

/// Generated calls that show a finding.
struct Example {
    /// As source code, one to a line. The last one shows it.
    QStringList calls;
    /// A sentence.
    QString outcome;
    /// Of the last call, in calls from the edit.
    int distance = 0;
    /// Some of its values are invented, and may be ones that the code never meets.
    bool restsOnStandIns = false;
};

/// A test with the examples of one finding.
struct Reproducer {
    /// Within a folder of tests.
    QString path;
    QString text;
};

template <>
struct EnumNames<Search::Result> {
    static constexpr std::array names{"not-tried", "not-reached", "nothing-found", "found"};
};

} // namespace invar
