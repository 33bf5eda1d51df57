#pragma once

#include "core/review/inquiry.h"

namespace invar::views {

/// How many calls on each side had a value, or one within a range.
struct Bucket {
    QString label;
    Sided<int> count;

    bool operator==(const Bucket&) const = default;
};

/// At most so many. Numbers are in ascending order, and in ranges if there are too many of them. Of
/// other values, those whose counts differ most come first, and the last bucket takes the rest.
QList<Bucket> distributionOf(const Sided<QList<review::Reading>>& readings, int most);

} // namespace invar::views
