#include "core/model/folders.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace invar::folders {

QString installedData() {
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../share/invar");
}

QString installedHelpers() {
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../lib/invar");
}

QString defaultCache() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/invar";
}

QString userData() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/invar";
}

QString userSettings() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/invar";
}

} // namespace invar::folders
