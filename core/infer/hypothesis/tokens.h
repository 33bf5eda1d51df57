#pragma once

#include "core/model/hypothesis.h"

#include <vector>

namespace invar::infer {

struct Token {
    enum class Kind : std::uint8_t { Name, Number, Text, Character, Sign, End };

    Kind kind = Kind::End;
    /// For a text or a character, without its quotes and escapes.
    QString text;
    int position = 0;
    int length = 0;
};

/// The last is an End. Each of the phrases counts as one name. Throws a Mistake.
std::vector<Token> tokensOf(const QString& text, const QStringList& phrases);

} // namespace invar::infer
