#pragma once

#include "core/model/selection.h"

namespace invar::suite {

enum class Runner : std::uint8_t { Maven, Gradle, Pytest };

/// The arguments that make it run the chosen tests. None has a space in it. Maven and Gradle then
/// run all invocations of a chosen method.
QStringList filterFor(Runner runner, const Subset& tests);

/// Those that can run some of the tests.
QList<Runner> runnersOf(const Subset& tests);

} // namespace invar::suite

template <>
struct invar::EnumNames<invar::suite::Runner> {
    static constexpr std::array names{"maven", "gradle", "pytest"};
};
