#include "views/common/theme.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPalette>

namespace invar::views::theme {
namespace {

QColor onPaper(const QColor& colour, double strength) {
    const QColor base = paper();
    const auto blend = [&](int from, int to) { return qRound(from + (to - from) * strength); };
    return {blend(base.red(), colour.red()), blend(base.green(), colour.green()),
            blend(base.blue(), colour.blue())};
}

} // namespace

bool isDark() {
    return paper().lightness() < text().lightness();
}

QColor text() {
    return QApplication::palette().color(QPalette::Text);
}

QColor faintText() {
    return onPaper(text(), 0.62);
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

QFont codeFont() {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setStyleHint(QFont::Monospace);
    font.setPointSizeF(QApplication::font().pointSizeF());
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
