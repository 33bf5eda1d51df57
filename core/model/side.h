#pragma once

#include "core/model/enums.h"

namespace invar {

/// One of the two commits, or the left and right side of a mode.
enum class Side { Old, New };

template <>
struct EnumNames<Side> {
    static constexpr std::array names{"old", "new"};
};

inline constexpr std::array allSides{Side::Old, Side::New};

constexpr Side opposite(Side side) {
    return side == Side::Old ? Side::New : Side::Old;
}

template <typename T>
using Sided = PerEnum<Side, T>;

} // namespace invar
