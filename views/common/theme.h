#pragma once

#include "core/model/report.h"
#include "core/model/settings.h"

#include <QColor>
#include <QFont>

/// Colours and fonts, derived from the system's so that they suit a light or a dark desktop.
namespace invar::views::theme {

/// What a colour means. A sign or a word always says it too.
enum class Tone : std::uint8_t { Neutral, Bad, Good, Warning, Accent };

/// Widgets take their colours when they are made, so make them again afterwards.
void apply(const Settings& settings);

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
Tone toneOf(Verdict verdict);

QFont codeFont();
QFont smallFont();
QFont bold(QFont font);

} // namespace invar::views::theme
