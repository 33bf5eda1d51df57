#pragma once

#include "core/trace/value_pool.h"

namespace invar::infer {

/// Distinct values with their counts.
using Histogram = std::vector<std::pair<trace::Cell, qint64>>;

/// Adds up counts by cell, in time that is linear in their number.
class Tally {
public:
    void add(trace::Cell cell, qint64 count);
    /// Ascending by cell.
    Histogram take();

private:
    /// Most cells are small numbers or early ids, and are counted in place.
    std::vector<qint64> m_ofSmallCells;
    Histogram m_ofOthers;
};

} // namespace invar::infer
