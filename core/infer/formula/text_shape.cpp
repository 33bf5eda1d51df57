#include "core/infer/formula/text_shape.h"

#include <algorithm>
#include <array>

namespace invar::infer {

bool hasShape(QStringView text, TextShape shape) {
    switch (shape) {
    case TextShape::Digits:
        return std::ranges::all_of(text, [](QChar unit) { return unit.isDigit(); });
    case TextShape::Letters:
        return std::ranges::all_of(text, [](QChar unit) { return unit.isLetter(); });
    case TextShape::LettersAndDigits:
        return std::ranges::all_of(text,
                                   [](QChar unit) { return unit.isLetter() || unit.isDigit(); });
    case TextShape::NoUpperCase:
        return std::ranges::none_of(text, [](QChar unit) { return unit.isUpper(); });
    case TextShape::NoLowerCase:
        return std::ranges::none_of(text, [](QChar unit) { return unit.isLower(); });
    case TextShape::NoWhiteSpace:
        return std::ranges::none_of(text, [](QChar unit) { return unit.isSpace(); });
    case TextShape::Trimmed:
        return text.trimmed().size() == text.size();
    case TextShape::NoEqualNeighbours:
        break;
    }
    return std::ranges::adjacent_find(text) == text.end();
}

QString wordsFor(TextShape shape) {
    static constexpr std::array words{
        "has only digits",   "has only letters",       "has only letters and digits",
        "has no upper case", "has no lower case",      "has no white space",
        "is trimmed",        "has no equal neighbours"};
    return words.at(static_cast<std::size_t>(shape));
}

bool isNarrower(TextShape first, TextShape second) {
    switch (second) {
    case TextShape::NoUpperCase:
    case TextShape::NoLowerCase:
        return first == second || first == TextShape::Digits;
    case TextShape::LettersAndDigits:
        return first <= second;
    case TextShape::NoWhiteSpace:
    case TextShape::Trimmed:
        return first == second || first <= TextShape::LettersAndDigits
               || first == TextShape::NoWhiteSpace;
    default:
        return first == second;
    }
}

} // namespace invar::infer
