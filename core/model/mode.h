#pragma once

#include "core/model/test.h"

namespace invar {

/// Which source and which tests stand on each side of a comparison.
enum class Mode { Commit, Source, TestsOnOld, TestsOnNew };

template <>
struct EnumNames<Mode> {
    static constexpr std::array names{"commit", "source", "tests-on-old", "tests-on-new"};
};

inline constexpr std::array allModes{Mode::Commit, Mode::Source, Mode::TestsOnOld,
                                     Mode::TestsOnNew};

template <typename T>
using PerMode = PerEnum<Mode, T>;

constexpr Side sourceOf(Mode mode, Side side) {
    if (mode == Mode::TestsOnOld) {
        return Side::Old;
    }
    return mode == Mode::TestsOnNew ? Side::New : side;
}

constexpr bool takesPart(TestVersion version, Mode mode, Side side) {
    return mode == Mode::Source || version == TestVersion::Both || version == versionOf(side);
}

} // namespace invar
