#include "core/compare/similarity.h"

#include <algorithm>
#include <optional>

namespace invar::compare {
namespace {

constexpr qsizetype fewestShared = 2;
constexpr double leastSimilarity = 0.6;

/// Dice's coefficient.
double similarityOf(const Parts& first, const Parts& second) {
    if (first.group != second.group) {
        return 0;
    }
    QStringList rest = second.parts;
    const qsizetype shared = std::ranges::count_if(
        first.parts, [&](const QString& part) { return rest.removeOne(part); });
    const auto all = static_cast<double>(first.parts.size() + second.parts.size());
    return shared < fewestShared ? 0 : 2 * static_cast<double>(shared) / all;
}

std::optional<std::size_t> mostSimilar(const Parts& item, const std::vector<Parts>& others) {
    std::optional<std::size_t> best;
    double highest = leastSimilarity;
    for (std::size_t index = 0; index < others.size(); ++index) {
        const double similarity = similarityOf(item, others[index]);
        if (similarity > highest) {
            highest = similarity;
            best = index;
        } else if (similarity == highest) {
            best.reset();
        }
    }
    return best;
}

} // namespace

std::vector<Sided<std::size_t>> matchSimilar(const Sided<std::vector<Parts>>& items) {
    std::vector<Sided<std::size_t>> pairs;
    for (std::size_t before = 0; before < items[Side::Old].size(); ++before) {
        const auto after = mostSimilar(items[Side::Old][before], items[Side::New]);
        if (after && mostSimilar(items[Side::New][*after], items[Side::Old]) == before) {
            pairs.push_back({{before, *after}});
        }
    }
    return pairs;
}

} // namespace invar::compare
