#include "core/model/tr.h"

#include <QTranslator>

// Resources of a static library are linked only if named, and only outside any namespace.
static void linkTranslations() {
    Q_INIT_RESOURCE(translations);
}

namespace invar {

void installTranslations() {
    linkTranslations();
    auto* english = new QTranslator(QCoreApplication::instance());
    if (english->load(":/i18n/invar_en.qm")) {
        QCoreApplication::installTranslator(english);
    }
}

} // namespace invar
