#include "views/common/widgets.h"

#include <QPainter>

namespace invar::views {
namespace {

void prepare(QLabel* label, const QString& objectName, bool isFaint) {
    label->setObjectName(objectName);
    label->setTextFormat(Qt::PlainText);
    if (isFaint) {
        QPalette palette = label->palette();
        palette.setColor(QPalette::WindowText, theme::faintText());
        label->setPalette(palette);
    }
}

} // namespace

QLabel* plainLabel(const QString& objectName, bool isFaint) {
    auto* label = new QLabel;
    prepare(label, objectName, isFaint);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // A long word must not widen the pane.
    label->setMinimumWidth(1);
    return label;
}

QString plainToolTip(const QString& text) {
    return "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

void fillBackground(QWidget* widget, const QColor& colour) {
    QPalette palette = widget->palette();
    palette.setColor(QPalette::Window, colour);
    widget->setPalette(palette);
    widget->setAutoFillBackground(true);
}

QWidget* ruleLine() {
    auto* line = new QWidget;
    line->setFixedHeight(1);
    fillBackground(line, theme::rule());
    return line;
}

QVBoxLayout* paneLayout(QWidget* pane) {
    fillBackground(pane, theme::paper());
    auto* layout = new QVBoxLayout(pane);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    return layout;
}

QHBoxLayout* addTitleRow(QVBoxLayout* pane) {
    auto* row = new QHBoxLayout;
    row->setContentsMargins(12, 0, 12, 0);
    row->setSpacing(10);
    row->addStrut(pane->parentWidget()->fontMetrics().height() + 20);
    pane->addLayout(row);
    return row;
}

ElidedLabel::ElidedLabel(const QString& objectName, bool isFaint) {
    prepare(this, objectName, isFaint);
}

QSize ElidedLabel::minimumSizeHint() const {
    return {1, QLabel::minimumSizeHint().height()};
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.drawText(rect(), Qt::AlignVCenter,
                     fontMetrics().elidedText(text(), Qt::ElideMiddle, width() + 1));
}

Chip::Chip(const QString& objectName) {
    prepare(this, objectName, false);
    setContentsMargins(10, 3, 10, 3);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    hide();
}

void Chip::display(const QString& words, theme::Tone tone) {
    m_tone = tone;
    setText(words);
    setVisible(!words.isEmpty());
    update();
}

void Chip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme::wash(m_tone, 0.15));
    painter.drawRoundedRect(rect(), height() / 2.0, height() / 2.0);
    painter.setPen(theme::ink(m_tone));
    painter.drawText(rect(), Qt::AlignCenter, text());
}

} // namespace invar::views
