#include "core/suite/file_changes.h"

#include "core/model/tr.h"

#include <QRegularExpression>

namespace invar::suite {
namespace {

/// Only a test that opens such a file can depend on it.
bool isForPeople(const QString& path) {
    static const QRegularExpression known(
        R"(\.(md|rst|adoc)$|^(docs?|\.github|\.circleci)/|(^|/)src/(site|changes)/)"
        R"(|(^|/)(README|LICEN[CS]E|NOTICE|AUTHORS|CHANGE|HISTORY|RELEASE|CONTRIBUT)[\w.-]*$)"
        R"(|(^|/)\.(gitignore|editorconfig|mailmap|travis\.yml|gitlab-ci\.yml|pre-commit-config\.yaml)$)"
        R"(|(^|/)package-info\.java$)");
    return path.contains(known);
}

/// Libraries look for these by themselves, and may find them before any test begins.
bool mayConfigure(const QString& path) {
    static const QRegularExpression known(
        R"(META-INF/|\.properties$|/resources/[^/]*\.(xml|ya?ml|conf)$)");
    return path.contains(known);
}

/// A build copies a resource to another folder, and keeps only the end of its path.
QStringList endingsOf(const QString& path) {
    static const QRegularExpression root("/(resources|java)(/.*)");
    const QRegularExpressionMatch match = root.match(path);
    return {'/' + path, match.hasMatch() ? match.captured(2) : '/' + path};
}

QStringList foldersOf(const QStringList& endings) {
    QStringList folders;
    for (const QString& ending : endings) {
        folders.append(ending.section('/', 0, -2));
    }
    folders.removeAll(QString());
    return folders;
}

} // namespace

void addFileChange(const SourceFile& file, const languages::Language& language, bool isDescribed,
                   Reach& reach, Impact& impact) {
    const QString& path = file.latestPath();
    if (language.isBuildFile(path)) {
        return impact.doubt(Tr::tr("The build file %1 changed.").arg(path));
    }
    if (isDescribed) {
        return reach.followSource(endingsOf(path), path);
    }
    const bool isRead =
        !file.path[Side::Old].isEmpty() && reach.followFile(endingsOf(file.path[Side::Old]), path);
    const bool isResource =
        path.contains("/resources/") || !language.placesOfTestResource(path).isEmpty();
    if (isForPeople(path) && !isResource) {
        return;
    }
    impact.spoilSymbol(languages::anyChange, path);
    const bool hasNewPlace = file.path[Side::Old] != file.path[Side::New];
    if (hasNewPlace) {
        impact.spoilSymbol(languages::anyFile, path);
        reach.followFolder(foldersOf(endingsOf(path)), path);
    }
    // Python's probe misses what native code opens.
    const bool isAccountedFor = hasNewPlace ? !mayConfigure(path) : !language.dialect().isDynamic;
    const bool isCode = !languages::programmingLanguageOf(path).isEmpty();
    if (!isRead && (isCode || !isResource || !isAccountedFor)) {
        impact.doubt(Tr::tr("%1 changed, and nothing tells which tests depend on it.").arg(path));
    }
}

} // namespace invar::suite
