#pragma once

#include "core/review/page.h"

/// The parts of the text report that tell of code and commits, and not of behaviour.
namespace invar::review {

Ink inkOf(Verdict verdict);

/// Its changed lines.
void writeFile(Page& page, const SourceFile& file);
/// Unless it is to be complete, a long difference is cut to the names of its files.
void writeRound(Page& page, const Report& report, bool isComplete);
void writeExamples(Page& page, const Finding& finding, int indent);
/// The invariants that generated calls break.
void writeCounterexamples(Page& page, const Report& report, bool isComplete);
void writeProofs(Page& page, const Report& report, bool isComplete);
void writeHowToDismiss(Page& page, const Report& report);
/// The fixed ones, since the new ones are findings.
void writeWarnings(Page& page, const Report& report, bool isComplete);
void writeSteps(Page& page, const Report& report);

} // namespace invar::review
