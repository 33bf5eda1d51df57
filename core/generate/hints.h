#pragma once

#include "core/compare/experiment.h"
#include "core/generate/subject.h"
#include "core/generate/terms.h"
#include "core/model/method.h"

namespace invar::generate {

/// What the tests tell of a subject's inputs.
struct Hints {
    /// The parts of each are a call's receiver and arguments, with their names as keys.
    QList<Term> recordedCalls;
    /// Values for which an invariant at a method's entry would fail, with their variables as keys.
    QList<Term> breaking;
};

Hints hintsFor(const Subject& subject, const compare::Experiment& experiment,
               const QList<Method>& reported);

/// For an invariant that bounds or lists a number or a size. Any other gives none.
QList<Term> valuesThatBreak(const QString& invariant);

} // namespace invar::generate
