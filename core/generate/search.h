#pragma once

#include "core/generate/hints.h"
#include "core/model/finding.h"

namespace invar::generate {

struct SearchOutcome {
    /// By the ids of the subject's methods.
    QMap<QString, Search> searches;
    QList<Finding> findings;
    QStringList limits;
    /// Some of those that ran an edited method, for whoever wants to record them.
    QList<Trial> trials;
};

/// Runs generated calls on both sides, within the setting's budget. Throws only Cancelled.
SearchOutcome search(const Setting& setting, const Subject& subject, const Hints& hints,
                     const run::Job& job);

} // namespace invar::generate
