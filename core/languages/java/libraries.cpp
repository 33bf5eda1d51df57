#include "core/languages/java/libraries.h"

#include "core/languages/java/module.h"
#include "core/run/digest.h"
#include "core/run/files.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace invar::java {
namespace {

/// A repository's folders tell the group, the artifact and the version. A classifier stays with the
/// name.
std::optional<languages::Library> byCoordinates(const QString& path) {
    static const QRegularExpression inGradle(
        R"(/files-2\.1/([^/]+)/([^/]+)/([^/]+)/\w+/\2-\3(-[^/]+)?\.jar$)");
    static const QRegularExpression inMaven(
        R"((?:/repository/(.+))?/([^/]+)/([^/]+)/\2-\3(-[^/]+)?\.jar$)");
    for (const QRegularExpression* layout : {&inGradle, &inMaven}) {
        if (const auto match = layout->match(path); match.hasMatch()) {
            QStringList name{match.captured(1).replace('/', '.'), match.captured(2),
                             match.captured(4).mid(1)};
            name.removeAll(QString());
            return languages::Library{name.join(':'), match.captured(3)};
        }
    }
    return std::nullopt;
}

/// Without a version in its name, its content has to tell.
languages::Library byFileName(const QFileInfo& file) {
    static const QRegularExpression versioned(R"(^(.+?)-(\d.*)$)");
    constexpr int digits = 7;
    if (const auto match = versioned.match(file.completeBaseName()); match.hasMatch()) {
        return {match.captured(1), match.captured(2)};
    }
    return {file.fileName(), run::digestOfBytes(run::readFile(file.filePath())).left(digits)};
}

/// A zip file ends with a directory, in which each name follows a header of fixed size.
bool hasEntry(const QByteArray& zip, const QByteArray& name) {
    constexpr qsizetype headerBytes = 46;
    const QByteArrayView signature("PK\1\2");
    for (qsizetype at = zip.indexOf(name, headerBytes); at >= 0; at = zip.indexOf(name, at + 1)) {
        if (QByteArrayView(zip).sliced(at - headerBytes).startsWith(signature)) {
            return true;
        }
    }
    return false;
}

} // namespace

QList<languages::Library> jarsOf(const languages::Workspace& workspace) {
    QMap<QString, languages::Library> jars;
    for (const Module& module : readModules(workspace)) {
        for (const QString& path : module.libraries) {
            const QFileInfo file(path);
            const bool isBuilt = path.startsWith(workspace.clone()) && !module.isSourceOnly;
            if (file.isFile() && !isBuilt && !jars.contains(path)) {
                const std::optional<languages::Library> resolved = byCoordinates(path);
                jars[path] = resolved ? *resolved : byFileName(file);
                jars[path].file = file.canonicalFilePath();
            }
        }
    }
    return jars.values();
}

QSet<QString> methodsInJar(const QString& jar, const QSet<QString>& ids) {
    const QByteArray zip = run::readFile(jar);
    QHash<QString, bool> holds;
    QSet<QString> found;
    for (const QString& id : ids) {
        const QString entry =
            id.section('(', 0, 0).section('.', 0, -2).replace('.', '/') + ".class";
        if (!holds.contains(entry)) {
            holds[entry] = hasEntry(zip, entry.toUtf8());
        }
        if (holds[entry]) {
            found.insert(id);
        }
    }
    return found;
}

} // namespace invar::java
