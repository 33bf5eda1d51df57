#include "core/review/rounds/round_store.h"

#include "core/model/json.h"
#include "core/model/tr.h"
#include "core/review/notes/family.h"
#include "core/review/notes/note_store.h"
#include "core/review/report_json.h"
#include "core/review/storage/stored_report.h"
#include "core/run/compression.h"

#include <QCborValue>
#include <QFile>

#include <ranges>

namespace invar::review::rounds {
namespace {

struct Entry {
    QVariant id;
    Lineage review;
};

QByteArray contentOf(const Report& report) {
    QList<SourceFile> files = report.files;
    files.removeIf([](const SourceFile& file) { return !file.isChanged; });
    const auto store = [&](Finding finding) {
        finding.witness.reset();
        QJsonObject json = toJson(finding);
        json["identity"] = identityOf(finding, report);
        return json;
    };
    const QJsonObject content{{"files", json::toArray(files, storeFile)},
                              {"findings", json::toArray(report.findings, store)}};
    return run::compress(QCborValue::fromJsonValue(content).toCbor());
}

Snapshot load(const Entry& entry, const Transaction& database) {
    const QVariantList row =
        database.run("SELECT time, complete, content FROM rounds WHERE id = ?", {entry.id})
            .value(0);
    const QJsonValue content =
        QCborValue::fromCbor(run::decompress(row.value(2).toByteArray()).value_or(""))
            .toJsonValue();
    if (!content.isObject()) {
        throw Failure({.stage = "notes",
                       .cause = Tr::tr("%1 is damaged or incomplete.").arg(notes::databaseFile())});
    }
    const auto restore = [](const QJsonObject& json) {
        return std::pair(json["identity"].toString(), findingFromJson(json));
    };
    return {entry.review.newId, QDateTime::fromSecsSinceEpoch(row.value(0).toLongLong()),
            row.value(1).toBool(), json::fromArray(content["files"], restoreFile),
            json::fromArray(content["findings"], restore)};
}

/// A look at a branch's first commit is no round of the branch, if there are others.
void removeLooksAtParts(QList<Entry>& entries, const Lineage& review) {
    QSet<QString> parts;
    for (const Entry& entry : std::as_const(entries)) {
        for (const Lineage& part : entry.review.parts) {
            parts.insert(part.newId);
        }
    }
    entries.removeIf([&](const Entry& entry) {
        return !entry.review.isRange && !parts.isEmpty()
               && (review.isRange || parts.contains(entry.review.newId));
    });
}

/// The oldest first.
QList<Entry> entriesBefore(const Lineage& review, const Transaction& database) {
    const notes::Family family = familyOf(review, notes::Kin::Versions, database);
    QList<Entry> entries;
    for (const QVariantList& row :
         database.run("SELECT rounds.id, lineage FROM rounds JOIN reviews ON reviews.id = review "
                      "WHERE review IN ("
                      + family.rows + ") ORDER BY rounds.id")) {
        const Lineage other = Lineage::fromJson(notes::jsonIn(row[1]));
        if (other.newId == review.newId && other.oldId == review.oldId) {
            break;
        }
        if (other.newId != review.newId) {
            entries.append({row[0], other});
        }
    }
    removeLooksAtParts(entries, review);
    return entries;
}

[[noreturn]] void failAsUnknown(const QString& head, const QList<Entry>& entries) {
    QStringList heads;
    for (const Entry& entry : entries) {
        heads.append(entry.review.newId.left(7));
    }
    throw Failure({.stage = "usage",
                   .cause = Tr::tr("No earlier review of this work was of “%1”.").arg(head),
                   .remedy = heads.isEmpty() ? Tr::tr("Leave out --since.")
                                             : Tr::tr("It is one of: %1.").arg(heads.join(", "))});
}

} // namespace

QString identityOf(const Finding& finding, const Report& report) {
    const Method* method = report.findMethod(finding.method);
    const SourceFile* file = method == nullptr || finding.line == 0 || !isTestGap(finding.rule)
                                 ? nullptr
                                 : report.findFile(Side::New, method->location[Side::New].file);
    const QString line =
        file == nullptr ? QString() : file->lines(Side::New).value(finding.line - 1);
    return finding.subject() + ' ' + line.simplified();
}

void keep(const Report& report) {
    const Transaction database(notes::databaseFile(), Transaction::Access::Write);
    const QVariant review = notes::rowOf(Lineage::of(report), database);
    const QList<QVariantList> known =
        database.run("SELECT complete FROM rounds WHERE review = ?", {review});
    if (!known.isEmpty() && (known[0][0].toBool() || !report.isComplete())) {
        return;
    }
    database.run(
        "INSERT INTO rounds (review, time, complete, content) VALUES (?, ?, ?, ?) "
        "ON CONFLICT (review) DO UPDATE SET time = excluded.time, "
        "complete = excluded.complete, content = excluded.content",
        {review, QDateTime::currentSecsSinceEpoch(), report.isComplete(), contentOf(report)});
    database.commit();
}

std::optional<Snapshot> earlierThan(const Report& report, const QString& head) {
    QList<Entry> entries;
    if (QFile::exists(notes::databaseFile())) {
        const Transaction database(notes::databaseFile(), Transaction::Access::Read);
        entries = entriesBefore(Lineage::of(report), database);
        for (const Entry& entry : std::views::reverse(entries)) {
            if (entry.review.newId.startsWith(head, Qt::CaseInsensitive)) {
                return load(entry, database);
            }
        }
    }
    if (!head.isEmpty()) {
        failAsUnknown(head, entries);
    }
    return std::nullopt;
}

} // namespace invar::review::rounds
