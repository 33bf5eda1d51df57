#include "core/trace/daikon/identities.h"

#include "core/run/digest.h"

namespace invar::trace::daikon {

Cell Identities::of(Cell address) {
    if (address == 0) {
        return 0;
    }
    if (4 * m_count > std::ssize(m_slots)) {
        grow();
    }
    Slot& slot = slotOf(address);
    if (slot.row != m_row) {
        slot = {address, ++m_count, m_row};
    }
    return slot.identity;
}

void Identities::startRow() {
    ++m_row;
    m_count = 0;
}

Identities::Slot& Identities::slotOf(Cell address) {
    const std::size_t mask = m_slots.size() - 1;
    std::size_t index = run::mixHash(0, static_cast<quint64>(address)) & mask;
    while (m_slots[index].row == m_row && m_slots[index].address != address) {
        index = (index + 1) & mask;
    }
    return m_slots[index];
}

void Identities::grow() {
    for (const Slot& slot : std::exchange(m_slots, std::vector<Slot>(2 * m_slots.size()))) {
        if (slot.row == m_row) {
            slotOf(slot.address) = slot;
        }
    }
}

} // namespace invar::trace::daikon
