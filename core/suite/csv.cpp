#include "core/suite/csv.h"

#include "core/model/text_encoding.h"

#include <QRegularExpression>

#include <cmath>

namespace invar::suite {
namespace {

/// Commas may be within numbers too, and a title above the table may have any.
QChar separatorIn(QString text) {
    static const QRegularExpression quoted(R"("[^"]*")");
    const QStringList lines = text.remove(quoted).split('\n', Qt::SkipEmptyParts);
    for (const QChar candidate : QString("\t;")) {
        if (2 * lines.filter(QString(candidate)).size() > lines.size()) {
            return candidate;
        }
    }
    return ',';
}

bool mayBeGrouped(const QString& number) {
    static const QRegularExpression grouped(R"(^[-+]?[1-9]\d{0,2}[.,]\d{3}$)");
    return number.contains(grouped);
}

/// Null if the number has none, or may be read in both ways.
QChar decimalMarkOf(const QString& number) {
    static const QRegularExpression last(R"(^[-+]?[\d.,]*([.,])\d*(e[-+]?\d+)?$)",
                                         QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = last.match(number);
    if (!match.hasMatch() || mayBeGrouped(number)) {
        return {};
    }
    const QChar mark = match.captured(1).front();
    const QChar other = mark == '.' ? ',' : '.';
    return number.count(mark) == 1 ? mark : other;
}

QString withoutSpacing(QString number) {
    static const QRegularExpression spacing(R"([\s\x{A0}\x{202F}'’]|%$)");
    return number.remove(spacing).replace(QChar(0x2212), '-');
}

} // namespace

Csv::Csv(const QByteArray& content) {
    static const QRegularExpression declaration("^\"?sep=(.)\"?\n");
    QString text = decodeText(content).remove(QChar(QChar::ByteOrderMark));
    text.replace("\r\n", "\n").replace('\r', '\n');
    const QRegularExpressionMatch declared = declaration.match(text);
    const QChar separator = declared.hasMatch() ? declared.captured(1).front() : separatorIn(text);
    split(text.mid(declared.capturedLength()) + '\n', separator, declared.hasMatch() ? 2 : 1);
    m_rows.removeIf([](const Row& row) { return row.cells.join(QString()).isEmpty(); });
    findDecimalMark(separator);
}

std::optional<double> Csv::numberOf(QString cell) const {
    static const QRegularExpression wellFormed(
        R"(^[-+]?(\d*|\d{1,3}(_\d{2,3})*_\d{3})(\.\d*)?(e[-+]?\d+)?$)",
        QRegularExpression::CaseInsensitiveOption);
    cell = withoutSpacing(cell);
    const QChar mark = decimalMarkOf(cell).isNull() ? m_decimalMark : decimalMarkOf(cell);
    cell.replace(mark == '.' ? ',' : '.', '_').replace(mark, '.');
    bool isNumber = cell.contains(wellFormed);
    const double number = isNumber ? cell.remove('_').toDouble(&isNumber) : 0;
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

bool Csv::isAmbiguous(const QString& cell) const {
    const QString number = withoutSpacing(cell);
    return !m_isMarkShown && mayBeGrouped(number) && !number.contains(m_decimalMark);
}

void Csv::split(const QString& text, QChar separator, int firstLine) {
    int line = firstLine;
    Row row{line};
    QString cell;
    for (qsizetype index = 0; index < text.size(); ++index) {
        const QChar character = text[index];
        const bool isQuoted = m_openQuote != 0;
        line += character == '\n' ? 1 : 0;
        if (character == '"' && isQuoted && text[index + 1] == '"') {
            cell += text[++index];
        } else if (character == '"' && (isQuoted || cell.trimmed().isEmpty())) {
            m_openQuote = isQuoted ? 0 : line;
        } else if (isQuoted || (character != separator && character != '\n')) {
            cell += character;
        } else {
            row.cells.append(std::exchange(cell, {}).trimmed());
            m_rows += character == '\n' ? QList{std::exchange(row, {line})} : QList<Row>();
        }
    }
}

void Csv::findDecimalMark(QChar separator) {
    m_decimalMark = separator == ';' ? ',' : '.';
    for (const Row& row : std::as_const(m_rows)) {
        for (const QString& cell : row.cells) {
            if (const QChar mark = decimalMarkOf(withoutSpacing(cell)); !mark.isNull()) {
                m_decimalMark = mark;
                m_isMarkShown = true;
                return;
            }
        }
    }
}

} // namespace invar::suite
