#pragma once

#include "core/model/report.h"

namespace invar::review {

struct TextStyle {
    bool useColour = false;
    /// Also list folded changes, and the invariants that did not change.
    bool isComplete = false;
    int width = 100;
};

/// The review for a terminal, the verdict first.
QString toText(const Report& report, const TextStyle& style);
QString toText(const Problem& problem, const TextStyle& style);

/// Replaces control characters other than the newline, which could drive a terminal.
QString printable(QString text);

} // namespace invar::review
