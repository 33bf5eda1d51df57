#include "tests/core/infer/oracle_value.h"

#include <algorithm>
#include <cmath>

namespace invar::testing {
namespace {

using Kind = OracleValue::Kind;

struct Converter {
    OracleValue operator()(bool value) const { return OracleValue::ofWhole(value ? 1 : 0); }
    OracleValue operator()(qint64 value) const { return OracleValue::ofWhole(value); }
    OracleValue operator()(Address value) const { return OracleValue::ofWhole(value.value); }
    OracleValue operator()(double value) const { return {.kind = Kind::Real, .real = value}; }
    OracleValue operator()(const QString& value) const {
        return {.kind = Kind::Text, .text = value};
    }

    template <typename Element>
    OracleValue operator()(const std::vector<Element>& elements) const {
        std::vector<OracleValue> values(elements.size());
        std::ranges::transform(elements, values.begin(), *this);
        return OracleValue::ofList(values);
    }
};

template <typename Value>
bool comparePlain(const Value& left, const QString& symbol, const Value& right) {
    return (symbol.startsWith('<') && left < right) || (symbol.startsWith('>') && left > right)
           || (symbol == "!=" ? left != right : symbol.endsWith('=') && left == right);
}

bool compareReals(const OracleValue& left, const QString& symbol, const OracleValue& right) {
    const double magnitude = left.magnitude + right.magnitude;
    if (symbol != "==") {
        return comparePlain(left.real, symbol, right.real)
               && !(std::isnan(left.real) && std::isnan(right.real));
    }
    const bool isClose =
        left.real == right.real || std::abs(left.real - right.real) <= 2e-13 * magnitude;
    return left.isSameAs(right) || (magnitude != 0 && isClose);
}

OracleValue computeWhole(OracleValue::Integer left, const QString& symbol,
                         OracleValue::Integer right) {
    if (symbol == "/" || symbol == "%") {
        return right == 0 ? OracleValue()
                          : OracleValue::ofWhole(symbol == "/" ? left / right : left % right);
    }
    return OracleValue::ofWhole(symbol == "*" ? left * right
                                              : left + (symbol == "+" ? right : -right));
}

OracleValue computeReal(const OracleValue& left, const QString& symbol, const OracleValue& right) {
    const double leftSize = std::max(std::abs(left.real), left.magnitude);
    const double rightSize = std::max(std::abs(right.real), right.magnitude);
    if (symbol == "*" || symbol == "/") {
        const double value = symbol == "*" ? left.real * right.real : left.real / right.real;
        return {.kind = Kind::Real, .real = value, .magnitude = std::abs(value)};
    }
    return {.kind = Kind::Real,
            .real = symbol == "+" ? left.real + right.real : left.real - right.real,
            .magnitude = leftSize + rightSize};
}

} // namespace

OracleValue OracleValue::of(const ModelValue& value) {
    return std::visit(Converter(), value);
}

OracleValue OracleValue::ofList(std::vector<OracleValue> values) {
    return {.kind = Kind::List, .elements = std::move(values)};
}

bool OracleValue::isTrue() const {
    return isList() ? std::ranges::all_of(elements, &OracleValue::isTrue) : whole != 0;
}

bool OracleValue::isSameAs(const OracleValue& other) const {
    const bool isSameReal =
        (std::isnan(real) && std::isnan(other.real))
        || (real == other.real && std::signbit(real) == std::signbit(other.real));
    return kind == other.kind && whole == other.whole && isSameReal && text == other.text
           && std::ranges::equal(elements, other.elements, &OracleValue::isSameAs);
}

qsizetype OracleValue::countOf(const OracleValue& element) const {
    return std::ranges::count_if(elements,
                                 [&](const OracleValue& own) { return own.isSameAs(element); });
}

bool compare(const OracleValue& left, const QString& symbol, const OracleValue& right) {
    if (left.kind == Kind::Text && right.isSameAs(OracleValue::ofWhole(0))) {
        return symbol == "!=";
    }
    if (left.kind != right.kind || left.kind == Kind::Undefined) {
        return false;
    }
    if (left.kind == Kind::Real) {
        return compareReals(left, symbol, right);
    }
    return left.kind == Kind::Text ? comparePlain(left.text, symbol, right.text)
                                   : comparePlain(left.whole, symbol, right.whole);
}

OracleValue compute(const OracleValue& left, const QString& symbol, const OracleValue& right) {
    if (left.kind != right.kind || left.kind == Kind::Undefined) {
        return {};
    }
    if (symbol == "min" || symbol == "max") {
        const bool isLeft =
            std::isnan(left.real) || compare(left, symbol == "min" ? "<=" : ">=", right);
        return isLeft ? left : right;
    }
    if (left.kind == Kind::Text) {
        return {.kind = Kind::Text, .text = left.text + right.text};
    }
    return left.kind == Kind::Real ? computeReal(left, symbol, right)
                                   : computeWhole(left.whole, symbol, right.whole);
}

OracleValue
forEach(const OracleValue& left, const OracleValue& right,
        const std::function<OracleValue(const OracleValue&, const OracleValue&)>& apply) {
    if (!left.isList() && !right.isList()) {
        return apply(left, right);
    }
    if (left.isList() && right.isList() && left.elements.size() != right.elements.size()) {
        return {};
    }
    std::vector<OracleValue> results((left.isList() ? left : right).elements.size());
    for (std::size_t i = 0; i < results.size(); ++i) {
        results[i] = apply(left.isList() ? left.elements[i] : left,
                           right.isList() ? right.elements[i] : right);
    }
    return OracleValue::ofList(results);
}

} // namespace invar::testing
