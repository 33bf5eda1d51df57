#include "views/evidence/distribution.h"

#include "core/model/tr.h"

#include <QMap>

#include <algorithm>

namespace invar::views {
namespace {

void addTo(Bucket& sum, const Bucket& part) {
    for (const Side side : allSides) {
        sum.count[side] += part.count[side];
    }
}

/// Each range holds as many distinct values as the next, so that one outlier cannot flatten the
/// rest.
QList<Bucket> inRanges(const QList<Bucket>& ascending, qsizetype most) {
    const qsizetype count = std::min(most, ascending.size());
    QList<Bucket> ranges;
    for (qsizetype index = 0; index < count; ++index) {
        const qsizetype first = index * ascending.size() / count;
        const qsizetype last = (index + 1) * ascending.size() / count - 1;
        Bucket range = ascending[first];
        for (qsizetype at = first + 1; at <= last; ++at) {
            addTo(range, ascending[at]);
        }
        range.label += last == first ? QString() : " … " + ascending[last].label;
        ranges.append(range);
    }
    return ranges;
}

QList<Bucket> mostTelling(QList<Bucket> buckets, qsizetype most) {
    std::ranges::stable_sort(buckets, std::greater(), [](const Bucket& bucket) {
        return std::pair(std::abs(bucket.count[Side::New] - bucket.count[Side::Old]),
                         bucket.count[Side::New]);
    });
    if (buckets.size() <= most) {
        return buckets;
    }
    Bucket rest{Tr::tr("%n other(s)", nullptr, static_cast<int>(buckets.size() - most + 1))};
    for (const Bucket& bucket : buckets.sliced(most - 1)) {
        addTo(rest, bucket);
    }
    return buckets.first(most - 1) << rest;
}

} // namespace

QList<Bucket> distributionOf(const Sided<QList<review::Reading>>& readings, int most) {
    QMap<double, Bucket> numbers;
    QMap<QString, Bucket> others;
    for (const Side side : allSides) {
        for (const review::Reading& reading : readings[side]) {
            Bucket& bucket = reading.number ? numbers[*reading.number] : others[reading.text];
            bucket.label = reading.text;
            ++bucket.count[side];
        }
    }
    const QList<Bucket> named = mostTelling(others.values(), numbers.isEmpty() ? most : most / 2);
    return inRanges(numbers.values(), most - named.size()) + named;
}

} // namespace invar::views
