#include "core/review/page.h"

namespace invar::review {
namespace {

QString coloured(const QString& text, Ink ink) {
    static const std::array codes{"", "1", "2", "31", "32", "33", "36"};
    const QLatin1String code(codes.at(static_cast<std::size_t>(ink)));
    return code.isEmpty() || text.isEmpty() ? text : "\x1B[" + code + 'm' + text + "\x1B[0m";
}

} // namespace

QString printable(QString text) {
    for (QChar& unit : text) {
        const bool reordersText = unit.direction() >= QChar::DirLRE
                                  && unit.category() == QChar::Other_Format
                                  && unit.direction() != QChar::DirBN;
        if (unit == '\t') {
            unit = ' ';
        } else if ((unit.category() == QChar::Other_Control && unit != '\n') || reordersText) {
            unit = QChar::ReplacementCharacter;
        }
    }
    return text;
}

void Page::line(int indent, const QList<Span>& spans) {
    m_text += QString(indent, ' ');
    for (const Span& span : spans) {
        const QString text = printable(span.text).replace('\n', ' ');
        m_text += m_style.useColour ? coloured(text, span.ink) : text;
    }
    m_text += '\n';
}

void Page::paragraph(int indent, const Span& span) {
    QString rest = span.text;
    const qsizetype room = std::max(m_style.width - indent, 20);
    while (rest.size() > room) {
        qsizetype space = rest.lastIndexOf(' ', room);
        space = space > 0 ? space : rest.indexOf(' ', room);
        if (space < 0) {
            break;
        }
        line(indent, {{rest.left(space), span.ink}});
        rest = rest.mid(space + 1);
    }
    line(indent, {{rest, span.ink}});
}

void Page::heading(const QString& title, const QString& remark) {
    gap();
    line(0, {{title, Ink::Bold}, {remark.isEmpty() ? remark : "  " + remark, Ink::Faint}});
}

void Page::gap() {
    m_text += '\n';
}

} // namespace invar::review
