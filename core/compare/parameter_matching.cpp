#include "core/compare/parameter_matching.h"

namespace invar::compare {
namespace {

using Parameters = QList<trace::Parameter>;

/// The slot of each that has the name of one of the others, and else -1.
QList<int> slotsByName(const Parameters& parameters, const Parameters& others) {
    QList<int> found;
    for (const trace::Parameter& parameter : parameters) {
        const auto other = std::ranges::find(others, parameter.name, &trace::Parameter::name);
        found.append(other == others.end() ? -1 : static_cast<int>(other - others.begin()) + 1);
    }
    return found;
}

/// If as many names come as go, they are renamed in their order.
void matchRenamed(QList<int>& oldSlots, const QList<int>& newSlots) {
    if (oldSlots.count(-1) != newSlots.count(-1)) {
        return;
    }
    for (int index = 0; index < newSlots.size(); ++index) {
        if (newSlots[index] < 0) {
            oldSlots[oldSlots.indexOf(-1)] = index + 1;
        }
    }
}

} // namespace

std::vector<trace::SlotSource> oldSlotsOf(const MethodPair& pair) {
    if (!pair.isOnBothSides()) {
        return {};
    }
    const Parameters& before = pair.outline[Side::Old]->signature.parameters;
    const Parameters& after = pair.outline[Side::New]->signature.parameters;
    QList<int> oldSlots = slotsByName(after, before);
    const bool haveOneLength = before.size() == after.size();
    // A private method's callers are edited with it. Any other whose parameters swap places behaves
    // differently. Parameters with types were matched by those, and so by their places.
    const bool goesByPlace = oldSlots.contains(-1) ? !after.first().type.isEmpty()
                                                   : !pair.isEdited() || !pair.latest().isPrivate;
    matchRenamed(oldSlots, slotsByName(before, after));
    if (haveOneLength && (goesByPlace || std::ranges::is_sorted(oldSlots))) {
        return {};
    }
    std::vector<trace::SlotSource> order{{0}};
    for (qsizetype index = 0; index < after.size(); ++index) {
        order.push_back({oldSlots[index], after[index].defaultValue});
    }
    return order;
}

bool needsNewInput(const MethodPair& pair) {
    return std::ranges::any_of(oldSlotsOf(pair), [](const trace::SlotSource& slot) {
        return slot.recorded < 0 && !slot.fallback.isValid();
    });
}

} // namespace invar::compare
