#pragma once

#include "views/common/row.h"

namespace invar::views {

/// The generated calls of a finding, and the ways to take their test along.
QList<Row> exampleRows(const QList<Example>& examples, const Reproducer& reproducer,
                       QWidget* parent);

} // namespace invar::views
