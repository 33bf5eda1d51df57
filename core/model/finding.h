#pragma once

#include "core/model/change.h"

namespace invar {

enum class Rule { Divergence, TestOutcome };

template <>
struct EnumNames<Rule> {
    static constexpr std::array names{"divergence", "test-outcome"};
};

struct Finding {
    Rule rule = Rule::Divergence;
    QString method;
    QString test;
    /// A few words for a list: `sameAs: false became true`.
    QString title;
    QString message;
    /// Calls from the nearest edit. Empty if no chain of calls leads there.
    std::optional<int> distance;
    std::optional<Witness> witness;
};

} // namespace invar
