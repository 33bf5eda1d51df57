#pragma once

#include "core/infer/invariant.h"

/// What tells some calls of a method from the others.
namespace invar::infer {

/// The calls with one kind of result: true or false, 1 or 0, null or not.
struct Case {
    Expression condition;
    Rows rows;
    Rows otherRows;
};

/// None unless the rows have results of both kinds.
std::vector<Case> casesOf(const SampleTable& table, const Rows& rows, bool hasIntegerFlags);

/// How much there is to read in it.
int complexityOf(const Expression& formula);

/// Whether the fact is about the inputs only, and false in the other calls.
bool isGuard(const Expression& fact, const SampleTable& table, const Rows& otherRows);
/// The simplest among the facts.
std::optional<Expression> findSingleGuard(const Invariants& facts, const SampleTable& table,
                                          const Rows& otherRows);
/// That one, or else the few plain facts about inputs together, if they are a guard.
std::optional<Expression> findGuard(const Invariants& facts, const SampleTable& table,
                                    const Rows& otherRows);

/// Both must be sorted.
Rows without(const Rows& all, const Rows& some);

/// That a number or a text had the values that the tests gave it explains nothing, unless that is
/// zero or empty.
bool isAccident(const Expression& fact);

} // namespace invar::infer
