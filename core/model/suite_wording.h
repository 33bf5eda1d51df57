#pragma once

#include "core/model/history.h"
#include "core/model/minimization.h"

/// The shared sentences about selected tests, minimised suites and histories.
namespace invar::wording {

/// `1.25 s`
QString seconds(double count);
/// `12 of 340 tests can be affected. …`
QString summary(const TestSelection& selection);
/// `the statement coverage and the invariants`
QString kept(const Criteria& criteria);
/// Its size, whether it is the best, and its sums, a sentence for each.
QStringList summary(const Minimization& minimization);
/// `behaviour changed, and no test did`
QString status(const Milestone& milestone);
/// One character that tells it without colour.
QString sign(const Milestone& milestone);
/// `12 commits: 3 change behaviour, …`
QString summary(const History& history);
/// `entry  x != null`
QString lane(const Timeline::Lane& lane);
/// What became of the method at one milestone, a line for each thing.
QStringList happenings(const Timeline& timeline, qsizetype index);
QStringList summary(const Bisection& bisection);

} // namespace invar::wording
