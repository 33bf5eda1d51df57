#pragma once

#include "core/generate/subject.h"
#include "core/languages/trial.h"

/// Generated calls as evidence against invariants that only the tests made true.
namespace invar::review {

QString keyOfInvariant(PointKind point, int line, const QString& text);
/// Of all modes, by their keys.
QMultiMap<QString, Invariant*> invariantsOnNewSource(Method& method);

/// Records the trials on the new source. By method and invariant, a call in which that fails.
QJsonObject findCounterexamples(const generate::Setting& setting, const generate::Subject& subject,
                                const QList<languages::Trial>& trials,
                                const QList<Method>& reported, const run::Job& job);

/// Takes the part of that result which is about the method.
void markCounterexamples(const QJsonObject& byInvariant, Method& method);

} // namespace invar::review
