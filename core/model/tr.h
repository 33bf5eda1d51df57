#pragma once

#include <QCoreApplication>

namespace invar {

/// The one translation context of the project.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Invar)
};

/// Needs an application object. English needs it too, for its plurals.
void installTranslations();

} // namespace invar
