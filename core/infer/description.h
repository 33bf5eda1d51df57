#pragma once

#include "core/infer/invariant.h"
#include "core/infer/slice.h"

namespace invar::infer {

/// What a point need not say again.
struct Context {
    /// Formulas that are stated at the points above it.
    std::vector<Expression> facts;
    /// The rows that the point above it has besides its own. A fact is news only if it fails in one
    /// of them. Empty if there is no such point.
    std::optional<Rows> otherRows;
    /// That point knows no values on exit, so any fact about those is news.
    bool isBelowEntry = false;
};

/// The likely invariants of a slice that do not follow from the context or from each other.
Invariants describe(const Slice& slice, const Context& context);

bool mentionsExit(const Expression& formula, const SampleTable& table);
bool isNews(const Expression& formula, const SampleTable& table, const Context& context);

} // namespace invar::infer
