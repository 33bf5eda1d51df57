#include "views/common/outlined_style.h"

#include "views/common/theme.h"

#include <QPainter>
#include <QStyleOption>

namespace invar::views {

void OutlinedStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option,
                                  QPainter* painter, const QWidget* widget) const {
    QProxyStyle::drawPrimitive(element, option, painter, widget);
    const bool isRound = element == PE_IndicatorRadioButton;
    const bool isBox = isRound || element == PE_IndicatorCheckBox;
    const bool isField = element == PE_FrameLineEdit || element == PE_Frame;
    if (!theme::isDark() || !(isBox || isField) || option->state.testFlag(State_HasFocus)) {
        return;
    }
    const bool isStressed = isBox && option->state.testFlag(State_Enabled);
    const QRectF outline = QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5);
    const double radius = isRound ? outline.height() / 2 : 2;
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(isStressed ? theme::faintText() : theme::rule());
    painter->setBrush(Qt::NoBrush);
    painter->drawRoundedRect(outline, radius, radius);
    painter->restore();
}

int OutlinedStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                             QStyleHintReturn* more) const {
    // Without an icon theme they are Qt's own, which are black.
    return hint == SH_DialogButtonBox_ButtonsHaveIcons
               ? 0
               : QProxyStyle::styleHint(hint, option, widget, more);
}

} // namespace invar::views
