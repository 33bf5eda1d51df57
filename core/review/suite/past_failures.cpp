#include "core/review/suite/past_failures.h"

#include "core/run/digest.h"
#include "core/run/files.h"

#include <QDir>

namespace invar::review {
namespace {

QString failuresFolder(const git::Repository& repository, const run::Cache& cache) {
    return cache.obtainEmpty("failures", run::digestOf({repository.commonFolder()})) + "/trees";
}

} // namespace

void noteFailures(const Report& report, const git::Repository& repository,
                  const run::Cache& cache) {
    QStringList failed;
    for (const Test& test : report.tests) {
        if (isBad(test.outcome[Side::New])) {
            failed.append(test.id);
        }
    }
    failed.removeDuplicates();
    if (!failed.isEmpty()) {
        run::writeLines(failuresFolder(repository, cache) + '/' + report.sides[Side::New].tree,
                        failed);
    }
}

QHash<QString, double> pastFailures(const git::Repository& repository, const run::Cache& cache) {
    QHash<QString, double> counts;
    for (const QFileInfo& file :
         QDir(failuresFolder(repository, cache)).entryInfoList(QDir::Files)) {
        for (const QString& id :
             QString::fromUtf8(run::readFile(file.filePath())).split('\n', Qt::SkipEmptyParts)) {
            ++counts[id];
        }
    }
    return counts;
}

} // namespace invar::review
