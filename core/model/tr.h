#pragma once

#include <QCoreApplication>

#include <array>

namespace invar {

/// The one translation context of the project.
struct Tr {
    // Where lupdate cannot resolve the class, it takes its name for the context.
    Q_DECLARE_TR_FUNCTIONS(Tr)
};

/// The languages that Invar speaks, as the names of their locales.
inline constexpr std::array spokenLanguages{"en", "de", "zh_CN"};

/// Needs an application object. English needs it too, for its plurals. Without a language, the
/// first of the system's that Invar speaks is taken.
void installTranslations(const QString& language = {});
QString languageInUse();

} // namespace invar
