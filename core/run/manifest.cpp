#include "core/run/manifest.h"

#include "core/run/digest.h"
#include "core/run/files.h"

#include <QDirIterator>

namespace invar::run::manifest {
namespace {

QString listFileOf(const QString& folder, Depth depth) {
    return folder + (depth == Depth::TopLevel ? "/invar-files" : "/invar-files-below");
}

/// Empty if the file cannot be read.
QString digestOfFile(const QString& path) {
    constexpr qint64 blockBytes = 16 << 20;
    QFile file(path);
    QString digest;
    for (bool isOpen = file.open(QIODevice::ReadOnly); isOpen; isOpen = !file.atEnd()) {
        const QByteArray block = file.read(std::min(blockBytes, file.size()));
        digest += digestOfBytes(block);
        if (block.isEmpty()) {
            break;
        }
    }
    return digest;
}

bool listHolds(const QString& folder, Depth depth) {
    QFile list(listFileOf(folder, depth));
    const QJsonDocument document =
        list.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(list.readAll()) : QJsonDocument();
    const QJsonObject digests = document.object();
    for (auto entry = digests.begin(); entry != digests.end(); ++entry) {
        if (digestOfFile(folder + '/' + entry.key()) != entry.value().toString()) {
            return false;
        }
    }
    return document.isObject();
}

} // namespace

void write(const QString& folder) {
    QVariantMap topLevel;
    QVariantMap below;
    QDirIterator files(folder, QDir::Files | QDir::Hidden | QDir::NoSymLinks,
                       QDirIterator::Subdirectories);
    while (files.hasNext()) {
        const QString path = files.next();
        const QString name = path.mid(folder.size() + 1);
        (name.contains('/') ? below : topLevel).insert(name, digestOfFile(path));
    }
    writeJson(listFileOf(folder, Depth::TopLevel), QJsonObject::fromVariantMap(topLevel));
    writeJson(listFileOf(folder, Depth::Everything), QJsonObject::fromVariantMap(below));
}

bool holds(const QString& folder, Depth depth) {
    return listHolds(folder, Depth::TopLevel)
           && (depth == Depth::TopLevel || listHolds(folder, Depth::Everything));
}

} // namespace invar::run::manifest
