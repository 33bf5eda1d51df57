#pragma once

#include "core/model/hypothesis.h"
#include "core/model/note.h"
#include "core/model/report.h"

#include <chrono>

/// The shared sentences about the reviewer's own work: branches, rounds, notes and waiting.
namespace invar::wording {

/// `no difference seen`
QString shortVerdict(Verdict verdict);
/// `caused by 3f2a91c Round up`. Empty if the commit is not known.
QString origin(const Finding& finding, const Report& report);
/// Whether it is new in this round, and its origin, as far as they are known.
QString history(const Finding& finding, const Report& report);
/// `1 file changed. Findings: 0 new, 1 fixed, 2 remaining.` The report must have a round.
QString roundSummary(const Report& report);
/// `3f2a91c, reviewed on 2026-03-02 14:05`
QString earlierRound(const Round& round);
QString conflictsOf(const Round& round);
/// `1.2 → 1.3`
QString versions(const Dependency& dependency);
/// `The tests ran 3 of 5 calls into it.`
QString usage(const Dependency& dependency);
/// `holds in all 12 calls`
QString score(const Score& score);
QString decision(Decision decision);
/// Those of `Blocking`, `resolved` and `outdated` that apply.
QStringList statesOf(const Note& note, const Placement& placement);
/// Also `exported`, which is of interest only to the reviewer.
QStringList ownStatesOf(const Note& note, const Placement& placement);
/// `about 2 min left`
QString timeLeft(std::chrono::seconds time);

} // namespace invar::wording
