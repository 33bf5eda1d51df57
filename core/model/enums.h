#pragma once

#include <QString>

#include <array>
#include <cstddef>

namespace invar {

/// Specialise with `static constexpr std::array names`, in the order of the enumerators.
template <typename Enum>
struct EnumNames;

/// The name in JSON and on the command line. It is never translated.
template <typename Enum>
QString nameOf(Enum value) {
    return QString::fromLatin1(EnumNames<Enum>::names.at(static_cast<std::size_t>(value)));
}

/// An unknown name gives the first enumerator.
template <typename Enum>
Enum enumNamed(const QString& name) {
    const auto& names = EnumNames<Enum>::names;
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (name == QLatin1String(names[i])) {
            return static_cast<Enum>(i);
        }
    }
    return Enum{};
}

/// One value for each enumerator.
template <typename Enum, typename T>
struct PerEnum {
    std::array<T, EnumNames<Enum>::names.size()> values{};

    T& operator[](Enum key) { return values[static_cast<std::size_t>(key)]; }
    const T& operator[](Enum key) const { return values[static_cast<std::size_t>(key)]; }
    bool operator==(const PerEnum&) const = default;
};

} // namespace invar
