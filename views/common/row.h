#pragma once

#include "views/common/theme.h"
#include "views/common/word_diff.h"
#include "views/selection.h"

namespace invar::views {

/// One entry of a list, in any pane.
struct Row {
    enum class Style : std::uint8_t {
        /// A small title in capitals.
        Section,
        /// A title on a shaded band.
        Band,
        Item,
        /// An item that has been dealt with.
        Done,
        /// An item that does something.
        Link,
        /// An item whose title is code.
        Code,
        /// A code item on its tone's colour.
        Change,
        /// A faint sentence.
        Remark,
        /// The titles of a table's columns: the title and the cells.
        TableHead,
        /// On its tone's colour, unless that is neutral.
        TableRow
    };

    Style style = Style::Item;
    QString title;
    QString detail;
    /// One character before the title.
    QString mark;
    theme::Tone tone = theme::Tone::Neutral;
    /// A word or number at the right edge.
    QString badge;
    /// Where choosing the row leads.
    std::optional<Focus> target;
    /// What a click or Enter does. A row with neither this nor a target cannot be chosen.
    std::function<void()> action;
    /// Of the title.
    QList<TextRange> stressed;
    /// The columns after the title.
    QStringList cells;
    /// The characters that the title's column should have room for.
    qsizetype titleColumns = 0;
    QString toolTip;

    bool isChoosable() const { return target || action; }
    QString plainText() const;
};

} // namespace invar::views
