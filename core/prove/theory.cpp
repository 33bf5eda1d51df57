#include "core/prove/theory.h"

#include "core/model/tr.h"

#include <QScopedValueRollback>

namespace invar::prove {
namespace {

/// An instance may read further indices, as `a[k] == b[k - 1]` does.
constexpr int roundsOfInstances = 3;
constexpr std::size_t mostIndices = 32;
constexpr int mostObjects = 8000;
constexpr int shortLength = 6;

z3::func_decl freshFunction(const std::vector<z3::sort>& domain, const z3::sort& range) {
    const std::vector<Z3_sort> sorts(domain.begin(), domain.end());
    return {range.ctx(),
            Z3_mk_fresh_func_decl(range.ctx(), "f", sorts.size(), sorts.data(), range)};
}

} // namespace

Theory::Theory(z3::context& context)
    : m_context(context),
      m_length(freshFunction({context.bv_sort(referenceBits)}, context.bv_sort(intBits - 1))),
      m_type(freshFunction({context.bv_sort(referenceBits)}, context.bv_sort(referenceBits))),
      m_arbitrary{anyBits(intBits), anyBits(intBits)} {}

expr Theory::anyTruth() {
    return freshFunction({}, m_context.bool_sort())();
}

expr Theory::anyBits(unsigned bits) {
    return freshFunction({}, m_context.bv_sort(bits))();
}

expr Theory::anyValue(char kind) {
    const expr value = anyBits(storedBitsOf(kind));
    if (kind == 'L') {
        addAxiom(value <= static_cast<int>(m_newTypes.size()));
    }
    return widened(value, kind);
}

Heap Theory::anyHeap() {
    return Heap([this, newest = static_cast<int>(m_newTypes.size())](const Place& place) {
        const z3::func_decl content =
            freshFunction({m_context.bv_sort(referenceBits), m_context.bv_sort(intBits)},
                          m_context.bv_sort(storedBitsOf(place.kind)));
        return Region([=, this](const expr& object, const expr& index) {
            const expr value = content(object, index);
            if (place.kind == 'L') {
                addAxiom(value <= newest);
            }
            return value;
        });
    });
}

Heap Theory::forgotten(const Heap& heap, const Effects& effects) {
    if (!effects.isUnknown && effects.fields.isEmpty() && effects.elements.isEmpty()) {
        return heap;
    }
    return Heap([=, other = anyHeap()](const Place& place) {
        return (effects.covers(place) ? other : heap).at(place);
    });
}

expr Theory::newObject(const QString& type) {
    if (m_newTypes.size() == mostObjects) {
        throw NotModelled{Tr::tr("The code is too large.")};
    }
    m_newTypes.append(type);
    const expr object = numberLike(null(), m_newTypes.size());
    if (!type.isEmpty()) {
        addAxiom(hasType(object, type));
    }
    return object;
}

QString Theory::typeOfNew(const expr& object) const {
    return object.is_numeral() ? m_newTypes.value(object.get_numeral_int() - 1) : QString();
}

expr Theory::hasType(const expr& object, const QString& type) {
    if (!m_typeNames.contains(type)) {
        m_typeNames.append(type);
    }
    return m_type(object) == static_cast<int>(m_typeNames.indexOf(type));
}

expr Theory::haveOneType(const expr& left, const expr& right) const {
    return same(m_type(left), m_type(right));
}

expr Theory::lengthOf(const expr& array) {
    const expr length = z3::zext(m_length(array), 1);
    addOnce(m_lengths, length);
    return length;
}

expr Theory::isSmall() const {
    expr all = m_context.bool_val(true);
    for (const expr& length : m_lengths) {
        all = both(all, length <= shortLength);
    }
    return all;
}

expr Theory::remainder(const expr& dividend, const expr& divisor) {
    if (divisor.simplify().is_numeral()) {
        return z3::srem(dividend, divisor);
    }
    const z3::sort sort = dividend.get_sort();
    const std::string name = "remainder" + std::to_string(bitsOf(dividend));
    const expr rest = m_context.function(name.c_str(), sort, sort, sort)(dividend, divisor);
    const expr beyond = dividend - divisor;
    const expr ofNatural = rest >= 0 && z3::implies(dividend < divisor, rest == dividend)
                           && z3::implies(dividend >= divisor && beyond < divisor, rest == beyond);
    const expr ofNegative = rest <= 0 && z3::implies(dividend > -divisor, rest == dividend);
    addAxiom(z3::implies(divisor > 0, rest < divisor && rest > -divisor
                                          && z3::ite(dividend >= 0, ofNatural, ofNegative)));
    return rest;
}

expr Theory::forAll(Polarity polarity, const std::vector<Region>& regions,
                    const Region::Elements& holds) {
    const OfPairs body = [holds](const expr& index, const expr&) { return holds(index); };
    return quantify(polarity, {m_current, anyTruth(), regions, false, body});
}

expr Theory::forAllPairs(Polarity polarity, const Region& region, const OfPairs& holds) {
    return quantify(polarity, {m_current, anyTruth(), {region}, true, holds});
}

expr Theory::quantify(Polarity polarity, Universal universal) {
    if (polarity == Polarity::Shown) {
        return universal.body(m_arbitrary[0], m_arbitrary[1]);
    }
    if (polarity == Polarity::Either) {
        addAxiom(universal.holds || !universal.body(anyBits(intBits), anyBits(intBits)));
    }
    return m_universals.emplace_back(std::move(universal)).holds;
}

expr Theory::stateFor(CandidateId candidate, const Statement& statement, Polarity polarity) {
    const QScopedValueRollback during(m_current, candidate);
    return statement(polarity);
}

/// The fact hangs on a flag in the guard, so that no goal from before this point can use it.
void Theory::assume(State& state, CandidateId candidate, const Statement& statement) {
    const expr isPast = anyTruth();
    m_hypotheses.push_back(
        {candidate, z3::implies(isPast, stateFor(candidate, statement, Polarity::Assumed))});
    state.assume(isPast);
}

void Theory::require(const State& state, CandidateId candidate, const Statement& statement) {
    m_violations.push_back(
        {candidate, both(state.guard, unless(stateFor(candidate, statement, Polarity::Shown)))});
}

void Theory::instantiate() {
    for (int round = 0; round < roundsOfInstances; ++round) {
        std::vector<std::vector<expr>> indices(m_universals.size());
        for (std::size_t each = 0; each < m_universals.size(); ++each) {
            for (const Region& region : m_universals[each].regions) {
                for (const expr& index : region.indices()) {
                    addOnce(indices[each], index);
                }
            }
        }
        for (std::size_t each = 0; each < indices.size(); ++each) {
            extend(m_universals[each], indices[each]);
        }
    }
}

std::vector<Theory::Instances> Theory::instances() const {
    std::vector<Instances> all;
    all.reserve(m_universals.size());
    for (const Universal& universal : m_universals) {
        all.push_back({universal.candidate, universal.holds, universal.instances});
    }
    return all;
}

void Theory::extend(Universal& universal, const std::vector<expr>& indices) {
    const auto addInstance = [&](const expr& first, const expr& second) {
        universal.instances.push_back(universal.body(first, second));
    };
    for (const expr& index : indices) {
        const std::size_t before = universal.done.size();
        if (before < mostIndices) {
            addOnce(universal.done, index);
        }
        if (universal.done.size() == before) {
            continue;
        }
        addInstance(index, index);
        for (std::size_t other = 0; universal.isOfPairs && other < before; ++other) {
            addInstance(index, universal.done[other]);
            addInstance(universal.done[other], index);
        }
    }
}

} // namespace invar::prove
