#include "views/common/widgets.h"

#include <QKeyEvent>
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

class KeyForwarder : public QObject {
public:
    KeyForwarder(QObject* receiver, const QList<int>& keys) : QObject(receiver), m_keys(keys) {}

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        const bool isForwarded = event->type() == QEvent::KeyPress
                                 && m_keys.contains(static_cast<QKeyEvent*>(event)->key());
        if (isForwarded) {
            // If it were sent, a key that the receiver ignores would travel on, and might come
            // back.
            parent()->event(event);
        }
        return isForwarded;
    }

private:
    QList<int> m_keys;
};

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
    return text.isEmpty() ? text
                          : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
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

QString keyText(const QKeySequence& key) {
    const QString text = key.toString(QKeySequence::NativeText);
    return text.size() == 1 ? text.toLower() : text;
}

QLabel* headingLabel(const QString& text, double scale) {
    auto* label = new QLabel(text);
    QFont font = theme::bold(label->font());
    font.setPointSizeF(font.pointSizeF() * scale);
    label->setFont(font);
    label->setTextFormat(Qt::PlainText);
    return label;
}

QToolButton* flatButton(const QString& objectName, const QString& text) {
    auto* button = new QToolButton;
    button->setObjectName(objectName);
    button->setText(text);
    button->setAutoRaise(true);
    return button;
}

QToolButton* flatButton(const QString& objectName, const QString& text, QAction* action) {
    QToolButton* button = flatButton(objectName, text);
    action->setIconText(text);
    button->setDefaultAction(action);
    button->setAccessibleName(action->text());
    return button;
}

QPushButton* pushButton(const QString& objectName, const QString& text) {
    auto* button = new QPushButton(text);
    button->setObjectName(objectName);
    return button;
}

QPushButton* primaryButton(const QString& objectName, const QString& text) {
    QPushButton* button = pushButton(objectName, text);
    const QColor accent = theme::ink(theme::Tone::Accent);
    button->setStyleSheet(
        QString("QPushButton { background: %1; color: %2; border: 2px solid %1; border-radius: "
                "5px; padding: 3px 14px; outline: none; }"
                "QPushButton:focus, QPushButton:hover { border-color: %3; }"
                "QPushButton:disabled { background: %4; border-color: %4; color: %5; }")
            .arg(accent.name(), theme::paper().name(), theme::text().name(), theme::rule().name(),
                 theme::faintText().name()));
    return button;
}

void forwardKeys(QWidget* field, QWidget* list, const QList<int>& keys) {
    field->installEventFilter(new KeyForwarder(list, keys));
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
