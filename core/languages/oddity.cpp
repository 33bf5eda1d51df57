#include "core/languages/oddity.h"

#include <bit>

namespace invar::languages {
namespace {

std::optional<Oddity> oddityOfNumber(double number) {
    if (number == 0) {
        return Oddity::Zero;
    }
    return number < 0 ? std::optional(Oddity::Negative) : std::nullopt;
}

std::optional<Oddity> emptyIf(bool isEmpty) {
    return isEmpty ? std::optional(Oddity::Empty) : std::nullopt;
}

} // namespace

std::optional<Oddity> oddityOf(const Term& argument) {
    switch (argument.kind) {
    case Term::Kind::Null:
        return Oddity::Null;
    case Term::Kind::Integer:
    case Term::Kind::Real: {
        bool isNumber = false;
        const double number = argument.text.toDouble(&isNumber);
        return isNumber ? oddityOfNumber(number) : std::nullopt;
    }
    case Term::Kind::Text:
    case Term::Kind::Bytes:
    case Term::Kind::Sequence:
    case Term::Kind::Map:
        return emptyIf(argument.text.isEmpty() && argument.parts.isEmpty());
    default:
        return std::nullopt;
    }
}

std::optional<Oddity> oddityOf(const trace::Value& argument) {
    switch (argument.kind()) {
    case trace::Kind::Null:
        return Oddity::Null;
    case trace::Kind::Integer:
        return oddityOfNumber(static_cast<double>(argument.payload()));
    case trace::Kind::Real:
        return oddityOfNumber(std::bit_cast<double>(argument.payload()));
    case trace::Kind::Text:
        return emptyIf(argument.text().isEmpty());
    default:
        return emptyIf(argument.isCollection() && argument.size() == 0);
    }
}

} // namespace invar::languages
