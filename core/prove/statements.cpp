#include "core/prove/statements.h"

#include "core/model/tr.h"
#include "core/prove/terms.h"

#include <numeric>
#include <span>

namespace invar::prove {
namespace {

class StatementEncoder {
    using Expression = infer::Expression;
    using Op = infer::Op;
    using Ordering = infer::Ordering;

public:
    StatementEncoder(Theory& theory, const Claim& claim, const Scene& scene)
        : m_theory(theory), m_claim(claim), m_terms(theory, claim, scene) {}

    expr whole(Polarity polarity) {
        const expr holds = statement(m_claim.formula, polarity);
        return m_terms.applies().is_true() ? holds : z3::implies(m_terms.applies(), holds);
    }

private:
    expr statement(const Expression& formula, Polarity polarity) {
        switch (formula.op()) {
        case Op::Not:
            return !statement(formula[0], Polarity::Either);
        case Op::Implies:
            return z3::implies(statement(formula[0], Polarity::Either),
                               statement(formula[1], polarity));
        case Op::Iff:
            return statement(formula[0], Polarity::Either)
                   == statement(formula[1], Polarity::Either);
        case Op::And: {
            expr all = m_theory.context().bool_val(true);
            for (const Expression& part : formula.operands()) {
                all = both(all, statement(part, polarity));
            }
            return all;
        }
        default:
            const expr holds = atom(formula, polarity);
            return both(m_terms.takeValidity(), holds);
        }
    }

    expr atom(const Expression& formula, Polarity polarity) {
        switch (formula.op()) {
        case Op::Variable:
            return number(formula).single() != 0;
        case Op::Compare:
            return comparison(formula, polarity);
        case Op::OneOf:
            return oneOf(formula, polarity);
        case Op::PowerOfTwo:
            return ofEach(number(formula[0]), polarity, [](const expr& value) {
                return value > 0 && (value & (value - 1)) == 0;
            });
        case Op::Sorted:
        case Op::Distinct:
            return ofPairs(formula, polarity);
        case Op::Member:
            return membership(formula, polarity);
        case Op::Subset:
            return subset(formula, polarity);
        case Op::StartsWith:
        case Op::EqualExcept:
            return agreement(formula, polarity);
        default:
            failOnKind();
        }
    }

    Term number(const Expression& term) {
        Term encoded = m_terms.encode(term);
        if (encoded.isObject) {
            failOnKind();
        }
        return encoded;
    }

    /// Of two objects it can be shown that they are one, but not that their contents differ.
    void checkComparable(const Term& left, const Term& right, const Expression& other,
                         bool needsOnlyIdentity) const {
        const bool isOfIdentity =
            other.op() == Op::Constant || other.type() == infer::CellType::Reference;
        if (left.isObject != right.isObject
            || (left.isObject && !isOfIdentity && !needsOnlyIdentity)) {
            failOnKind();
        }
    }

    expr ofEach(const Term& term, Polarity polarity, const Region::Elements& holds) {
        if (!term.length) {
            return holds(term.single());
        }
        return m_theory.forAll(polarity, term.regions, [=](const expr& index) {
            return z3::implies(term.covers(index), holds(term.at(index)));
        });
    }

    expr comparison(const Expression& formula, Polarity polarity) {
        if (formula[0].type() == infer::CellType::TypeName) {
            return typeIn(formula, polarity);
        }
        const bool isUnchanged = infer::saysUnchanged(formula, *m_claim.table);
        const Term left = m_terms.encode(formula[0]);
        const Term right = m_terms.encode(formula[1], isUnchanged);
        const Ordering ordering = formula.ordering();
        checkComparable(left, right, formula[1],
                        ordering == Ordering::Equal && polarity != Polarity::Either);
        if (isUnchanged && left.isObject) {
            checkContentIsKept(formula[0]);
        }
        return related(left, ordering, right, polarity);
    }

    /// That an argument is the same object says nothing about what it holds.
    void checkContentIsKept(const Expression& variable) const {
        const bool isOfContent =
            !variable.isSequence() && variable.type() != infer::CellType::Reference
            && m_claim.table->variables[variable.id()].declaredType != "java.lang.String";
        if (isOfContent) {
            throw NotModelled{Tr::tr("The content of an object is not modelled.")};
        }
    }

    expr related(const Term& left, Ordering ordering, const Term& right, Polarity polarity) {
        if (!left.length || !right.length) {
            const Term& sequence = left.length ? left : right;
            const expr value = (left.length ? right : left).single();
            const Ordering fromSequence = left.length ? ordering : infer::mirrored(ordering);
            return ofEach(sequence, polarity, [=](const expr& element) {
                return compared(element, fromSequence, value);
            });
        }
        const expr shift = (*right.start - *left.start).simplify();
        const auto holds = [=](const expr& index) {
            const expr other = right.at((index + shift).simplify());
            return z3::implies(left.covers(index), compared(left.at(index), ordering, other));
        };
        return *left.length == *right.length
               && m_theory.forAll(polarity, regionsOf(left, right), holds);
    }

    static std::vector<Region> regionsOf(const Term& left, const Term& right) {
        std::vector<Region> regions = left.regions;
        regions.insert(regions.end(), right.regions.begin(), right.regions.end());
        return regions;
    }

    /// Only the type of a new object is known, so only that it has one can be shown.
    expr typeIn(const Expression& formula, Polarity polarity) {
        const bool isPositive = formula.op() == Op::OneOf || formula.isComparison(Ordering::Equal);
        if (!isPositive || polarity == Polarity::Either || formula[0].op() != Op::Variable) {
            failOnKind();
        }
        const bool isUnchanged = infer::saysUnchanged(formula, *m_claim.table);
        const expr object = m_terms.destinationOf(formula[0]).value;
        expr any = m_theory.context().bool_val(false);
        for (const Expression& type : std::span(formula.operands()).subspan(1)) {
            any = any
                  || (type.op() == Op::Constant
                          ? m_theory.hasType(object, type.text())
                          : m_theory.haveOneType(object,
                                                 m_terms.destinationOf(type, isUnchanged).value));
        }
        return any;
    }

    expr oneOf(const Expression& formula, Polarity polarity) {
        if (formula[0].type() == infer::CellType::TypeName) {
            return typeIn(formula, polarity);
        }
        const Term subject = number(formula[0]);
        std::vector<Term> options;
        for (const Expression& option : std::span(formula.operands()).subspan(1)) {
            options.push_back(number(option));
        }
        const expr none = m_theory.context().bool_val(false);
        if (options.front().length) {
            return std::accumulate(
                options.begin(), options.end(), none, [&](const expr& any, const Term& list) {
                    return any || related(subject, Ordering::Equal, list, Polarity::Either);
                });
        }
        return ofEach(subject, polarity, [=](const expr& value) {
            expr any = none;
            for (const Term& option : options) {
                any = any || compared(value, Ordering::Equal, option.single());
            }
            return any;
        });
    }

    /// An order between neighbours is stated of any two elements, which needs no induction.
    expr ofPairs(const Expression& formula, Polarity polarity) {
        const Term sequence = number(formula[0]);
        const bool isDistinct = formula.op() == Op::Distinct;
        const Ordering ordering = isDistinct ? Ordering::NotEqual : formula.ordering();
        if (!isDistinct && ordering == Ordering::NotEqual) {
            failOnKind();
        }
        const auto holds = [=](const expr& first, const expr& second) {
            return z3::implies(sequence.covers(first) && sequence.covers(second) && first < second,
                               compared(sequence.at(first), ordering, sequence.at(second)));
        };
        return m_theory.forAllPairs(polarity, sequence.regions.front(), holds);
    }

    expr membership(const Expression& formula, Polarity polarity) {
        const Term value = m_terms.encode(formula[0]);
        const Term sequence = m_terms.encode(formula[1]);
        checkComparable(value, sequence, formula[0], polarity != Polarity::Either);
        const Polarity ofAbsence =
            polarity == Polarity::Shown ? Polarity::Assumed : Polarity::Either;
        return !related(sequence, Ordering::NotEqual, value, ofAbsence);
    }

    /// It is shown of an arbitrary element. Assumed, it would need a quantifier within another.
    expr subset(const Expression& formula, Polarity polarity) {
        const Term part = m_terms.encode(formula[0]);
        const Term whole = m_terms.encode(formula[1]);
        checkComparable(part, whole, formula[1], true);
        if (polarity == Polarity::Either) {
            failOnKind();
        }
        if (polarity == Polarity::Assumed) {
            return m_theory.context().bool_val(true);
        }
        return m_theory.forAll(polarity, {}, [&](const expr& index) {
            const expr element = part.at(index);
            const expr isAbsent = ofEach(whole, Polarity::Assumed, [element](const expr& other) {
                return compared(other, Ordering::NotEqual, element);
            });
            return z3::implies(part.covers(index),
                               !isAbsent
                                   || (whole.covers(index)
                                       && compared(whole.at(index), Ordering::Equal, element)));
        });
    }

    expr agreement(const Expression& formula, Polarity polarity) {
        const Term whole = m_terms.encode(formula[0]);
        const Term other = m_terms.encode(formula[1]);
        if (!whole.length || !other.length) {
            failOnKind();
        }
        checkComparable(whole, other, formula[1], polarity != Polarity::Either);
        expr fits = *whole.length >= *other.length;
        expr exception = m_theory.integer(-1);
        if (formula.op() == Op::EqualExcept) {
            const expr index = number(formula[2]).single();
            fits = *whole.length == *other.length && index >= 0
                   && compared(index, Ordering::Less, *whole.length);
            exception = resized(index, intBits);
        }
        return fits && m_theory.forAll(polarity, regionsOf(whole, other), [=](const expr& index) {
            return z3::implies(other.covers(index) && index != exception,
                               compared(whole.at(index), Ordering::Equal, other.at(index)));
        });
    }

    Theory& m_theory;
    const Claim& m_claim;
    TermEncoder m_terms;
};

} // namespace

expr encode(const Claim& claim, const Scene& scene, Polarity polarity, Theory& theory) {
    return StatementEncoder(theory, claim, scene).whole(polarity);
}

} // namespace invar::prove
