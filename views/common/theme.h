#pragma once

#include <QColor>
#include <QFont>

/// Colours and fonts, derived from the system's so that they suit a light or a dark desktop.
namespace invar::views::theme {

/// What a colour means. A sign or a word always says it too.
enum class Tone : std::uint8_t { Neutral, Bad, Good, Warning, Accent };

bool isDark();
QColor text();
QColor faintText();
QColor paper();
/// Slightly off the paper, for headings and side panels.
QColor shade();
QColor rule();
QColor ink(Tone tone);
/// A background that the ink, and ordinary text, can be read on.
QColor wash(Tone tone, double strength = 0.12);

QFont codeFont();
QFont smallFont();
QFont bold(QFont font);

} // namespace invar::views::theme
