#pragma once

#include "views/common/theme.h"
#include "views/selection.h"

namespace invar::views {

/// One entry of the outline or of the invariant list.
struct Row {
    enum class Style : std::uint8_t {
        /// A small title in capitals.
        Section,
        /// A title on a shaded band.
        Band,
        Item,
        /// An item whose title is code.
        Code,
        /// A code item on its tone's colour.
        Change,
        /// A faint sentence.
        Remark
    };

    Style style = Style::Item;
    QString title;
    QString detail;
    /// One character before the title.
    QString mark;
    theme::Tone tone = theme::Tone::Neutral;
    /// A word or number at the right edge.
    QString badge;
    /// Where choosing the row leads. Without it the row cannot be chosen.
    std::optional<Focus> target;
};

} // namespace invar::views
