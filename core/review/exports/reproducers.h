#pragma once

#include "core/model/search.h"

namespace invar::review {

/// Returns the file. One that is there with another content stays, and the test gets a number.
QString saveReproducer(const Reproducer& reproducer, const QString& folder);

/// With the name of its class following that of the file.
QString textForFile(const Reproducer& reproducer, const QString& file);

} // namespace invar::review
