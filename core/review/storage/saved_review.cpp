#include "core/review/storage/saved_review.h"

#include "core/model/json.h"
#include "core/model/tr.h"
#include "core/review/notes/note_json.h"
#include "core/review/storage/stored_report.h"
#include "core/run/compression.h"
#include "core/run/files.h"

#include <QCborArray>
#include <QFileInfo>

namespace invar::review {
namespace {

/// The first line is this and the version.
constexpr QByteArrayView fileSignature("Invar review ");
constexpr int fileVersion = 1;

[[noreturn]] void failToOpen(const QString& cause, const QString& remedy) {
    throw Failure({.stage = "review-file", .cause = cause, .remedy = remedy});
}

[[noreturn]] void failAsDamagedReview(const QString& fileName) {
    failToOpen(Tr::tr("%1 is damaged or incomplete.").arg(fileName),
               Tr::tr("Copy or download it again as a binary file, or save the review again."));
}

/// Returns what follows the first line.
QByteArrayView checkFirstLine(const QByteArray& bytes, const QString& fileName) {
    if (!bytes.startsWith(fileSignature)) {
        failToOpen(Tr::tr("%1 is not a saved review.").arg(fileName),
                   Tr::tr("“invar analyze --save FILE” writes one."));
    }
    const qsizetype end = bytes.indexOf('\n');
    const int version = bytes.left(end).mid(fileSignature.size()).toInt();
    if (version > fileVersion) {
        failToOpen(Tr::tr("%1 was saved by a newer version of Invar.").arg(fileName),
                   Tr::tr("Update Invar to open it."));
    }
    if (end < 0 || version < 1) {
        failAsDamagedReview(fileName);
    }
    return QByteArrayView(bytes).sliced(end + 1);
}

} // namespace

QByteArray encode(const SavedReview& review) {
    const QCborMap content{
        {"sources", storeSources(review.report)},
        {"analysis", storeAnalysis(review.report)},
        {"notes", QCborArray::fromJsonArray(json::toArray(review.notes, noteToJson))}};
    return fileSignature.toByteArray() + QByteArray::number(fileVersion) + '\n'
           + run::compress(content.toCborValue().toCbor());
}

SavedReview decodeSavedReview(const QByteArray& bytes, const QString& fileName) {
    const std::optional<QByteArray> unpacked = run::decompress(checkFirstLine(bytes, fileName));
    QCborParserError parsing;
    const QCborMap content =
        QCborValue::fromCbor(unpacked.value_or(QByteArray()), &parsing).toMap();
    const auto part = [&](const QString& key) { return content.value(key); };
    if (parsing.error != QCborError::NoError || !part("sources").isMap()
        || !part("analysis").isMap()) {
        failAsDamagedReview(fileName);
    }
    SavedReview review{.notes = json::fromArray(part("notes").toJsonValue(), noteFromJson)};
    restoreSources(part("sources").toMap(), review.report);
    restoreAnalysis(part("analysis").toMap(), review.report);
    return review;
}

void saveReview(const SavedReview& review, const QString& path) {
    run::writeFile(path, encode(review));
}

SavedReview loadReview(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        failToOpen(Tr::tr("%1 cannot be read: %2.").arg(path, file.errorString()), {});
    }
    return decodeSavedReview(file.readAll(), path);
}

bool isSavedReview(const QString& path) {
    QFile file(path);
    return path.endsWith(savedReviewEnding)
           || (QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly)
               && file.read(fileSignature.size()) == fileSignature);
}

} // namespace invar::review
