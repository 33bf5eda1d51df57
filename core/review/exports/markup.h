#pragma once

#include <QString>

namespace invar::review {

/// A piece of HTML. Text becomes one only by being escaped.
class Html {
public:
    Html() = default;
    Html(const QString& text);

    /// The name may have classes after it, as in `td.number`. Only constants may go into it.
    static Html element(const QString& name, const Html& content = {});
    /// An element that is folded, unless it is to be open.
    static Html details(const Html& summary, const Html& content, bool isOpen);
    /// A whole page, which may load nothing and run nothing.
    static QString page(const QString& title, const QString& styleSheet, const Html& body);

    bool isEmpty() const { return m_markup.isEmpty(); }
    Html& operator+=(const Html& more);
    friend Html operator+(Html first, const Html& second) { return first += second; }

private:
    static Html raw(const QString& markup);

    QString m_markup;
};

} // namespace invar::review
