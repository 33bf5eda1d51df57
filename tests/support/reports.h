#pragma once

#include "core/model/report.h"

#include <QTest>

/// Short forms of a report's parts, to compare with what a test expects.
namespace invar::testing {

/// The method with this short name or id. Throws if the report lacks it.
const Method& methodOf(const Report& report, const QString& name);

/// Each as `point kind: old -> new`, such as `exit lost: return >= 0 -> `.
QStringList changesOf(const Report& report, const QString& method, Mode mode);
/// The change whose old or new text this is. Throws if there is none.
const Change& changeOf(const Report& report, const QString& method, Mode mode, const QString& text);
/// Of the new commit, each as `point: text`.
QStringList invariantsOf(const Report& report, const QString& method);
/// The short names of the methods that have any change in the mode.
QStringList changedIn(const Report& report, Mode mode);
/// Sorted short names.
QStringList divergingMethods(const Report& report);
/// Each as `Class#name version old new`.
QStringList testRows(const Report& report);
/// Each as `name old->new`, with the counts of calls.
QStringList neighboursOf(const Report& report, const QString& method, Direction direction);
/// As `old -> new`.
QString valueOf(const Witness& witness, const QString& name);
QString problemsOf(const Report& report);

} // namespace invar::testing

/// On failure, shows what the list or text held instead.
#define VERIFY_HAS(haystack, needle)                                                               \
    QVERIFY2((haystack).contains(needle), qPrintable(QStringList(haystack).join('\n')))
