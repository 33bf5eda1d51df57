#include "core/trace/daikon/sole_objects.h"

namespace invar::trace::daikon {

void SoleObjects::add(VariableId variable, Cell address) {
    add(variable, {address, 1});
}

void SoleObjects::merge(const SoleObjects& other) {
    for (VariableId variable = 0; variable < std::ssize(other.m_seen); ++variable) {
        if (other.m_seen[variable].samples > 0) {
            add(variable, other.m_seen[variable]);
        }
    }
}

std::map<VariableId, qint64> SoleObjects::variables() const {
    std::map<VariableId, qint64> found;
    for (VariableId variable = 0; variable < std::ssize(m_seen); ++variable) {
        if (m_seen[variable].address != 0) {
            found.emplace(variable, m_seen[variable].samples);
        }
    }
    return found;
}

void SoleObjects::add(VariableId variable, Seen seen) {
    if (variable >= std::ssize(m_seen)) {
        m_seen.resize(variable + 1);
    }
    Seen& known = m_seen[variable];
    known.address = known.samples == 0 || known.address == seen.address ? seen.address : 0;
    known.samples += seen.samples;
}

} // namespace invar::trace::daikon
