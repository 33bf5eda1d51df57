#pragma once

#include "core/languages/trial.h"
#include "core/trace/value.h"

#include <QMap>

namespace invar::languages {

/// What documentation often rules out for an argument.
enum class Oddity : std::uint8_t { Null, Negative, Zero, Empty };

/// By the names of the parameters.
using Oddities = QMap<QString, Oddity>;

std::optional<Oddity> oddityOf(const Term& argument);
std::optional<Oddity> oddityOf(const trace::Value& argument);

} // namespace invar::languages

template <>
struct invar::EnumNames<invar::languages::Oddity> {
    static constexpr std::array names{"null", "negative", "zero", "empty"};
};
