#pragma once

#include "core/compare/correspondence.h"
#include "core/review/builds.h"

namespace invar::review {

/// The libraries that the builds resolved differently, and what the suites made of them. Those
/// that the source calls come first.
QList<Dependency> findChangedDependencies(const languages::Language& language,
                                          const Sided<Build>& builds,
                                          const compare::Correspondence& methods,
                                          const Sided<trace::Recording>& suites);

/// The ids of as many of the methods that call them as a review should analyse unasked.
QStringList firstCallersOf(const QList<Dependency>& dependencies);

} // namespace invar::review
