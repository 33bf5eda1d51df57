#include "core/review/readiness.h"

#include "core/run/digest.h"
#include "core/run/files.h"

#include <QDir>

namespace invar::review {
namespace {

/// One entry serves the repository, so that each review keeps all of it from being trimmed away.
QString readinessKeyOf(const git::Repository& repository) {
    return run::digestOf({repository.commonFolder()});
}

} // namespace

void noteAsReady(const git::Repository& repository, const Report& report,
                 const QStringList& libraryFiles, const run::Cache& cache) {
    const QString folder = cache.obtainEmpty("prepared", readinessKeyOf(repository));
    run::writeFile(folder + "/range-" + report.rangeId(), libraryFiles.join('\n').toUtf8());
}

QSet<QString> readyRanges(const git::Repository& repository, const QString& cacheFolder) {
    if (!QFile::exists(cacheFolder)) {
        return {};
    }
    const QDir folder(run::Cache(cacheFolder).folderOf("prepared", readinessKeyOf(repository)));
    QHash<QString, bool> exists;
    const auto isThere = [&](const QString& path) {
        if (!exists.contains(path)) {
            exists[path] = QFile::exists(path);
        }
        return exists[path];
    };
    QSet<QString> ranges;
    for (const QString& name : folder.entryList({"range-*"}, QDir::Files)) {
        QFile file(folder.filePath(name));
        if (file.open(QIODevice::ReadOnly)
            && std::ranges::all_of(
                QString::fromUtf8(file.readAll()).split('\n', Qt::SkipEmptyParts), isThere)) {
            ranges.insert(name.section('-', 1));
        }
    }
    return ranges;
}

} // namespace invar::review
