#pragma once

#include "core/compare/samples.h"

namespace invar::compare {

/// The same call on the other source, and one that ended differently if there is a choice.
std::optional<trace::Call> findCounterpart(const Occurrence& occurrence);

/// The call's test, stack and values, beside those of its counterpart.
Witness describeCall(const Experiment& experiment, const Occurrence& occurrence,
                     const std::optional<trace::Call>& counterpart);

/// Marks a value as what the witness is about. It is added if the witness lacks it.
void involve(Witness& witness, const QString& name, const Sided<QString>& text);

} // namespace invar::compare
