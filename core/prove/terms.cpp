#include "core/prove/terms.h"

#include "core/model/tr.h"

#include <bit>

namespace invar::prove {
namespace {

using infer::CellType;
using infer::Expression;
using infer::Op;
using infer::Ordering;
using Aspect = trace::Variable::Aspect;
using Moment = trace::Variable::Moment;

Term scalar(const expr& value, bool isObject = false) {
    return {[value](const expr&) { return value; }, isObject};
}

bool isWhole(CellType type) {
    return type == CellType::Integer || type == CellType::Character || type == CellType::Boolean;
}

expr exactly(Op op, const expr& left, const expr& right) {
    const unsigned bits = op == Op::Multiply ? bitsOf(left) + bitsOf(right)
                                             : std::max(bitsOf(left), bitsOf(right)) + 1;
    const expr first = resized(left, bits);
    const expr second = resized(right, bits);
    switch (op) {
    case Op::Add:
        return first + second;
    case Op::Subtract:
        return first - second;
    case Op::Multiply:
        return first * second;
    case Op::Divide:
        return first / second;
    case Op::Remainder:
        return z3::srem(first, second);
    case Op::Absolute:
        return z3::ite(first < 0, -first, first);
    default:
        return z3::ite((first < second) == left.ctx().bool_val(op == Op::Minimum), first, second);
    }
}

} // namespace

expr Term::single() const {
    if (length) {
        failOnKind();
    }
    // A single value does not look at the index.
    return at(*start);
}

expr Term::covers(const expr& index) const {
    return isWithin(index, *start, *start + *length);
}

TermEncoder::TermEncoder(Theory& theory, const Claim& claim, const Scene& scene)
    : m_theory(theory), m_claim(claim), m_scene(scene), m_applies(theory.context().bool_val(true)),
      m_isValid(m_applies) {}

expr TermEncoder::takeValidity() {
    return std::exchange(m_isValid, m_theory.context().bool_val(true));
}

Term TermEncoder::encode(const Expression& term, bool isInOrig) {
    Term encoded = [&] {
        switch (term.op()) {
        case Op::Variable:
            return variable(term, isInOrig);
        case Op::Constant:
            return constant(term);
        case Op::List:
            return list(term);
        case Op::Element:
        case Op::Before:
        case Op::From:
            return indexed(term, isInOrig);
        case Op::Least:
        case Op::Greatest:
            return extreme(term);
        default:
            return computed(term, isInOrig);
        }
    }();
    encoded.start = encoded.start.value_or(m_theory.integer(0));
    return encoded;
}

const Heap& TermEncoder::heapOf(const Expression& variable, bool isInOrig) const {
    const Moment moment = m_claim.table->variables[variable.id()].moment;
    const bool isOriginal = moment == Moment::Entry || (moment == Moment::Throughout && isInOrig);
    return isOriginal ? m_scene.onEntry : m_scene.onExit;
}

Destination TermEncoder::destinationOf(const Expression& variable, bool isInOrig) {
    const trace::Variable& described = m_claim.table->variables[variable.id()];
    Destination found = follow(described, m_claim, m_scene, heapOf(variable, isInOrig));
    m_applies = both(m_applies, found.exists);
    if (java::kindOfType(found.descriptor) == 'L' && described.type != CellType::Reference) {
        m_applies = both(m_applies, unless(isZero(found.value)));
    }
    return found;
}

Term TermEncoder::variable(const Expression& term, bool isInOrig) {
    const trace::Variable& described = m_claim.table->variables[term.id()];
    if (described.aspect == Aspect::Throwing && m_scene.exception) {
        return scalar(choose(isZero(*m_scene.exception), m_theory.integer(0), m_theory.integer(1)));
    }
    const Destination found = destinationOf(term, isInOrig);
    const char kind = java::kindOfType(found.descriptor);
    if (described.aspect == Aspect::Value && kind != 'F' && kind != 'D') {
        return scalar(found.value, kind == 'L');
    }
    if (described.aspect == Aspect::Size && found.descriptor.startsWith('[')) {
        return scalar(m_theory.lengthOf(found.value));
    }
    if (described.aspect == Aspect::Elements && found.descriptor.startsWith('[')) {
        return elements(term, found, isInOrig);
    }
    throw NotModelled{Tr::tr("%1 is not modelled.").arg(described.name)};
}

Term TermEncoder::elements(const Expression& term, const Destination& array, bool isInOrig) {
    const char kind = java::kindOfType(array.descriptor.mid(1));
    // The numbers or texts in an array of objects are recorded without its nulls.
    const bool skipsNulls = kind == 'L' && m_claim.table->variables[term.id()].isPartial;
    if (kind == 'F' || kind == 'D' || skipsNulls) {
        failOnKind();
    }
    const Place place = Place::ofElements(kind);
    const Region region = heapOf(term, isInOrig).at(place);
    const auto at = [=, object = array.value](const expr& index) {
        const expr value = widened(region.read(object, index), place.kind);
        return kind == 'Z' ? choose(isZero(value), value, numberLike(value, 1)) : value;
    };
    return {at, kind == 'L', m_theory.lengthOf(array.value), {region}};
}

Term TermEncoder::constant(const Expression& term) const {
    if (infer::isObject(term.type()) && term.cell() == 0) {
        return scalar(m_theory.null(), true);
    }
    if (!isWhole(term.type())) {
        failOnKind();
    }
    const auto magnitude = static_cast<quint64>(term.cell() < 0 ? ~term.cell() : term.cell());
    const auto bits = static_cast<unsigned>(std::bit_width(magnitude)) + 1;
    return scalar(m_theory.context().bv_val(static_cast<int64_t>(term.cell()), bits));
}

Term TermEncoder::list(const Expression& term) {
    if (!isWhole(term.type())) {
        failOnKind();
    }
    std::vector<expr> values;
    for (const Expression& element : term.operands()) {
        values.push_back(resized(encode(element).single(), storedBitsOf('J')));
    }
    const auto at = [values](const expr& index) {
        expr value = index.ctx().bv_val(0, storedBitsOf('J'));
        for (int position = 0; position < std::ssize(values); ++position) {
            value = z3::ite(index == position, values[position], value);
        }
        return value;
    };
    return {at, false, m_theory.integer(static_cast<int>(values.size()))};
}

Term TermEncoder::indexed(const Expression& term, bool isInOrig) {
    isInOrig |= m_claim.table->variables[term[0].id()].moment == Moment::Entry;
    Term sequence = encode(term[0], isInOrig);
    const Term position = encode(term[1], isInOrig);
    if (position.isObject) {
        failOnKind();
    }
    const Ordering limit = term.op() == Op::Element ? Ordering::Less : Ordering::LessOrEqual;
    m_isValid =
        m_isValid && position.single() >= 0 && compared(position.single(), limit, *sequence.length);
    const expr index = resized(position.single(), intBits).simplify();
    if (term.op() == Op::Element) {
        return scalar(sequence.at(index), sequence.isObject);
    }
    if (term.op() == Op::From) {
        // Facts get instances where elements are read, and the first often decides.
        sequence.at(index);
    }
    sequence.length = term.op() == Op::Before ? index : *sequence.length - index;
    sequence.start = term.op() == Op::Before ? *sequence.start : index;
    return sequence;
}

Term TermEncoder::extreme(const Expression& term) {
    const Term sequence = encode(term[0]);
    if (sequence.isObject) {
        failOnKind();
    }
    const expr place = m_theory.anyValue('I');
    const expr best = sequence.at(place);
    const Ordering ordering =
        term.op() == Op::Least ? Ordering::LessOrEqual : Ordering::GreaterOrEqual;
    const expr isBest =
        m_theory.forAll(Polarity::Assumed, sequence.regions, [=](const expr& index) {
            return z3::implies(sequence.covers(index),
                               compared(best, ordering, sequence.at(index)));
        });
    m_isValid = m_isValid && *sequence.length > 0;
    m_theory.addAxiom(z3::implies(m_isValid, sequence.covers(place) && isBest));
    return scalar(best);
}

Term TermEncoder::computed(const Expression& term, bool isInOrig) {
    if (term.op() < Op::Add || term.op() > Op::Maximum || !isWhole(term.type())) {
        failOnKind();
    }
    const Term left = encode(term[0], isInOrig);
    const Term right = term.operands().size() > 1 ? encode(term[1], isInOrig) : left;
    const bool areInStep = z3::eq(*left.start, *right.start) || !left.length || !right.length;
    if (left.isObject || right.isObject || !areInStep) {
        failOnKind();
    }
    if (term.op() == Op::Divide || term.op() == Op::Remainder) {
        m_isValid = m_isValid && right.single() != 0;
    }
    if (left.length && right.length) {
        m_isValid = m_isValid && *left.length == *right.length;
    }
    if (term.op() == Op::Remainder && !left.length && term[1].op() != Op::Constant
        && bitsOf(right.single()) <= storedBitsOf('J')) {
        return scalar(remainder(left.single(), right.single()));
    }
    Term result = left.length ? left : right;
    result.regions.insert(result.regions.end(), right.regions.begin(), right.regions.end());
    result.at = [op = term.op(), left, right](const expr& index) {
        return exactly(op, left.at(index), right.at(index));
    };
    return result;
}

/// For ints it is the code's own remainder, which the solver need not work out.
expr TermEncoder::remainder(const expr& dividend, const expr& divisor) {
    const auto fits = [](const expr& number) {
        return compared(resized(number, intBits), Ordering::Equal, number);
    };
    const expr ofInts =
        m_theory.remainder(resized(dividend, intBits).simplify(), resized(divisor, intBits));
    return z3::ite(fits(dividend) && fits(divisor), resized(ofInts, storedBitsOf('J')),
                   m_theory.anyValue('J'));
}

expr compared(const expr& left, Ordering ordering, const expr& right) {
    const unsigned bits = std::max(bitsOf(left), bitsOf(right));
    const expr first = resized(left, bits);
    const expr second = resized(right, bits);
    switch (ordering) {
    case Ordering::Less:
        return first < second;
    case Ordering::LessOrEqual:
        return first <= second;
    case Ordering::Equal:
        return same(first, second);
    case Ordering::NotEqual:
        return unless(same(first, second));
    case Ordering::GreaterOrEqual:
        return first >= second;
    default:
        return first > second;
    }
}

void failOnKind() {
    throw NotModelled{Tr::tr("Statements of this kind are not modelled.")};
}

} // namespace invar::prove
