#pragma once

#include "core/model/side.h"

#include <QMap>

namespace invar {

/// In rising order of severity: a test that runs twice under one id keeps the worse outcome.
enum class Outcome { Skipped, Passed, Failed, Incompatible, Timeout, Crashed };

template <>
struct EnumNames<Outcome> {
    static constexpr std::array names{"skipped",      "passed",  "failed",
                                      "incompatible", "timeout", "crashed"};
};

/// Whether the test's calls were recorded from its beginning to its end.
constexpr bool ranToItsEnd(Outcome outcome) {
    return outcome == Outcome::Passed || outcome == Outcome::Failed;
}

constexpr bool isBad(Outcome outcome) {
    return outcome == Outcome::Failed || outcome == Outcome::Timeout || outcome == Outcome::Crashed;
}

/// The commit that a test's code comes from.
enum class TestVersion { Both, Old, New };

template <>
struct EnumNames<TestVersion> {
    static constexpr std::array names{"both", "old", "new"};
};

constexpr TestVersion versionOf(Side side) {
    return side == Side::Old ? TestVersion::Old : TestVersion::New;
}

struct Test {
    QString id;
    TestVersion version = TestVersion::Both;
    /// On each source.
    Sided<Outcome> outcome;
    Sided<QString> failure;
    /// The id of the method that holds the test's code, if it is known.
    QString method;
    /// What runs it in a shell, at the top of the repository.
    QString command;
    /// By file, the changed lines of the new source that it runs.
    QMap<QString, QList<int>> changedLines;
};

} // namespace invar
