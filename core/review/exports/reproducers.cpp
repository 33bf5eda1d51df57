#include "core/review/exports/reproducers.h"

#include "core/run/files.h"

#include <QDir>

namespace invar::review {

QString saveReproducer(const Reproducer& reproducer, const QString& folder) {
    // A saved review may come from anyone, so its path must not lead out of the folder.
    const QFileInfo wanted(folder + '/'
                           + QDir::cleanPath('/' + reproducer.path).replace("/..", "/"));
    QString file = QDir::cleanPath(wanted.filePath());
    const auto isTaken = [&] {
        return QFileInfo::exists(file)
               && run::readFile(file) != textForFile(reproducer, file).toUtf8();
    };
    for (int number = 2; isTaken(); ++number) {
        QString name = wanted.completeBaseName();
        // A test's name must still end as the build expects it to.
        name.insert(name.endsWith("Test") ? name.size() - 4 : name.size(), QString::number(number));
        file = QDir::cleanPath(wanted.path() + '/' + name + '.' + wanted.suffix());
    }
    run::writeFile(file, textForFile(reproducer, file).toUtf8());
    return file;
}

QString textForFile(const Reproducer& reproducer, const QString& file) {
    const QString own = QFileInfo(reproducer.path).completeBaseName();
    return QString(reproducer.text)
        .replace("class " + own, "class " + QFileInfo(file).completeBaseName());
}

} // namespace invar::review
