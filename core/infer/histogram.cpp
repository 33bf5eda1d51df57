#include "core/infer/histogram.h"

#include <algorithm>
#include <numeric>

namespace invar::infer {
namespace {

constexpr int digitBits = 11;
constexpr trace::Cell digitCount = 1 << digitBits;

void sortByRadix(Histogram& entries) {
    const auto [lowest, highest] = std::ranges::minmax(entries, {}, &Histogram::value_type::first);
    const auto keyOf = [start = static_cast<quint64>(lowest.first)](trace::Cell cell) {
        return static_cast<quint64>(cell) - start;
    };
    Histogram sorted(entries.size());
    for (int shift = 0; shift < 64 && (keyOf(highest.first) >> shift) != 0; shift += digitBits) {
        std::vector<std::size_t> starts(digitCount + 1);
        for (const auto& entry : entries) {
            ++starts[(keyOf(entry.first) >> shift) % digitCount + 1];
        }
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        for (const auto& entry : entries) {
            sorted[starts[(keyOf(entry.first) >> shift) % digitCount]++] = entry;
        }
        entries.swap(sorted);
    }
}

} // namespace

void Tally::add(trace::Cell cell, qint64 count) {
    if (cell >= 0 && cell < digitCount) {
        if (cell >= std::ssize(m_ofSmallCells)) {
            m_ofSmallCells.resize(cell + 1);
        }
        m_ofSmallCells[cell] += count;
    } else if (!m_ofOthers.empty() && m_ofOthers.back().first == cell) {
        m_ofOthers.back().second += count;
    } else {
        m_ofOthers.emplace_back(cell, count);
    }
}

Histogram Tally::take() {
    constexpr std::size_t fewestForRadix = 512;
    Histogram entries = std::move(m_ofOthers);
    for (trace::Cell cell = 0; cell < std::ssize(m_ofSmallCells); ++cell) {
        if (m_ofSmallCells[cell] != 0) {
            entries.emplace_back(cell, m_ofSmallCells[cell]);
        }
    }
    if (entries.size() < fewestForRadix) {
        std::ranges::sort(entries);
    } else {
        sortByRadix(entries);
    }
    std::size_t distinct = 0;
    for (const auto& [cell, count] : entries) {
        if (distinct > 0 && entries[distinct - 1].first == cell) {
            entries[distinct - 1].second += count;
        } else {
            entries[distinct++] = {cell, count};
        }
    }
    entries.resize(distinct);
    return entries;
}

} // namespace invar::infer
