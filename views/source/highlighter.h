#pragma once

#include <KSyntaxHighlighting/AbstractHighlighter>
#include <KSyntaxHighlighting/State>
#include <QTextLayout>

#include <chrono>

namespace invar::views {

/// The lines of one file as they are shown, with their syntax colours. Those depend on all lines
/// above, so they are worked out a little at a time.
class Highlighter : private KSyntaxHighlighting::AbstractHighlighter {
public:
    Highlighter(const QString& path, const QStringList& lines);

    /// Lines count from 1. Tabs are spaces, and characters that could disguise code are visible.
    QString text(int line) const { return m_lines.value(line - 1); }
    int lineCount() const { return static_cast<int>(m_lines.size()); }

    /// Works towards the line for about that long. Returns whether it got there.
    bool advanceTo(int line, std::chrono::milliseconds time);
    /// Empty for a line that has not been reached.
    QList<QTextLayout::FormatRange> formats(int line) const { return m_formats.value(line - 1); }

private:
    void applyFormat(int offset, int length, const KSyntaxHighlighting::Format& format) override;

    QStringList m_lines;
    QList<QList<QTextLayout::FormatRange>> m_formats;
    KSyntaxHighlighting::State m_state;
};

/// Reads the syntax definitions, which takes a moment, so that the first file does not wait for it.
void prepareHighlighting();

} // namespace invar::views
