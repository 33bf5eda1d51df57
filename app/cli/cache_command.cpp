#include "app/cli/cache_command.h"

#include "app/cli/terminal.h"
#include "core/model/folders.h"
#include "core/model/tr.h"
#include "core/review/page.h"
#include "core/run/cache.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QLocale>

namespace invar::app {
namespace {

using Usages = QMap<QString, run::Cache::Usage>;

qint64 totalBytes(const Usages& usages) {
    qint64 bytes = 0;
    for (const run::Cache::Usage& usage : usages) {
        bytes += usage.bytes;
    }
    return bytes;
}

QString sizeText(qint64 bytes) {
    return QLocale().formattedDataSize(bytes, 1);
}

QString cacheAsJson(const run::Cache& cache, const Usages& usages) {
    QJsonObject kinds;
    for (const auto& [kind, usage] : usages.asKeyValueRange()) {
        kinds.insert(kind, QJsonObject{{"entries", usage.entries}, {"bytes", usage.bytes}});
    }
    const QJsonObject json{{"schema", 1},
                           {"folder", cache.root()},
                           {"bytes", totalBytes(usages)},
                           {"limit", cache.limit()},
                           {"kinds", kinds}};
    return QString::fromUtf8(QJsonDocument(json).toJson());
}

QString cacheAsText(const run::Cache& cache, const Usages& usages, qint64 freed) {
    constexpr int kindWidth = 16;
    constexpr int countWidth = 6;
    constexpr int sizeWidth = 12;
    review::Page page(styleFor(stdout));
    if (freed > 0) {
        page.line(0, {{Tr::tr("Freed %1.").arg(sizeText(freed))}});
    }
    page.line(0, {{Tr::tr("%1 holds %2, and its limit is %3.")
                       .arg(cache.root(), sizeText(totalBytes(usages)), sizeText(cache.limit()))}});
    for (const auto& [kind, usage] : usages.asKeyValueRange()) {
        page.line(2, {{kind.leftJustified(kindWidth)
                       + QString::number(usage.entries).rightJustified(countWidth)
                       + sizeText(usage.bytes).rightJustified(sizeWidth)}});
    }
    return page.text();
}

} // namespace

void manageCache(const Arguments& arguments) {
    const QString& named = arguments.options.cacheFolder;
    const run::Cache cache(named.isEmpty() ? folders::defaultCache() : named);
    const qint64 before = totalBytes(cache.usage());
    if (arguments.clearsCache) {
        cache.trim(-1);
    } else if (arguments.cacheLimit) {
        cache.trim(*arguments.cacheLimit);
        cache.setLimit(*arguments.cacheLimit);
    }
    const Usages usages = cache.usage();
    print(stdout, arguments.format == "json"
                      ? cacheAsJson(cache, usages)
                      : cacheAsText(cache, usages, before - totalBytes(usages)));
    if (arguments.clearsCache && !usages.isEmpty()) {
        print(stderr, Tr::tr("What a running review uses was kept.\n"));
    }
}

} // namespace invar::app
