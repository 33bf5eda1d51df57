#pragma once

#include "core/model/report.h"
#include "core/review/options.h"

#include <functional>

/// A range as a stack of commits.
namespace invar::review {

/// Not yet analysed. Empty unless the range has several commits.
QList<Step> stepsOf(const Report& range);
Options optionsOf(const Step& step, Options ofRange);

/// Empty if it cannot be had.
using DiffOfStep = std::function<std::optional<QList<SourceFile>>(const Step&)>;

/// Gives each finding the last commit that edited its method, or the method that is its cause.
void nameEditingCommits(Report& range, const DiffOfStep& diffOf);

/// What a range keeps of the review of one of its commits.
Step summaryOf(const Report& ofCommit);
/// Gives each finding the commit whose own review has it, as far as those are known.
void adoptStep(Report& range, const Step& step);

} // namespace invar::review
