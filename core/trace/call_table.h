#pragma once

#include "core/model/mode.h"
#include "core/trace/sample_table.h"

#include <optional>

namespace invar::trace {

/// One distinct call that one test made.
struct TableCall {
    RowId row = 0;
    /// An index into the report's tests.
    int test = 0;
    /// Of the return or throw, on the call's source. Zero if it is not known.
    int line = 0;
    bool threw = false;
    /// A bit for each side of each mode that the call belongs to.
    quint8 sides = 0;

    static constexpr quint8 bitOf(Mode mode, Side side) {
        return 1U << (2 * static_cast<int>(mode) + static_cast<int>(side));
    }
    bool isOn(Mode mode, Side side) const { return (sides & bitOf(mode, side)) != 0; }
};

/// All recorded calls of one method, with their values. It stands on its own, without the traces.
struct CallTable {
    SampleTable samples;
    std::vector<TableCall> calls;
};

/// Saved reviews hold these bytes, so a change to them needs a new version of that format.
///
/// Compressed, and within that a little-endian QDataStream of version 6.0: the number of rows, the
/// words for null, true and false, the texts, the sequences, each variable with its column, the
/// calls, and optionally each variable's declared type, original and owner.
QByteArray pack(const CallTable& table);
/// Empty if the bytes are damaged.
std::optional<CallTable> unpack(const QByteArray& packed);

} // namespace invar::trace
