#pragma once

#include "core/trace/sample_table.h"

#include <map>

namespace invar::trace::daikon {

/// Finds the references that have one and the same address in all samples of a point. Rows cannot
/// tell, as they number their objects anew.
class SoleObjects {
public:
    void add(VariableId variable, Cell address);
    /// As if the other's samples were added.
    void merge(const SoleObjects& other);

    /// With how many samples each had.
    std::map<VariableId, qint64> variables() const;

private:
    struct Seen {
        /// Zero once there was a null or a second address.
        Cell address = 0;
        qint64 samples = 0;
    };

    void add(VariableId variable, Seen seen);

    /// By variable.
    std::vector<Seen> m_seen;
};

} // namespace invar::trace::daikon
