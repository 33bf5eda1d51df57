#pragma once

#include "core/infer/slice.h"

namespace invar::infer {

/// The lengths of texts, and `a[i]` and `a[i - 1]` where they exist in every row.
std::vector<Term> deriveTerms(const Slice& slice);

/// An integer variable that varies.
bool isIndexLike(const Term& term);
/// Such a variable that is a position, and no size.
bool isIndex(const Term& term);

/// From the lowest index, to so many past the size.
struct IndexRange {
    Cell lowest = 0;
    Cell pastSize = -1;
};

/// False also if no row has both.
bool staysWithin(const Term& index, const Term& sequence, IndexRange range,
                 const trace::ValuePool& pool);

/// Whole sequences in which positions mean something.
Terms indexableSequences(const Slice& slice);

} // namespace invar::infer
