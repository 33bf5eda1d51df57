#pragma once

#include "core/model/side.h"

#include <QList>

namespace invar::views {

struct TextRange {
    int start = 0;
    int length = 0;

    bool operator==(const TextRange&) const = default;
};

/// The words and signs that each text has and the other lacks. None if the texts have so little in
/// common that marks would only be noise.
Sided<QList<TextRange>> changedWords(const Sided<QString>& texts);

} // namespace invar::views
