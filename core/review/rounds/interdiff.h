#pragma once

#include "core/model/round.h"

#include <functional>

namespace invar::review {

/// Fills in the round's files and conflicts: how the later change differs from the earlier one,
/// had that been made on the same base. `textOf` reads a file that the later change leaves alone.
void compareChanges(const QList<SourceFile>& earlier, const QList<SourceFile>& later,
                    const std::function<QString(const QString& path)>& textOf, Round& round);

} // namespace invar::review
