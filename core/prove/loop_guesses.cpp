#include "core/prove/loop_guesses.h"

#include "core/prove/arithmetic.h"

namespace invar::prove {
namespace {

constexpr std::size_t mostGuesses = 300;

/// A register or a field, in any state of the loop.
using Reading = std::function<expr(const State&)>;

struct Array {
    Reading object;
    Place place;
    /// The loop itself uses it.
    bool isUsed = false;
};

/// Of indices: `from <= k < end`.
struct Range {
    Reading from;
    Reading end;
};

Reading fixed(const expr& value) {
    return [value](const State&) { return value; };
}

Reading plusOne(const Reading& reading) {
    return [reading](const State& state) { return reading(state) + 1; };
}

class LoopGuesser {
public:
    LoopGuesser(const Loop& loop, const State& entry, Conditions& conditions)
        : m_loop(loop), m_entry(entry), m_conditions(conditions), m_theory(conditions.theory()) {}

    std::vector<Guess> run() {
        collectLocals();
        collectFields();
        if (m_loop.effects.isUnknown || !m_loop.effects.fields.isEmpty()
            || !m_loop.effects.elements.isEmpty()) {
            std::ranges::copy(m_conditions.objectInvariants(), std::back_inserter(m_guesses));
        }
        for (std::size_t index = 0; index < m_moving.size(); ++index) {
            bound(index);
        }
        for (const Array& array : m_arrays) {
            describe(array);
        }
        m_guesses.resize(std::min(m_guesses.size(), mostGuesses));
        return m_guesses;
    }

private:
    /// A register that the loop uses for another type is dead at its start, and may read anything.
    Reading local(int number) const {
        return [number, first = *m_entry.registers[number]](const State& state) {
            const std::optional<expr>& value = state.registers[number];
            return value && bitsOf(*value) == bitsOf(first) ? *value : first;
        };
    }

    void collectLocals() {
        for (int number = 0; number < m_loop.routine->locals; ++number) {
            const std::optional<expr>& value = m_entry.registers[number];
            const bool isThis = number == 0 && !m_loop.routine->is(Access::Static);
            if (!value || isThis) {
                continue;
            }
            const bool isAssigned = m_loop.assigned.contains(number);
            if (bitsOf(*value) != referenceBits) {
                (isAssigned ? m_moving : m_still).push_back(local(number));
            } else if (isAssigned) {
                relation(local(number), "!=", fixed(m_theory.null()));
            } else {
                for (const char kind : m_loop.indexed) {
                    addArray(
                        {local(number), Place::ofElements(kind), m_loop.read.contains(number)});
                }
            }
        }
    }

    void collectFields() {
        const std::optional<expr>& receiver = m_conditions.receiver();
        for (const java::Declaration& field : m_conditions.linker().subject().fields) {
            if (!receiver || field.is(Access::Static)) {
                continue;
            }
            const Reading value = [&field, object = *receiver](const State& state) {
                return state.heap.field(field, object);
            };
            const bool isWritten = m_loop.effects.covers(Place::ofField(field));
            if (isWritten) {
                relation(value, "==", fixed(value(m_entry)));
            }
            if (field.descriptor == "I") {
                (isWritten ? m_moving : m_still).push_back(value);
            } else if (field.descriptor.startsWith('[')) {
                addArray({value, Place::ofElements(java::kindOfType(field.descriptor.mid(1))),
                          m_loop.readFields.contains(&field)});
            }
        }
    }

    void addArray(const Array& array) {
        m_arrays.push_back(array);
        m_lengths.emplace_back([array, &theory = m_theory](const State& state) {
            return theory.lengthOf(array.object(state));
        });
    }

    void relation(const Reading& left, const QString& word, const Reading& right) {
        if (bitsOf(left(m_entry)) == bitsOf(right(m_entry))) {
            m_guesses.emplace_back([=](const State& state, Polarity) {
                return relate(left(state), word, right(state));
            });
        }
    }

    void bound(std::size_t index) {
        const Reading& value = m_moving[index];
        const expr first = value(m_entry);
        relation(value, ">=", fixed(first));
        relation(value, "<=", fixed(first));
        relation(value, ">=", fixed(numberLike(first, 0)));
        relation(value, ">=", fixed(numberLike(first, -1)));
        for (const int constant : m_loop.constants) {
            relation(value, "<=", fixed(numberLike(first, constant)));
        }
        for (const Reading& length : m_lengths) {
            relation(value, "<", length);
            relation(value, "<=", length);
        }
        for (const Reading& other : m_still) {
            relation(value, "<", other);
            relation(value, "<=", other);
            relation(value, ">=", other);
        }
        for (std::size_t other = 0; other < m_moving.size(); ++other) {
            if (other != index) {
                relation(value, "<=", m_moving[other]);
                relation(value, "<=", plusOne(m_moving[other]));
            }
            if (other < index && bitsOf(m_moving[other](m_entry)) == bitsOf(first)) {
                keepInStep(value, m_moving[other]);
            }
        }
    }

    void keepInStep(const Reading& left, const Reading& right) {
        const Reading sum = [=](const State& state) { return left(state) + right(state); };
        const Reading gap = [=](const State& state) { return left(state) - right(state); };
        relation(sum, "==", fixed(sum(m_entry)));
        relation(gap, "==", fixed(gap(m_entry)));
    }

    using Wanted = std::function<expr(const State&, const expr& index)>;

    /// Each element in the range stands in the relation to what is wanted at its index. Or, if it
    /// is denied, one does not.
    void ofEach(const Array& array, const Range& range, const QString& word, const Wanted& wanted,
                bool isDenied = false) {
        const expr zero = m_theory.integer(0);
        if (bitsOf(wanted(m_entry, zero)) != bitsOf(original(array, 0)(m_entry, zero))) {
            return;
        }
        m_guesses.emplace_back([=, &theory = m_theory](const State& state, Polarity polarity) {
            const Region elements = state.heap.at(array.place);
            const auto holds = [=](const expr& index) {
                const expr element =
                    widened(elements.read(array.object(state), index), array.place.kind);
                return z3::implies(isWithin(index, range.from(state), range.end(state)),
                                   relate(element, word, wanted(state, index)));
            };
            if (isDenied) {
                const bool isShown = polarity == Polarity::Shown;
                return !theory.forAll(isShown ? Polarity::Assumed : Polarity::Either, {elements},
                                      holds);
            }
            return theory.forAll(polarity, {elements}, holds);
        });
    }

    Wanted original(const Array& array, int offset) const {
        return [array, offset, entry = m_entry](const State&, const expr& index) {
            const Region elements = entry.heap.at(array.place);
            return widened(elements.read(array.object(entry), (index + offset).simplify()),
                           array.place.kind);
        };
    }

    static Wanted everywhere(const Reading& value) {
        return [value](const State& state, const expr&) { return value(state); };
    }

    void describe(const Array& array) {
        const Range whole{fixed(m_theory.integer(0)),
                          fixed(m_theory.lengthOf(array.object(m_entry)))};
        const bool isWritten = m_loop.effects.covers(array.place);
        if (isWritten) {
            ofEach(array, whole, "==", original(array, 0));
        }
        for (const Reading& cursor : m_moving) {
            if (!array.isUsed || bitsOf(cursor(m_entry)) != intBits) {
                continue;
            }
            const Reading first = fixed(cursor(m_entry));
            const Range upwards{first, cursor};
            const Range downwards{plusOne(cursor), plusOne(first)};
            if (isWritten) {
                for (const Reading& border : {first, cursor}) {
                    ofEach(array, {whole.from, border}, "==", original(array, 0));
                    ofEach(array, {plusOne(border), whole.end}, "==", original(array, 0));
                }
                ofEach(array, {whole.from, plusOne(cursor)}, "==", original(array, 0));
                ofEach(array, {cursor, whole.end}, "==", original(array, 0));
                describeWritten(array, upwards, downwards);
            }
            describeSeen(array, cursor, upwards, downwards);
        }
    }

    void describeWritten(const Array& array, const Range& upwards, const Range& downwards) {
        const expr element = original(array, 0)(m_entry, m_theory.integer(0));
        ofEach(array, upwards, "==", original(array, 1));
        ofEach(array, downwards, "==", original(array, -1));
        ofEach(array, upwards, "==", [](const State&, const expr& index) { return index; });
        for (const int constant : m_loop.constants) {
            ofEach(array, upwards, "==", everywhere(fixed(numberLike(element, constant))));
        }
        for (const Array& other : m_arrays) {
            if (&other != &array && other.isUsed) {
                ofEach(array, upwards, "==", original(other, 0));
            }
        }
    }

    /// What a search has learnt of the elements that it has passed.
    void describeSeen(const Array& array, const Reading& cursor, const Range& upwards,
                      const Range& downwards) {
        for (const Reading& value : m_still) {
            ofEach(array, upwards, "!=", everywhere(value));
            ofEach(array, upwards, "<", everywhere(value));
            ofEach(array, downwards, ">", everywhere(value));
        }
        const expr element = original(array, 0)(m_entry, m_theory.integer(0));
        ofEach(array, upwards, "==", everywhere(fixed(numberLike(element, 0))));
        const Range passed{fixed(m_theory.integer(0)), cursor};
        for (const Reading& best : m_moving) {
            if (&best != &cursor) {
                ofEach(array, passed, "<=", everywhere(best));
                ofEach(array, passed, ">=", everywhere(best));
                ofEach(array, {passed.from, fixed(m_theory.lengthOf(array.object(m_entry)))},
                       "!=", everywhere(best), true);
            }
        }
    }

    const Loop& m_loop;
    const State& m_entry;
    Conditions& m_conditions;
    Theory& m_theory;
    /// Numbers that the loop may change, and those that it does not.
    std::vector<Reading> m_moving;
    std::vector<Reading> m_still;
    std::vector<Reading> m_lengths;
    std::vector<Array> m_arrays;
    std::vector<Guess> m_guesses;
};

} // namespace

Loop Loop::of(const Routine& routine, int first, int last, const Linker& linker) {
    Loop loop{&routine, linker.effectsOf(routine, first, last)};
    // A handler within it gets its exception there.
    loop.assigned.insert(routine.locals);
    for (const Instruction& each : routine.code.mid(first, last - first + 1)) {
        loop.assigned.insert(each.outputs.begin(), each.outputs.end());
        loop.read.insert(each.inputs.begin(), each.inputs.end());
        if (each.op == Opcode::GetField) {
            loop.readFields.insert(linker.bytecode().findField(each.owner, each.name));
        } else if (each.op == Opcode::Load || each.op == Opcode::Store) {
            loop.indexed.insert(each.type);
        } else if (each.op == Opcode::Constant && each.type == 'I' && each.number != 0) {
            loop.constants.insert(static_cast<int>(each.number));
        }
    }
    loop.assigned.erase(routine.registers);
    return loop;
}

std::vector<Guess> guessLoopInvariants(const Loop& loop, const State& entry,
                                       Conditions& conditions) {
    return LoopGuesser(loop, entry, conditions).run();
}

} // namespace invar::prove
