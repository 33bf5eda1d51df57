#include "views/common/theme.h"

#include "views/common/outlined_style.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPalette>
#include <QStyle>

namespace invar::views::theme {
namespace {

QColor onPaper(const QColor& colour, double strength) {
    const QColor base = paper();
    const auto blend = [&](int from, int to) { return qRound(from + (to - from) * strength); };
    return {blend(base.red(), colour.red()), blend(base.green(), colour.green()),
            blend(base.blue(), colour.blue())};
}

int chosenCodeSize = 0;

QPalette paletteOf(Appearance appearance) {
    const bool isNight = appearance == Appearance::Dark;
    const QColor window(isNight ? 0x24282EU : 0xF3F4F6U);
    const QColor base(isNight ? 0x1B1E23U : 0xFFFFFFU);
    const QColor ink(isNight ? 0xE4E7EBU : 0x1F2328U);
    const QColor faint(isNight ? 0x8A929CU : 0x757D87U);
    QPalette palette(QColor(isNight ? 0x333941U : 0xF3F4F6U), window);
    for (const auto role :
         {QPalette::Text, QPalette::WindowText, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, ink);
        palette.setColor(QPalette::Disabled, role, faint);
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::PlaceholderText, faint);
    palette.setColor(QPalette::Highlight, QColor(isNight ? 0x2F6FC4U : 0x0B5FD7U));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    return palette;
}

} // namespace

void apply(const Settings& settings) {
    static const QString systemStyle = QApplication::style()->name();
    // A desktop's own style may ignore the palette.
    const bool followsSystem = settings.appearance == Appearance::System;
    const bool hasOwnStyle = dynamic_cast<OutlinedStyle*>(QApplication::style()) != nullptr;
    const bool wantsOwnStyle = !followsSystem || systemStyle == "fusion";
    if (wantsOwnStyle && !hasOwnStyle) {
        QApplication::setStyle(new OutlinedStyle);
    } else if (hasOwnStyle && !wantsOwnStyle) {
        QApplication::setStyle(systemStyle);
    }
    // A palette in which nothing is set stands for the system's.
    QPalette unset;
    unset.setResolveMask(0);
    QApplication::setPalette(followsSystem ? unset : paletteOf(settings.appearance));
    chosenCodeSize = settings.codeSize;
}

bool isDark() {
    return paper().lightness() < text().lightness();
}

QColor text() {
    return QApplication::palette().color(QPalette::Text);
}

QColor faintText() {
    return onPaper(text(), 0.68);
}

QColor paper() {
    return QApplication::palette().color(QPalette::Base);
}

QColor shade() {
    return onPaper(text(), 0.04);
}

QColor rule() {
    return onPaper(text(), 0.16);
}

QColor ink(Tone tone) {
    static constexpr std::array onLight{0U, 0xC4202BU, 0x17772FU, 0x946200U, 0x0B5FD7U};
    static constexpr std::array onDark{0U, 0xFF8078U, 0x5CD070U, 0xE5B74AU, 0x6CB2FFU};
    const auto index = static_cast<std::size_t>(tone);
    return tone == Tone::Neutral ? faintText() : QColor((isDark() ? onDark : onLight).at(index));
}

QColor wash(Tone tone, double strength) {
    // The ink for warnings is dark enough to read, and would give a muddy wash.
    static const QColor yellow(0xFFC400U);
    const bool isYellow = tone == Tone::Warning && !isDark();
    return isYellow ? onPaper(yellow, strength * 1.6) : onPaper(ink(tone), strength);
}

Tone toneOf(Verdict verdict) {
    const PerEnum<Verdict, Tone> tones{
        {Tone::Warning, Tone::Bad, Tone::Warning, Tone::Accent, Tone::Good}};
    return tones[verdict];
}

QFont codeFont() {
    static const QString family = QFontDatabase::systemFont(QFontDatabase::FixedFont).family();
    QFont font(family);
    font.setStyleHint(QFont::Monospace);
    font.setPointSizeF(chosenCodeSize > 0 ? chosenCodeSize : QApplication::font().pointSizeF());
    return font;
}

QFont smallFont() {
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * 0.9);
    return font;
}

QFont bold(QFont font) {
    font.setBold(true);
    return font;
}

} // namespace invar::views::theme
