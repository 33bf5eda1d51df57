#include "core/trace/value_text.h"

#include <QLocale>
#include <QRegularExpression>

#include <bit>
#include <cmath>

namespace invar::trace {
namespace {

constexpr qsizetype longestContent = 70;

QString escaped(QStringView text, QChar quote) {
    static const QHash<QChar, QString> shortForms{
        {'\n', "\\n"}, {'\r', "\\r"}, {'\t', "\\t"}, {'\\', "\\\\"}};
    QString result;
    for (const QChar unit : text) {
        if (unit == quote) {
            result += QString('\\') + unit;
        } else if (shortForms.contains(unit)) {
            result += shortForms[unit];
        } else if (unit.isPrint()) {
            result += unit;
        } else {
            result += "\\u" + QString::number(unit.unicode(), 16).rightJustified(4, '0');
        }
    }
    return result;
}

/// Its number reads like one of another type.
bool isUnusualBox(const Value& value) {
    static const QStringList usual{"Integer", "Double", "Boolean", "Character"};
    return value.kind() == Kind::Box && value.at(0).isPrimitive()
           && !usual.contains(showType(value.typeName()));
}

QString showChild(const Value& parent, int index, int levels) {
    const Value child = parent.at(index);
    if (parent.kind() == Kind::Object) {
        const Field& field = parent.fields()[index];
        const QString text = show(child, levels);
        const bool isCast = isUnusualBox(child) && field.type != child.typeName();
        return field.name + '=' + (isCast ? showType(child.typeName()) + '(' + text + ')' : text);
    }
    if (child.kind() == Kind::Tuple && child.childCount() == 2) {
        return show(child.at(0), levels) + ": " + show(child.at(1), levels);
    }
    return show(child, levels);
}

QString showChildren(const Value& value, int levels) {
    const int total = value.isCollection() ? value.size() : value.childCount();
    QStringList parts;
    qsizetype length = 0;
    while (levels > 0 && parts.size() < value.childCount() && length < longestContent) {
        parts.append(showChild(value, static_cast<int>(parts.size()), levels - 1));
        length += parts.last().size() + 2;
    }
    // The order in a set or map is an accident of the run.
    if (value.kind() == Kind::Set || value.kind() == Kind::Map) {
        parts.sort();
    }
    if (parts.size() < total || value.isOpenEnded()) {
        parts.append("…");
    }
    return parts.join(", ");
}

QString showList(const Value& list, int levels) {
    const QString& tuple = list.dialect().tupleType;
    const bool isTuple = !tuple.isEmpty() && list.typeName() == tuple;
    return QString(isTuple ? "(%1)" : "[%1]").arg(showChildren(list, levels));
}

QString showBox(const Value& box, int levels) {
    const Value inside = box.at(0);
    if (inside.isPrimitive()) {
        return show(inside, levels);
    }
    return showType(box.typeName()) + '(' + show(inside, levels) + ')';
}

} // namespace

QString show(const Value& value, int levels) {
    switch (value.kind()) {
    case Kind::Null:
        return value.dialect().null;
    case Kind::Boolean:
        return value.dialect().wordFor(value.payload() != 0);
    case Kind::Integer:
        return QString::number(value.payload());
    case Kind::Character:
        return showCharacter(value.payload());
    case Kind::Real:
        return showReal(std::bit_cast<double>(value.payload()));
    case Kind::Text:
    case Kind::LongText:
        return showText(value.text());
    case Kind::Symbol:
        return showSymbol(value.text());
    case Kind::Box:
        return showBox(value, levels);
    case Kind::Object:
        return showType(value.typeName()) + '{' + showChildren(value, levels) + '}';
    case Kind::List:
        return showList(value, levels);
    case Kind::Set:
    case Kind::Map:
    case Kind::Tuple:
        return '{' + showChildren(value, levels) + '}';
    case Kind::Cycle:
        return "(cycle)";
    default:
        return showType(value.typeName());
    }
}

QString showReal(double value) {
    if (std::isnan(value)) {
        return "NaN";
    }
    const QString sign = std::signbit(value) ? "-" : "";
    const double size = std::abs(value);
    if (std::isinf(value)) {
        return sign + "Infinity";
    }
    const bool isPlain = size == 0 || (size >= 1e-4 && size < 1e15);
    const QString digits =
        QString::number(size, isPlain ? 'f' : 'g', QLocale::FloatingPointShortest);
    return sign + digits + (isPlain && !digits.contains('.') ? ".0" : "");
}

QString showCharacter(qint64 unit) {
    return '\'' + escaped(QString(QChar(static_cast<char16_t>(unit))), '\'') + '\'';
}

QString showText(const QString& text, qsizetype longest) {
    const QString shown = '"' + escaped(text.left(longest), '"') + '"';
    return text.size() > longest ? shown + "…" : shown;
}

QString showSymbol(const QString& text) {
    static const QRegularExpression word(R"(\A[\w.$:+\[\]-]{1,80}\z)");
    return word.match(text).hasMatch() ? text : showText(text);
}

QString showType(const QString& name) {
    return escaped(name.mid(name.lastIndexOf('.') + 1), '"');
}

} // namespace invar::trace
