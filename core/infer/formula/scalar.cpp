#include "core/infer/formula/scalar.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace invar::infer {
namespace {

Scalar combine(Op op, Wide left, Wide right) {
    Wide result = 0;
    bool isUndefined = true;
    if (op == Op::Add) {
        isUndefined = __builtin_add_overflow(left, right, &result);
    } else if (op == Op::Subtract) {
        isUndefined = __builtin_sub_overflow(left, right, &result);
    } else if (op == Op::Multiply) {
        isUndefined = __builtin_mul_overflow(left, right, &result);
    } else if (right == -1) {
        return op == Op::Divide ? combine(Op::Subtract, 0, left) : Scalar(Wide(0));
    } else if (right != 0) {
        return op == Op::Divide ? left / right : left % right;
    }
    return isUndefined ? Scalar() : Scalar(result);
}

Scalar combine(Op op, const Real& left, const Real& right) {
    const double leftSize = std::max(std::abs(left.value), left.scale);
    const double rightSize = std::max(std::abs(right.value), right.scale);
    switch (op) {
    case Op::Add:
        return Real{left.value + right.value, leftSize + rightSize};
    case Op::Subtract:
        return Real{left.value - right.value, leftSize + rightSize};
    case Op::Multiply:
        return Real{left.value * right.value, leftSize * rightSize};
    case Op::Divide:
        return Real{left.value / right.value, leftSize / std::abs(right.value)};
    default:
        return Real{std::fmod(left.value, right.value)};
    }
}

Scalar combine(Op op, const mpq_class& left, const mpq_class& right) {
    switch (op) {
    case Op::Add:
        return mpq_class(left + right);
    case Op::Subtract:
        return mpq_class(left - right);
    case Op::Multiply:
        return mpq_class(left * right);
    default:
        return op == Op::Divide && right != 0 ? Scalar(mpq_class(left / right)) : Scalar();
    }
}

Scalar combine(Op op, const QString& left, const QString& right) {
    return op == Op::Add ? Scalar(QString(left + right)) : Scalar();
}

Scalar combine(Op /*op*/, std::monostate /*left*/, std::monostate /*right*/) {
    return {};
}

int outcomeFor(const Real& left, const Real& right) {
    const double margin = Real::tolerance * (left.scale + right.scale);
    const bool isComputed = left.scale != 0 || right.scale != 0;
    const bool isClose =
        isComputed && std::isfinite(margin) && std::abs(left.value - right.value) <= margin;
    const int exact = compareReals(left.value, right.value);
    return isClose || (isComputed && exact == outcome::tied) ? outcome::equal : exact;
}

template <typename Value>
int outcomeFor(const Value& left, const Value& right) {
    return outcomeOf(left, right);
}

Scalar extreme(Op op, const Scalar& left, const Scalar& right) {
    const Ordering wins = op == Op::Minimum ? Ordering::LessOrEqual : Ordering::GreaterOrEqual;
    if (areRelated(left, wins, right)) {
        return left;
    }
    if (areRelated(right, wins, left)) {
        return right;
    }
    const bool areReal = std::holds_alternative<Real>(left) && std::holds_alternative<Real>(right);
    return areReal ? Scalar(Real{qQNaN()}) : Scalar();
}

/// The number as one of the other's kind, if that is the wider: a real, or a decimal for an
/// integer.
std::optional<Scalar> widened(const Scalar& number, const Scalar& other) {
    const auto* integer = std::get_if<Wide>(&number);
    const auto* decimal = std::get_if<mpq_class>(&number);
    if (std::holds_alternative<Real>(other) && (integer != nullptr || decimal != nullptr)) {
        return Real{integer != nullptr ? static_cast<double>(*integer) : decimal->get_d()};
    }
    if (std::holds_alternative<mpq_class>(other) && integer != nullptr) {
        const mpz_class high(static_cast<long>(*integer >> 64));
        return mpq_class((high << 64) + static_cast<unsigned long>(*integer));
    }
    return std::nullopt;
}

Scalar transformed(Op op, QString text) {
    switch (op) {
    case Op::Length:
        return Wide(text.size());
    case Op::LowerCase:
        return text.toLower();
    case Op::UpperCase:
        return text.toUpper();
    case Op::Trimmed:
        return text.trimmed();
    case Op::Reverse:
        std::ranges::reverse(text);
        return text;
    default:
        return {};
    }
}

} // namespace

mpq_class parseDecimal(const QString& text) {
    constexpr int base = 10;
    QString digits = text.section('E', 0, 0);
    const qsizetype point = digits.indexOf('.');
    const qsizetype exponent =
        text.section('E', 1).toInt() - (point < 0 ? 0 : digits.size() - point - 1);
    mpz_class power;
    mpz_ui_pow_ui(power.get_mpz_t(), base, std::abs(exponent));
    const mpq_class unscaled(digits.remove('.').toStdString(), base);
    return exponent < 0 ? mpq_class(unscaled / power) : mpq_class(unscaled * power);
}

Scalar scalarOf(CellType type, Cell cell, const trace::ValuePool& pool) {
    if (type == CellType::Real) {
        return Real{std::bit_cast<double>(cell)};
    }
    if (type == CellType::Decimal) {
        return parseDecimal(pool.text(cell));
    }
    return trace::isPooledText(type) ? Scalar(pool.text(cell)) : Scalar(Wide(cell));
}

Scalar scalarOf(const Expression& constant) {
    if (constant.type() == CellType::Real) {
        return Real{std::bit_cast<double>(constant.cell())};
    }
    if (constant.type() == CellType::Decimal) {
        return parseDecimal(constant.text());
    }
    return trace::isPooledText(constant.type()) ? Scalar(constant.text())
                                                : Scalar(Wide(constant.cell()));
}

Scalar calculate(Op op, const Scalar& operand) {
    if (const auto* text = std::get_if<QString>(&operand)) {
        return transformed(op, *text);
    }
    if (const auto* real = std::get_if<Real>(&operand)) {
        return Real{std::abs(real->value), real->scale};
    }
    if (const auto* decimal = std::get_if<mpq_class>(&operand)) {
        return mpq_class(abs(*decimal));
    }
    const auto* integer = std::get_if<Wide>(&operand);
    return integer != nullptr && *integer < 0 ? combine(Op::Subtract, 0, *integer) : operand;
}

Scalar calculate(Op op, const Scalar& left, const Scalar& right) {
    if (left.index() != right.index()) {
        if (const std::optional<Scalar> wider = widened(left, right)) {
            return calculate(op, *wider, right);
        }
        const std::optional<Scalar> wider = widened(right, left);
        return wider ? calculate(op, left, *wider) : Scalar();
    }
    if (op == Op::Minimum || op == Op::Maximum) {
        return extreme(op, left, right);
    }
    const auto combineWithRight = [&]<typename Value>(const Value& value) {
        return combine(op, value, std::get<Value>(right));
    };
    return std::visit(combineWithRight, left);
}

bool areRelated(const Scalar& left, Ordering ordering, const Scalar& right) {
    if (left.index() != right.index()) {
        if (const std::optional<Scalar> wider = widened(left, right)) {
            return areRelated(*wider, ordering, right);
        }
        const std::optional<Scalar> wider = widened(right, left);
        return wider && areRelated(left, ordering, *wider);
    }
    if (std::holds_alternative<std::monostate>(left)) {
        return false;
    }
    const auto compareWithRight = [&]<typename Value>(const Value& value) {
        return outcomeFor(value, std::get<Value>(right));
    };
    return allows(ordering, std::visit(compareWithRight, left));
}

} // namespace invar::infer
