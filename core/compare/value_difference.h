#pragma once

#include "core/model/side.h"
#include "core/trace/mask.h"

namespace invar::compare {

struct Difference {
    /// Where it lies. The earlier ones are easier to judge.
    enum class Place : std::uint8_t { WholeOutcome, InOutcome, Output, State };

    /// `return`, `this.lines[2].price`
    QString path;
    Sided<QString> text;
    Place place = Place::InOutcome;
};

/// The first place where two values differ. What was not recorded of either makes no difference.
std::optional<Difference> compareValues(const trace::Value& before, const trace::Value& after,
                                        const trace::Mask& mask, const QString& path);

} // namespace invar::compare
