#include "core/trace/call.h"

namespace invar::trace {
namespace {

quint64 digestOfPlace(const State::Place& place) {
    return run::mixHash(static_cast<quint64>(place.slot),
                        place.field == nullptr ? 0 : place.field->step);
}

bool isComparable(const State::Place& place) {
    return place.field == nullptr || place.field->isComparable;
}

struct PackedPlace {
    qint64 slot = 0;
    /// -1 for the slot itself.
    qint64 field = 0;
    qint64 identity = 0;
};

PackedPlace unpack(const Value& packed) {
    constexpr qint64 lowBits = (1 << format::identityBits) - 1;
    const qint64 bits = packed.payload();
    return {bits >> (2 * format::identityBits), ((bits >> format::identityBits) & lowBits) - 1,
            bits & lowBits};
}

} // namespace

Parameter Signature::slot(int index, bool threw) const {
    if (index == 0) {
        return receiver;
    }
    if (index < resultSlot()) {
        return parameters[index - 1];
    }
    if (threw) {
        return {"exception", ""};
    }
    return resultType.isEmpty() ? Parameter() : Parameter{"return", resultType};
}

std::vector<State::Place> State::places() const {
    const Value packed = m_tuple.at(slotCount());
    std::vector<Place> found;
    found.reserve(packed.childCount());
    for (int i = 0; i < packed.childCount(); ++i) {
        const auto [slotIndex, field, identity] = unpack(packed.at(i));
        if (slotIndex < 0 || slotIndex >= slotCount()) {
            continue;
        }
        const Value owner = slot(static_cast<int>(slotIndex));
        const bool isField =
            field >= 0 && owner.kind() == Kind::Object && field < owner.childCount();
        if (field < 0 || isField) {
            found.push_back({static_cast<int>(slotIndex),
                             isField ? &owner.fields()[field] : nullptr, identity});
        }
    }
    return found;
}

std::vector<std::pair<State::Place, State::Place>> State::aliases() const {
    const std::vector<Place> all = places();
    std::vector<std::pair<Place, Place>> pairs;
    for (auto later = all.begin(); later != all.end(); ++later) {
        for (auto earlier = all.begin(); earlier != later; ++earlier) {
            if (earlier->identity == later->identity && isComparable(*earlier)
                && isComparable(*later)) {
                pairs.emplace_back(*earlier, *later);
            }
        }
    }
    return pairs;
}

std::vector<std::pair<int, int>> State::holdings() const {
    const Value packed = m_tuple.at(slotCount());
    std::vector<std::pair<int, int>> pairs;
    for (int i = 0; i < packed.childCount(); ++i) {
        const PackedPlace within = unpack(packed.at(i));
        if (within.field != format::anywhereWithin || within.slot < 0
            || within.slot >= slotCount()) {
            continue;
        }
        for (const Place& place : places()) {
            if (place.field == nullptr && place.identity == within.identity) {
                pairs.emplace_back(within.slot, place.slot);
            }
        }
    }
    return pairs;
}

quint64 State::aliasingDigest() const {
    quint64 sum = 0;
    for (const auto& [holder, held] : holdings()) {
        sum += run::mixHash(static_cast<quint64>(holder) + 1, static_cast<quint64>(held));
    }
    for (const auto& [first, second] : aliases()) {
        sum += run::mixHash(0, digestOfPlace(first) + digestOfPlace(second));
    }
    return sum;
}

quint64 State::digest(const Mask& mask) const {
    quint64 digest = mask.below(aliasingStep).isEmpty() ? aliasingDigest() : 0;
    for (int i = 0; i < slotCount(); ++i) {
        digest = run::mixHash(digest, maskedDigest(slot(i), mask.below(static_cast<quint64>(i))));
    }
    return digest;
}

const CallMask& CallMask::none() {
    static const CallMask empty;
    return empty;
}

std::vector<MethodId> Call::stack() const {
    std::vector<MethodId> methods;
    for (int frame = m_stack; frame >= 0; frame = m_trace->stacks[frame].parent) {
        if (m_trace->stacks[frame].method != noMethod) {
            methods.push_back(m_trace->stacks[frame].method);
        }
    }
    return methods;
}

Value Call::effects() const {
    return record().effects < 0 ? Value() : Value(m_trace, Kind::Node, record().effects);
}

quint64 Call::outcomeDigest(const CallMask& mask) const {
    quint64 digest = run::mixHash(threw() ? 1 : 0, exit().digest(mask.exit));
    // Whether a masked effect is there at all must not show.
    effects().forEachChild([&](const Child& effect) {
        const Mask& below = mask.effects.below(effect.step);
        if (below.level != Mask::Level::Everything) {
            digest += run::mixHash(effect.step, maskedDigest(effect.value, below));
        }
    });
    return digest;
}

} // namespace invar::trace
