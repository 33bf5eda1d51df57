#pragma once

#include <KSyntaxHighlighting/AbstractHighlighter>
#include <KSyntaxHighlighting/State>
#include <QTextLayout>

namespace invar::views {

/// The lines of one file with their syntax colours, which are worked out only as far as asked for.
class Highlighter : private KSyntaxHighlighting::AbstractHighlighter {
public:
    Highlighter(const QString& path, QStringList lines);

    /// Lines count from 1.
    QString text(int line) const { return m_lines.value(line - 1); }
    QList<QTextLayout::FormatRange> formats(int line);
    int longestLine() const;

private:
    void applyFormat(int offset, int length, const KSyntaxHighlighting::Format& format) override;

    QStringList m_lines;
    QList<QList<QTextLayout::FormatRange>> m_formats;
    KSyntaxHighlighting::State m_state;
};

} // namespace invar::views
