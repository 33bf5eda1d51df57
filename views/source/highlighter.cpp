#include "views/source/highlighter.h"

#include "core/model/folders.h"
#include "core/review/text_report.h"
#include "views/common/theme.h"

#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/Theme>
#include <QDeadlineTimer>

namespace invar::views {
namespace {

using KSyntaxHighlighting::Repository;

/// Longer lines are generated or minified, and laying them out would stall the window.
constexpr qsizetype longestShownLine = 2000;

const Repository& definitions() {
    static const auto repository = [] {
        auto created = std::make_unique<Repository>();
        created->addCustomSearchPath(folders::installedData());
        return created;
    }();
    return *repository;
}

QString asShown(QString line) {
    constexpr qsizetype tabColumns = 4;
    if (line.size() > longestShownLine) {
        line = line.left(longestShownLine) + "…";
    }
    for (qsizetype at = line.indexOf('\t'); at >= 0; at = line.indexOf('\t', at)) {
        line.replace(at, 1, QString(tabColumns - at % tabColumns, ' '));
    }
    const auto isPlain = [](QChar unit) { return unit >= ' ' && unit <= '~'; };
    return std::ranges::all_of(std::as_const(line), isPlain) ? line : review::printable(line);
}

} // namespace

Highlighter::Highlighter(const QString& path, const QStringList& lines) {
    for (const QString& line : lines) {
        m_lines.append(asShown(line));
    }
    AbstractHighlighter::setDefinition(definitions().definitionForFileName(path));
    AbstractHighlighter::setTheme(
        definitions().theme(theme::isDark() ? "GitHub Dark" : "GitHub Light"));
}

bool Highlighter::advanceTo(int line, std::chrono::milliseconds time) {
    const QDeadlineTimer deadline(time);
    while (m_formats.size() < std::min(line, lineCount())) {
        if (deadline.hasExpired()) {
            return false;
        }
        m_formats.emplaceBack();
        m_state = highlightLine(QStringView(m_lines[m_formats.size() - 1]), m_state);
    }
    return true;
}

void Highlighter::applyFormat(int offset, int length, const KSyntaxHighlighting::Format& format) {
    if (format.hasTextColor(theme())) {
        QTextCharFormat colour;
        colour.setForeground(format.textColor(theme()));
        m_formats.last().append({offset, length, colour});
    }
}

void prepareHighlighting() {
    Highlighter("A.java", {"/** A */ class A { String s = \"\"; }"})
        .advanceTo(1, std::chrono::seconds(1));
}

} // namespace invar::views
