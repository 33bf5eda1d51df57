#pragma once

#include "core/prove/paths.h"

namespace invar::prove {

/// A value in a claim, or a sequence of them. Numbers have as many bits as they need, since an
/// invariant's arithmetic is exact.
struct Term {
    /// A single value is the same at each position.
    Region::Elements at;
    /// It is a reference, and stands for the object, whatever was recorded of that.
    bool isObject = false;
    /// Empty for a single value.
    std::optional<expr> length;
    std::vector<Region> regions;
    /// The first position, as an index of its array. `at` takes such indices.
    std::optional<expr> start;

    expr single() const;
    /// Whether the index is one of a sequence's.
    expr covers(const expr& index) const;
};

/// Translates the values in one claim. All functions throw NotModelled.
class TermEncoder {
public:
    TermEncoder(Theory& theory, const Claim& claim, const Scene& scene);

    /// A variable that the tests never saw change is read on exit, as it is written, or else as
    /// `orig` has it.
    Term encode(const infer::Expression& term, bool isInOrig = false);
    Destination destinationOf(const infer::Expression& variable, bool isInOrig = false);

    /// All variables so far have a value. Where one has none, the claim says nothing.
    const expr& applies() const { return m_applies; }
    /// No index since the last call was out of range, and nothing was divided by zero.
    expr takeValidity();

private:
    const Heap& heapOf(const infer::Expression& variable, bool isInOrig) const;
    Term variable(const infer::Expression& term, bool isInOrig);
    Term elements(const infer::Expression& term, const Destination& array, bool isInOrig);
    Term constant(const infer::Expression& term) const;
    Term list(const infer::Expression& term);
    Term indexed(const infer::Expression& term, bool isInOrig);
    Term extreme(const infer::Expression& term);
    Term computed(const infer::Expression& term, bool isInOrig);
    expr remainder(const expr& dividend, const expr& divisor);

    Theory& m_theory;
    const Claim& m_claim;
    const Scene& m_scene;
    expr m_applies;
    expr m_isValid;
};

expr compared(const expr& left, infer::Ordering ordering, const expr& right);
[[noreturn]] void failOnKind();

} // namespace invar::prove
