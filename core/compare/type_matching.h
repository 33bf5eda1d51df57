#pragma once

#include "core/languages/outline.h"

namespace invar::compare {

/// From old names to new. A type counts as renamed or moved if it is the only one with its members
/// to go, and one with such members comes.
QHash<QString, QString> findRenamedTypes(const Sided<languages::Outline>& outlines);

/// Gives types their new names. The methods' ids and keys stay as they are.
void renameTypes(languages::Outline& outline, const QHash<QString, QString>& renamed);

/// As trace::Vocabulary::fields wants it. The outlines must name their types alike.
QHash<QString, QString> matchFields(const Sided<languages::Outline>& outlines);

} // namespace invar::compare
