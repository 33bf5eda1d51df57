#pragma once

#include "core/trace/value.h"

/// Values as people read them. No result holds a control character.
namespace invar::trace {

/// Shortened to fit a line: `Cart{count=2, lines=[…]}`. Objects open to so many levels.
QString show(const Value& value, int levels = 2);

QString showReal(double value);
QString showCharacter(qint64 unit);
/// Quoted and escaped, and shortened beyond `longest` characters.
QString showText(const QString& text, qsizetype longest = 60);
/// Bare if it reads as one word, and else quoted.
QString showSymbol(const QString& text);
/// Without its package.
QString showType(const QString& name);

} // namespace invar::trace
