#pragma once

#include "core/model/note.h"
#include "core/model/report.h"

namespace invar::review {

enum class ExportFormat { Markdown, Html, Sarif, GitHub, Gerrit, Review };

inline constexpr std::array allExportFormats{ExportFormat::Markdown, ExportFormat::Html,
                                             ExportFormat::Sarif,    ExportFormat::GitHub,
                                             ExportFormat::Gerrit,   ExportFormat::Review};

/// The whole file. All but a saved review are UTF-8.
QByteArray exported(const Report& report, const QList<Note>& notes, ExportFormat format);

} // namespace invar::review

template <>
struct invar::EnumNames<invar::review::ExportFormat> {
    static constexpr std::array names{"markdown", "html", "sarif", "github", "gerrit", "review"};
};
