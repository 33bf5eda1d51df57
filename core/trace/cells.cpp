#include "core/trace/cells.h"

#include <QRegularExpression>

namespace invar::trace {
namespace {

/// The limits keep the arithmetic on such a number quick.
bool isDecimalNumber(const Value& value, const QString& text) {
    static const QRegularExpression number(R"(\A-?\d{1,500}(\.\d{1,500})?(E[+-]?\d{1,3})?\z)");
    return value.dialect().decimalTypes.contains(value.typeName()) && number.match(text).hasMatch();
}

} // namespace

std::optional<TypedCell> scalarOf(const Value& value, ValuePool& pool) {
    switch (value.kind()) {
    case Kind::Boolean:
        return TypedCell{CellType::Boolean, value.payload()};
    case Kind::Integer:
        return TypedCell{CellType::Integer, value.payload()};
    case Kind::Character:
        return TypedCell{CellType::Character, value.payload()};
    case Kind::Real:
        return TypedCell{CellType::Real, value.payload()};
    case Kind::Text:
        return TypedCell{CellType::Text, pool.internText(value.text())};
    case Kind::LongText:
        return TypedCell{CellType::Text,
                         pool.internText(value.text() + QString::number(value.content())), true};
    case Kind::Symbol:
    case Kind::Box:
        break;
    default:
        return std::nullopt;
    }
    const QString& text = value.at(0).text();
    if (isDecimalNumber(value, text)) {
        return TypedCell{CellType::Decimal, pool.internText(text)};
    }
    return value.kind() == Kind::Box ? scalarOf(value.at(0), pool)
                                     : TypedCell{CellType::Symbol, pool.internText(text)};
}

Cell contentOf(const Value& value) {
    return value.isNull() ? 0 : static_cast<Cell>(value.digest() | 1);
}

std::optional<bool> presenceOf(const Value& value) {
    const bool isWrapper = value.kind() == Kind::Box || value.kind() == Kind::Symbol;
    if (!isWrapper || !value.typeName().startsWith("java.util.Optional")) {
        return std::nullopt;
    }
    return value.kind() == Kind::Box ? !value.at(0).isNull() : !value.text().endsWith(".empty");
}

QString comparedTypeOf(const Value& value) {
    const Dialect& dialect = value.dialect();
    switch (value.kind()) {
    case Kind::Boolean:
        return dialect.booleanType;
    case Kind::Integer:
        return dialect.integerType;
    case Kind::Real:
        return dialect.realType;
    case Kind::Text:
    case Kind::LongText:
        return dialect.textType;
    case Kind::List:
        return dialect.isDynamic ? value.typeName() : "list";
    case Kind::Set:
        return "set";
    case Kind::Map:
        return dialect.isDynamic ? value.typeName() : "map";
    default:
        return value.typeName();
    }
}

} // namespace invar::trace
