#pragma once

#include "core/model/note.h"
#include "core/model/report.h"

/// A review as one file, which opens without the repository, the cache or a JDK, and runs nothing.
namespace invar::review {

struct SavedReview {
    Report report;
    QList<Note> notes;
};

inline constexpr QLatin1String savedReviewEnding(".invar");

QByteArray encode(const SavedReview& review);
/// Throws a Failure that says what is wrong with the file of that name.
SavedReview decodeSavedReview(const QByteArray& bytes, const QString& fileName);

void saveReview(const SavedReview& review, const QString& path);
SavedReview loadReview(const QString& path);

/// By its ending, or by its first line if it has another.
bool isSavedReview(const QString& path);

} // namespace invar::review
