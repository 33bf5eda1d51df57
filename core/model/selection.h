#pragma once

#include "core/model/enums.h"

#include <QStringList>

#include <chrono>

namespace invar {

/// Why a test is selected.
struct Reason {
    enum class Kind : std::uint8_t { NewTest, Code, Dispatch, Dependency, File, Doubt };

    Kind kind = Kind::Doubt;
    QString text;
};

template <>
struct EnumNames<Reason::Kind> {
    static constexpr std::array names{"new-test",   "code", "dispatch",
                                      "dependency", "file", "doubt"};
};

struct ChosenTest {
    QString id;
    /// What is launched to run it.
    QString unit;
    /// Zero if it has not run.
    std::chrono::microseconds duration{};
    /// Empty in a minimised suite.
    Reason reason;
};

/// Some of a commit's tests.
struct Subset {
    /// Sorted by id.
    QList<ChosenTest> chosen;
    QList<ChosenTest> leftOut;
    QStringList limits;

    qsizetype total() const { return chosen.size() + leftOut.size(); }
};

/// The tests that a change can affect.
struct TestSelection : Subset {
    /// How many it would be if every test counted that uses a changed class or module.
    qsizetype classLevel = 0;
};

} // namespace invar
