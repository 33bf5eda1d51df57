#include "core/model/tr.h"

#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

// Resources of a static library are linked only if named, and only outside any namespace.
static void linkTranslations() {
    Q_INIT_RESOURCE(translations);
}

namespace invar {
namespace {

QString systemLanguage() {
    for (const QString& name : QLocale::system().uiLanguages()) {
        const QLocale wanted(name);
        for (const char* spoken : spokenLanguages) {
            const QLocale offered(spoken);
            if (offered.language() == wanted.language() && offered.script() == wanted.script()) {
                return spoken;
            }
        }
    }
    return spokenLanguages.front();
}

} // namespace

void installTranslations(const QString& language) {
    static QTranslator ofInvar;
    static QTranslator ofQt;
    linkTranslations();
    const QString chosen = language.isEmpty() ? systemLanguage() : language;
    const auto use = [](QTranslator& translator, const QString& file) {
        QCoreApplication::removeTranslator(&translator);
        if (translator.load(file)) {
            QCoreApplication::installTranslator(&translator);
        }
    };
    use(ofQt, QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + chosen + ".qm");
    use(ofInvar, ":/i18n/invar_" + chosen + ".qm");
}

QString languageInUse() {
    //: The name of this translation's locale, as in the name of its file.
    return Tr::tr("en");
}

} // namespace invar
