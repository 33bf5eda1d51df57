#pragma once

#include "core/prove/words.h"

#include <map>
#include <vector>

namespace invar::prove {

/// Says again in whole numbers what the comparisons of bit-vectors mean. It adds no knowledge, but
/// bit by bit a solver takes seconds to see that `a <= b < c` gives `a + 1 <= c`.
class OrderLemmas {
public:
    /// Those for the comparisons in a formula that no earlier formula had.
    std::vector<expr> of(const expr& formula);

private:
    void visit(const expr& term);
    void relate(const expr& comparison);
    /// With its sign.
    expr valueOf(const expr& bits);
    expr newValueOf(const expr& bits);

    // A term is kept, so that Z3 does not give its number to another.
    std::map<unsigned, expr> m_seen;
    std::map<unsigned, expr> m_values;
    std::vector<expr> m_lemmas;
};

} // namespace invar::prove
