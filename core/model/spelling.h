#pragma once

#include <QStringList>

namespace invar {

/// Up to three of the known words that a mistyped one may have meant, the likeliest first.
QStringList nearestWords(const QString& typed, const QStringList& known);

} // namespace invar
