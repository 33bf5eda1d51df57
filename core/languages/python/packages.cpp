#include "core/languages/python/packages.h"

#include <QDir>
#include <QRegularExpression>

namespace invar::python {

QString normalName(const QString& name) {
    static const QRegularExpression separators("[-_.]+");
    return name.toLower().replace(separators, "-");
}

QStringList Package::topLevelPaths() const {
    QFile record(folder + "/RECORD");
    const QByteArray lines = record.open(QIODevice::ReadOnly) ? record.readAll() : QByteArray();
    QStringList paths;
    for (const QString& line : QString::fromUtf8(lines).split('\n')) {
        const QString file = line.section(',', 0, 0);
        if ((file.endsWith(".py") || file.endsWith(".so")) && !file.startsWith("..")) {
            paths.append(QFileInfo(folder).path() + '/' + file.section('/', 0, 0));
        }
    }
    paths.removeDuplicates();
    return paths;
}

QList<Package> packagesOf(const Interpreter& interpreter) {
    QList<Package> packages;
    for (const QString& folder : interpreter.path) {
        for (const QFileInfo& entry : QDir(folder).entryInfoList({"*.dist-info", "*.egg-info"})) {
            const QStringList parts = entry.completeBaseName().split('-');
            packages.append({normalName(parts.first()), parts.value(1), entry.filePath()});
        }
    }
    return packages;
}

bool hasPackage(const QList<Package>& packages, const QString& name) {
    return std::ranges::count(packages, normalName(name), &Package::name) > 0;
}

} // namespace invar::python
