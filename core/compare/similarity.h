#pragma once

#include "core/model/side.h"

#include <QStringList>

namespace invar::compare {

/// Something that only one commit has, by its parts: a type's members, or a method's statements.
struct Parts {
    /// Only those of one group can match.
    QString group;
    QStringList parts;
};

/// The indices of the pairs that share two or more parts and most of them, and in which each is
/// more like the other than like any third.
std::vector<Sided<std::size_t>> matchSimilar(const Sided<std::vector<Parts>>& items);

} // namespace invar::compare
