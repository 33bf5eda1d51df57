#pragma once

#include "core/languages/outline.h"

namespace invar::compare {

/// From old names to new. A type that goes is taken for the only one to come that has its members,
/// its simple name, or most of its members.
QHash<QString, QString> findRenamedTypes(const Sided<languages::Outline>& outlines);

/// The outlines must name their types alike.
QSet<QString> findOneSidedTypes(const Sided<languages::Outline>& outlines);

/// Gives types their new names. The methods' ids and keys stay as they are.
void renameTypes(languages::Outline& outline, const QHash<QString, QString>& renamed);

/// As trace::Vocabulary::fields wants it. The outlines must name their types alike.
QHash<QString, QString> matchFields(const Sided<languages::Outline>& outlines);

} // namespace invar::compare
