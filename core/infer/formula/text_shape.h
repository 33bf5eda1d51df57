#pragma once

#include <QString>

namespace invar::infer {

enum class TextShape : std::uint8_t {
    Digits,
    Letters,
    LettersAndDigits,
    NoUpperCase,
    NoLowerCase,
    NoWhiteSpace,
    Trimmed,
    NoEqualNeighbours
};

bool hasShape(QStringView text, TextShape shape);
/// What follows the text's name: `has only digits`.
QString wordsFor(TextShape shape);
/// Whether each text of the first shape has the second.
bool isNarrower(TextShape first, TextShape second);

} // namespace invar::infer
