#include "core/prove/memory.h"

#include <span>

namespace invar::prove {

Region::Region(Reader reader) : m_node(std::make_shared<Node>(Node{std::move(reader)})) {}

expr Region::read(const expr& object, const expr& index) const {
    const std::pair key(object.id(), index.id());
    if (const auto found = m_node->known.find(key); found != m_node->known.end()) {
        return found->second.first;
    }
    addOnce(m_node->indices, index);
    // Z3 gives the number of a term to another once it is gone, so the object is kept too.
    return m_node->known.try_emplace(key, m_node->reader(object, index), object)
        .first->second.first;
}

Region Region::written(const expr& object, const expr& index, const expr& value) const {
    const Region changed = overwritten(
        object, [index](const expr& at) { return same(at, index); },
        [value](const expr&) { return value; });
    changed.noteWritten({index});
    return changed;
}

Region Region::overwritten(const expr& array, const Elements& isAffected,
                           const Elements& values) const {
    const Region changed([=, before = *this](const expr& object, const expr& index) {
        const expr isHit = both(same(object, array), isAffected(index));
        if (isHit.is_false()) {
            return before.read(object, index);
        }
        return isHit.is_true() ? values(index)
                               : choose(isHit, values(index), before.read(object, index));
    });
    changed.noteWritten(m_node->writtenIndices);
    return changed;
}

Region Region::either(const expr& condition, const Region& ifSo, const Region& ifNot) {
    if (ifSo == ifNot) {
        return ifSo;
    }
    const Region joined([=](const expr& object, const expr& index) {
        return choose(condition, ifSo.read(object, index), ifNot.read(object, index));
    });
    joined.noteWritten(ifSo.m_node->writtenIndices);
    joined.noteWritten(ifNot.m_node->writtenIndices);
    return joined;
}

void Region::noteWritten(const std::vector<expr>& indices) const {
    for (const expr& index : indices) {
        addOnce(m_node->writtenIndices, index);
        addOnce(m_node->indices, index);
    }
}

Heap::Heap(Maker maker) : m_node(std::make_shared<Node>(Node{std::move(maker)})) {}

Region Heap::at(const Place& place) const {
    const auto found = m_node->regions.find(place);
    return found != m_node->regions.end()
               ? found->second
               : m_node->regions.emplace(place, m_node->maker(place)).first->second;
}

expr Heap::field(const java::Declaration& field, const expr& object) const {
    const Place place = Place::ofField(field);
    return widened(at(place).read(object, object.ctx().bv_val(0, intBits)), place.kind);
}

Heap Heap::withField(const java::Declaration& field, const expr& object, const expr& value) const {
    const Place place = Place::ofField(field);
    return with(place, at(place).written(object, object.ctx().bv_val(0, intBits),
                                         narrowed(value, place.kind)));
}

Heap Heap::with(const Place& place, const Region& region) const {
    return Heap([=, before = *this](const Place& asked) {
        return asked == place ? region : before.at(asked);
    });
}

Heap Heap::withElements(const std::function<Region(const Place&, const Region&)>& change) const {
    return Heap([change, before = *this](const Place& place) {
        return place.field == nullptr ? change(place, before.at(place)) : before.at(place);
    });
}

Heap Heap::either(const expr& condition, const Heap& ifSo, const Heap& ifNot) {
    if (ifSo == ifNot) {
        return ifSo;
    }
    return Heap([=](const Place& place) {
        return Region::either(condition, ifSo.at(place), ifNot.at(place));
    });
}

State merged(const std::vector<State>& states) {
    State all = states.front();
    for (const State& next : std::span(states).subspan(1)) {
        all.guard = next.guard || all.guard;
        all.heap = Heap::either(next.guard, next.heap, all.heap);
        for (std::size_t index = 0; index < all.registers.size(); ++index) {
            const std::optional<expr>& mine = next.registers[index];
            std::optional<expr>& theirs = all.registers[index];
            if (mine && theirs && bitsOf(*mine) == bitsOf(*theirs)) {
                theirs = choose(next.guard, *mine, *theirs);
            } else {
                theirs.reset();
            }
        }
    }
    return all;
}

void addOnce(std::vector<expr>& terms, const expr& term) {
    if (std::ranges::none_of(terms, [&](const expr& known) { return z3::eq(known, term); })) {
        terms.push_back(term);
    }
}

} // namespace invar::prove
