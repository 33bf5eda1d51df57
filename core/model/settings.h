#pragma once

#include "core/model/enums.h"

#include <QStringList>

namespace invar {

enum class Appearance { System, Light, Dark };

template <>
struct EnumNames<Appearance> {
    static constexpr std::array names{"system", "light", "dark"};
};

/// What the user chose in the workbench. The file's keys are public, and only ever added to.
struct Settings {
    static constexpr int smallestCodeSize = 6;
    static constexpr int largestCodeSize = 32;

    /// One of spokenLanguages, or empty for the system's.
    QString language;
    Appearance appearance = Appearance::System;
    /// In points. Zero for that of other text.
    int codeSize = 0;
    /// With `{file}` and `{line}`. Empty for the first known editor that is installed.
    QString editor;
    /// Zero for the default.
    int testTimeoutSeconds = 0;
    bool offline = false;
    /// For each analysis. Zero for no limit.
    int budgetMinutes = 0;

    /// A value that is missing or makes no sense keeps its default.
    static Settings load();
    /// Throws a Failure if the file cannot be written.
    void save() const;

    bool operator==(const Settings&) const = default;
};

} // namespace invar
