#pragma once

#include "core/model/enums.h"

#include <QStringList>

namespace invar {

/// Whether an invariant is a fact about the code, or only about the tests.
struct Proof {
    /// A refuted invariant has a counterexample.
    enum class Status { Unknown, Proved, Refuted };

    Status status = Status::Unknown;
    /// All that a proof uses beyond the code.
    QStringList assumptions;
    /// Why it is unknown, in a sentence.
    QString reason;

    bool operator==(const Proof&) const = default;
};

template <>
struct EnumNames<Proof::Status> {
    static constexpr std::array names{"unknown", "proved", "refuted"};
};

} // namespace invar
