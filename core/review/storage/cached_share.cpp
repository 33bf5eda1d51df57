#include "core/review/storage/cached_share.h"

#include "core/review/storage/stored_report.h"
#include "core/run/digest.h"
#include "core/run/files.h"

#include <QCborArray>

namespace invar::review {
namespace {

QByteArray packShare(const QList<Inferred>& inferred) {
    Report report;
    QCborArray facts;
    for (const Inferred& each : inferred) {
        report.methods.append(each.method);
        facts.append(
            QCborArray{each.id, each.unchecked, each.hasAllTests, each.objectsHaveAllTests});
    }
    return QCborArray{storeAnalysis(report), facts}.toCborValue().toCbor();
}

QList<Inferred> unpackShare(const QByteArray& bytes) {
    const QCborValue stored = QCborValue::fromCbor(bytes);
    Report report;
    restoreAnalysis(stored[0].toMap(), report);
    QList<Inferred> inferred;
    for (const Method& method : std::as_const(report.methods)) {
        const QCborValue facts = stored[1][inferred.size()];
        inferred.append({static_cast<int>(facts[0].toInteger()), method,
                         static_cast<int>(facts[1].toInteger()), facts[2].toBool(),
                         facts[3].toBool()});
    }
    return inferred;
}

} // namespace

QList<Inferred> obtainShare(const run::Cache& cache, const QString& reportKey, Share share,
                            const std::function<QList<Inferred>()>& infer, const run::Job& job) {
    const QString name = "/methods.cbor.zst";
    const QString key =
        run::digestOf({reportKey, QString::number(share.index), QString::number(share.count)});
    const QString folder = cache.obtain("shares", key, job, [&](const QString& empty) {
        run::writeCompressed(empty + name, packShare(infer()));
    });
    return unpackShare(run::readCompressed(folder + name));
}

} // namespace invar::review
