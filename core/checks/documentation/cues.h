#pragma once

#include "core/checks/documentation/promise.h"

/// Documentation says much without naming an exception. After DocRT (Habib and Pradel), a
/// classifier has learnt which of its words go with which behaviour.
namespace invar::checks::documentation {

inline constexpr QLatin1String contradicts("contradicts");
inline constexpr QLatin1String agrees("agrees");

/// A generated call with less is not reported. A null that nothing speaks of stays below it.
inline constexpr double leastDoubtOfGenerated = 0.75;

/// What the classifier sees of a pair.
QStringList cuesOf(const Behaviour& behaviour, const Promise& promise);

/// The shipped model's chance that the two contradict each other.
double doubtOf(const Behaviour& behaviour, const Promise& promise);

/// The sentence that bears most on the call. Empty if there is none at all.
QString sentenceOn(const Behaviour& behaviour, const Promise& promise);

/// Whether an argument is one that the documentation forbids, without saying what it then throws.
bool breaksStatedLimit(const Behaviour& behaviour, const Promise& promise);

} // namespace invar::checks::documentation
