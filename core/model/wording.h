#pragma once

#include "core/model/report.h"

/// The sentences that the terminal and the window share.
namespace invar::wording {

/// `Behaviour changed in 2 methods`
QString verdict(const Report& report);
/// What the verdict rests on, and what it does not claim.
QString verdictDetail(const Report& report);
/// `3f2a91c..8be04d7`
QString range(const Report& report);
/// The commit's subject, or the number of commits in the range.
QString subject(const Report& report);
QString modeTitle(Mode mode);
QString modeExplanation(Mode mode);
/// `old source`, `new tests`
QString sideTitle(Mode mode, Side side);
/// `return at line 20 (was 19)`
QString point(const Point& point);
/// One character that tells the kind without colour.
QString sign(ChangeKind kind);
/// The invariant, both invariants, or what became of the point.
QString headline(const Change& change);
/// The headline with a word for its kind: `now always  return == true`.
QString summary(const Change& change);
/// The change in plain language, with its witness.
QString reading(const Change& change);
/// A few short values of the call that its reading does not name: `this.v = NaN, other.v = NaN`.
QString otherValues(const Witness& witness);
/// `not edited; 1 call from the edit`
QString sign(Rule rule);
QString whereabouts(const Finding& finding, const Report& report);
QString codeState(CodeState state);
/// `edited · 42 calls · behaviour changed`
QString methodStatus(const Method& method, const Report& report);
/// `3 of 5 changed lines ran; not 12, 14`. Empty if the method has none.
QString coverage(const Method& method);
/// `No difference in 300 runs, of which 212 reached the change.` Empty if it was not searched.
QString search(const Method& method);
/// `2 calls from the edit · rests on invented stand-ins`
QString caveats(const Example& example);
/// `Changed lines that it runs: Cart.java:12, 14`. Empty if it runs none.
QString coverage(const Test& test);
/// `renamed from src/Cart.java`
QString fileStatus(const SourceFile& file);
/// `212 tests, 3 failing on the new commit`
QString testSummary(const Report& report);
/// One character that tells whether the test was added, removed, changed or none of these.
QString testSign(const Test& test, const Report& report);
/// `fails on the old source, passes on the new`
QString outcomes(const Test& test);
/// `CartTest#addsALine`
QString shortTest(const QString& id);
/// What comes before the test's own name: `CartTest`, `test_cart.py`.
QString testGroup(const QString& id);
/// What comes after that.
QString testLabel(const QString& id);

} // namespace invar::wording
