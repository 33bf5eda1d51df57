#pragma once

#include <QStringList>

#include <optional>

namespace invar::suite {

/// A table as a spreadsheet saves it, in any of its encodings and with any of its separators.
class Csv {
public:
    struct Row {
        int line = 0;
        QStringList cells;
    };

    explicit Csv(const QByteArray& content);

    /// Without the empty ones. The cells are trimmed.
    const QList<Row>& rows() const { return m_rows; }
    /// The line of a quotation mark that is never closed, or zero.
    int openQuote() const { return m_openQuote; }
    /// Empty if the cell holds no finite number.
    std::optional<double> numberOf(QString cell) const;
    /// Nothing in the file tells whether the mark in a number such as 1.234 is a decimal one.
    bool isAmbiguous(const QString& cell) const;

private:
    void split(const QString& text, QChar separator, int firstLine);
    void findDecimalMark(QChar separator);

    QList<Row> m_rows;
    int m_openQuote = 0;
    /// For a number such as 1,234, which does not tell by itself.
    QChar m_decimalMark;
    /// By another number. Otherwise it is the one that goes with the separator.
    bool m_isMarkShown = false;
};

} // namespace invar::suite
