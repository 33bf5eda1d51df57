#pragma once

#include "core/prove/linker.h"
#include "core/prove/words.h"

#include <functional>
#include <memory>

namespace invar::prove {

/// The values of one Place at one moment, by object and index. A field has the index zero.
/// Immutable but for its memory of the indices that it was asked for, and cheap to copy.
class Region {
public:
    using Reader = std::function<expr(const expr& object, const expr& index)>;
    using Elements = std::function<expr(const expr& index)>;

    explicit Region(Reader reader);

    expr read(const expr& object, const expr& index) const;
    Region written(const expr& object, const expr& index, const expr& value) const;
    /// With other values at those indices of an array for which `isAffected` holds.
    Region overwritten(const expr& array, const Elements& isAffected, const Elements& values) const;
    static Region either(const expr& condition, const Region& ifSo, const Region& ifNot);

    /// Those that were read, and those that were written on the way here.
    const std::vector<expr>& indices() const { return m_node->indices; }
    bool operator==(const Region&) const = default;

private:
    struct Node {
        Reader reader;
        std::map<std::pair<unsigned, unsigned>, std::pair<expr, expr>> known;
        std::vector<expr> indices;
        std::vector<expr> writtenIndices;
    };

    void noteWritten(const std::vector<expr>& indices) const;

    std::shared_ptr<Node> m_node;
};

/// A Region for each Place, made when it is first asked for.
class Heap {
public:
    using Maker = std::function<Region(const Place&)>;

    explicit Heap(Maker maker);

    Region at(const Place& place) const;
    expr field(const java::Declaration& field, const expr& object) const;
    Heap withField(const java::Declaration& field, const expr& object, const expr& value) const;
    Heap with(const Place& place, const Region& region) const;
    /// For code that does the same to an array of whichever kind.
    Heap withElements(const std::function<Region(const Place&, const Region&)>& change) const;
    static Heap either(const expr& condition, const Heap& ifSo, const Heap& ifNot);

    bool operator==(const Heap&) const = default;

private:
    struct Node {
        Maker maker;
        std::map<Place, Region> regions;
    };

    std::shared_ptr<Node> m_node;
};

/// All the ways in which a point of the code is reached.
struct State {
    /// It holds if the point is reached, and holds all that may be assumed there.
    expr guard;
    Heap heap;
    /// Empty where the ways disagree on the type, so that no code can read it.
    std::vector<std::optional<expr>> registers;

    void assume(const expr& fact) { guard = both(guard, fact); }
    State where(const expr& condition) const { return {both(guard, condition), heap, registers}; }
};

/// There must be one.
State merged(const std::vector<State>& states);
void addOnce(std::vector<expr>& terms, const expr& term);

} // namespace invar::prove
