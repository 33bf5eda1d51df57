#pragma once

#include "core/model/note.h"
#include "core/model/report.h"

namespace invar::review {

enum class ExportFormat { Markdown, Html, Sarif, GitHub, Gerrit, Review };

inline constexpr std::array allExportFormats{ExportFormat::Markdown, ExportFormat::Html,
                                             ExportFormat::Sarif,    ExportFormat::GitHub,
                                             ExportFormat::Gerrit,   ExportFormat::Review};

/// It is a message to the author, and not a record of the review.
bool isForPosting(ExportFormat format);

/// Whether a message holds the notes that went out with an earlier one.
enum class Repeating : std::uint8_t { No, Yes };

/// The remarks that a message holds: those that are open, and that say something.
QList<Note> notesToPost(const Report& report, QList<Note> notes, Repeating repeating);

/// The whole file. All but a saved review are UTF-8.
QByteArray exported(const Report& report, const QList<Note>& notes, ExportFormat format,
                    Repeating repeating = Repeating::No);

/// What a user types in the repository to post the file. Empty for a format that has no host, and
/// for uncommitted work.
QString postingCommand(const Report& report, ExportFormat format, const QString& file,
                       const QString& remoteUrl);
/// Empty if the folder is in no repository with such a remote.
QString originUrlOf(const QString& folder);

} // namespace invar::review

template <>
struct invar::EnumNames<invar::review::ExportFormat> {
    static constexpr std::array names{"markdown", "html", "sarif", "github", "gerrit", "review"};
};
