#pragma once

#include "core/trace/value_pool.h"

namespace invar::trace::daikon {

/// Numbers the addresses of one row from 1, so that equal samples of other objects share the row.
/// It is asked for every reference of every sample, and starting a row costs nothing.
class Identities {
public:
    /// Null stays zero.
    Cell of(Cell address);
    void startRow();

private:
    struct Slot {
        Cell address = 0;
        Cell identity = 0;
        /// The slot is free in any other row.
        qint64 row = 0;
    };

    Slot& slotOf(Cell address);
    void grow();

    /// An open hash table, whose size is a power of two.
    std::vector<Slot> m_slots = std::vector<Slot>(64);
    Cell m_count = 0;
    qint64 m_row = 1;
};

} // namespace invar::trace::daikon
