#pragma once

#include "core/model/change.h"
#include "core/trace/sample_table.h"

namespace invar::review {

/// As an expression of the Java Modeling Language. Empty if that has no plain way to say it.
QString toJml(const Invariant& invariant, const trace::SampleTable& table);

} // namespace invar::review
