#include "views/common/window_memory.h"

#include "core/model/folders.h"

#include <QFileInfo>
#include <QSettings>

namespace invar::views::memory {
namespace {

constexpr qsizetype mostRecentPaths = 8;

QString memoryFile() {
    return folders::userSettings() + "/window.ini";
}

} // namespace

QVariant recall(const QString& key) {
    return QSettings(memoryFile(), QSettings::IniFormat).value(key);
}

void keep(const QString& key, const QVariant& value) {
    QSettings file(memoryFile(), QSettings::IniFormat);
    if (file.value(key) != value) {
        file.setValue(key, value);
    }
}

QStringList recentPaths() {
    QStringList paths = recall("recent").toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

void addRecent(const QString& path) {
    QStringList paths =
        QStringList{QFileInfo(path).absoluteFilePath()} + recall("recent").toStringList();
    paths.removeDuplicates();
    keep("recent", paths.mid(0, mostRecentPaths));
}

} // namespace invar::views::memory
