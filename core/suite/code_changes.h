#pragma once

#include "core/suite/impact.h"

namespace invar::suite {

/// The types of the old commit that the new one lacks or has otherwise. Only these are compared.
QList<const TypeStructure*> changedTypes(const CodeBase& before, const CodeBase& after);

/// Compares their declarations, their members and the graphs of their routines.
void addCodeChanges(const QList<const TypeStructure*>& changed, const CodeBase& before,
                    const CodeBase& after, Impact& impact);

} // namespace invar::suite
