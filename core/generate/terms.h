#pragma once

#include "core/languages/surface.h"

namespace invar::generate {

using languages::Comparison;
using languages::Ending;
using languages::Fact;
using languages::Observation;
using languages::Operation;
using languages::Slot;
using languages::StepResult;
using languages::Surface;
using languages::Term;
using languages::Trial;
using languages::Type;

Term variableFor(qsizetype step);
/// A number, a text or the like, which has its value in its text.
bool isLiteral(const Term& term);
/// A number that few tests would think of.
bool isExtreme(const Term& term);

/// With all that they hold, each term before its parts.
QList<Term*> termsIn(QList<Term>& roots);
QList<Term*> termsIn(Trial& trial);
QList<Term*> literalsIn(QList<Term>& roots);
bool anyTerm(const QList<Term>& roots, const std::function<bool(const Term&)>& test);
bool anyTerm(const Trial& trial, const std::function<bool(const Term&)>& test);
bool hasBasis(const Trial& trial, Term::Basis basis);

size_t hashOf(const QList<Term>& terms);
/// Grows with all that a reader would have to take in.
qsizetype sizeOf(const Trial& trial);

/// The steps for which the flag is set, with their variables renumbered from `first` on. A step
/// that needs one that goes, goes too.
QList<Term> keptSteps(const QList<Term>& steps, QList<bool> isKept, qsizetype first = 0);
/// For each step, whether this one needs its result, or is it.
QList<bool> stepsNeededBy(const QList<Term>& steps, qsizetype step);
/// For each step, whether it has a part in what this one is by the end.
QList<bool> stepsBehind(const QList<Term>& steps, qsizetype step);

} // namespace invar::generate
