#include "core/review/storage/cached_report.h"

#include "core/model/tr.h"
#include "core/review/storage/core_digest.h"
#include "core/review/storage/stored_report.h"
#include "core/run/digest.h"
#include "core/run/files.h"
#include "core/run/sandbox.h"

#include <QFile>
#include <QJsonObject>

namespace invar::review {
namespace {

constexpr QLatin1String analysisFile("/analysis.cbor.zst");
constexpr QLatin1String verdictFile("/verdict.json");

QStringList partsOf(const Generation& generation) {
    const QStringList settings{generation.key(), generation.isForAll ? "all" : ""};
    return generation.isWanted() ? settings + generation.methods : QStringList();
}

QStringList partsOfProving(const Options& options) {
    const Proving& proving = options.proving;
    const QStringList settings{QString::number(proving.timeForQuery.count()),
                               options.generation.key(), proving.isForAll ? "all" : ""};
    return proving.isWanted() ? settings + proving.methods : QStringList();
}

QString reportKey(const Builds& builds, const Report& report, const Options& options) {
    return run::digestOf(
        QStringList{coreDigest(), builds.sides[Side::Old].key, builds.sides[Side::New].key,
                    report.sides[Side::Old].tree, report.sides[Side::New].tree,
                    QString::number(options.testTimeoutSeconds), options.methodPattern,
                    options.commonTestsOnly ? "common" : "", options.runsAllTests ? "all" : "",
                    run::sandbox::whyUnavailable(), languageInUse()}
        + options.alsoAnalyse + partsOf(options.generation) + partsOfProving(options));
}

QString verdictKeyOf(const QString& oldId, const QString& newId) {
    return run::digestOf({oldId, newId, coreDigest()});
}

void writeAnalysis(const Report& report, const QString& folder) {
    run::writeCompressed(folder + analysisFile, storeAnalysis(report).toCborValue().toCbor());
}

} // namespace

CachedReport::CachedReport(const run::Cache& cache, const Builds& builds, const Report& sourceOnly,
                           const Options& options)
    : m_cache(cache), m_sourceOnly(sourceOnly), m_key(reportKey(builds, sourceOnly, options)) {}

Report CachedReport::obtain(const std::function<Report()>& analyse, const run::Job& job) const {
    std::optional<Report> fresh;
    const QString stored = m_cache.obtain("reports", m_key, job, [&](const QString& folder) {
        writeAnalysis(fresh.emplace(analyse()), folder);
    });
    if (fresh) {
        m_cache.discard("unfinished", m_key);
        m_cache.trim(m_cache.limit());
    }
    return fresh ? *std::move(fresh) : load(stored);
}

void CachedReport::noteVerdict(Verdict verdict) const {
    const Sided<Commit>& sides = m_sourceOnly.sides;
    const QString verdictKey = verdictKeyOf(sides[Side::Old].id, sides[Side::New].id);
    run::writeJson(m_cache.obtainEmpty("verdicts", verdictKey) + verdictFile,
                   {{"verdict", nameOf(verdict)}, {"report", m_key}});
}

std::optional<Report> CachedReport::loadPartial() const {
    try {
        return load(m_cache.folderOf("unfinished", m_key));
    } catch (const Failure&) {
        // There is none, or it is damaged. The next takes its place.
        return std::nullopt;
    }
}

void CachedReport::keepPartial(const Report& report) const {
    writeAnalysis(report, m_cache.obtainEmpty("unfinished", m_key));
    m_cache.trim(m_cache.limit());
}

Report CachedReport::load(const QString& folder) const {
    Report report = m_sourceOnly;
    restoreAnalysis(QCborValue::fromCbor(run::readCompressed(folder + analysisFile)).toMap(),
                    report);
    return report;
}

std::optional<Verdict> cachedVerdict(const QString& cacheFolder, const Commit& commit) {
    if (!QFile::exists(cacheFolder)) {
        return std::nullopt;
    }
    const run::Cache cache(cacheFolder);
    QFile file(cache.folderOf("verdicts", verdictKeyOf(commit.parent, commit.id)) + verdictFile);
    if (!file.open(QIODevice::ReadOnly)) {
        return std::nullopt;
    }
    const QJsonDocument entry = QJsonDocument::fromJson(file.readAll());
    const bool isStillThere =
        QFile::exists(cache.folderOf("reports", entry["report"].toString()) + analysisFile);
    return isStillThere ? std::optional(enumNamed<Verdict>(entry["verdict"].toString()))
                        : std::nullopt;
}

} // namespace invar::review
