#pragma once

#include "core/review/text_report.h"

namespace invar::review {

enum class Ink { Plain, Bold, Faint, Red, Green, Yellow, Blue };

struct Span {
    QString text;
    Ink ink = Ink::Plain;
};

/// Lines for a terminal. All text passes through printable(), so only the page's own escapes
/// remain.
class Page {
public:
    explicit Page(const TextStyle& style) : m_style(style) {}

    void line(int indent, const QList<Span>& spans);
    /// Wrapped at the page's width.
    void paragraph(int indent, const Span& span);
    /// After an empty line.
    void heading(const QString& title, const QString& remark = {});
    void gap();

    const QString& text() const { return m_text; }

private:
    TextStyle m_style;
    QString m_text;
};

} // namespace invar::review
