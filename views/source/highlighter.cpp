#include "views/source/highlighter.h"

#include "core/model/folders.h"
#include "views/common/theme.h"

#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Format>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/Theme>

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

} // namespace

Highlighter::Highlighter(const QString& path, QStringList lines) : m_lines(std::move(lines)) {
    for (QString& line : m_lines) {
        line = line.size() > longestShownLine ? line.left(longestShownLine) + "…" : line;
    }
    AbstractHighlighter::setDefinition(definitions().definitionForFileName(path));
    AbstractHighlighter::setTheme(
        definitions().theme(theme::isDark() ? "GitHub Dark" : "GitHub Light"));
}

QList<QTextLayout::FormatRange> Highlighter::formats(int line) {
    while (m_formats.size() < std::min<qsizetype>(line, m_lines.size())) {
        m_formats.emplaceBack();
        m_state = highlightLine(QStringView(m_lines[m_formats.size() - 1]), m_state);
    }
    return m_formats.value(line - 1);
}

int Highlighter::longestLine() const {
    qsizetype longest = 0;
    for (const QString& line : m_lines) {
        longest = std::max(longest, line.size() + 3 * line.count('\t'));
    }
    return static_cast<int>(longest);
}

void Highlighter::applyFormat(int offset, int length, const KSyntaxHighlighting::Format& format) {
    if (format.hasTextColor(theme())) {
        QTextCharFormat colour;
        colour.setForeground(format.textColor(theme()));
        m_formats.last().append({offset, length, colour});
    }
}

} // namespace invar::views
