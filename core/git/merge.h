#pragma once

#include "core/model/side.h"

namespace invar::git {

struct Rebased {
    QString text;
    bool hadConflict = false;
};

/// Makes a change of a text again, on another version of it. In a conflict, the change wins.
Rebased rebaseText(const Sided<QString>& change, const QString& base);

} // namespace invar::git
