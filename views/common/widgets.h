#pragma once

#include "views/common/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

/// Small pieces that several panes use. Text from the repository is never taken for markup.
namespace invar::views {

/// Plain text that may be selected, and that wraps.
QLabel* plainLabel(const QString& objectName, bool isFaint = false);
/// For QWidget::setToolTip, which would otherwise guess whether the text is HTML.
QString plainToolTip(const QString& text);

void fillBackground(QWidget* widget, const QColor& colour);
/// A hairline.
QWidget* ruleLine();
/// Stacks a pane's parts without margins, on paper.
QVBoxLayout* paneLayout(QWidget* pane);
/// Adds a row for a pane's title and switches.
QHBoxLayout* addTitleRow(QVBoxLayout* pane);

/// A single letter is in lower case, as it is typed.
QString keyText(const QKeySequence& key);
QLabel* headingLabel(const QString& text, double scale = 1);
QToolButton* flatButton(const QString& objectName, const QString& text);
/// It does what the action does, under a shorter text.
QToolButton* flatButton(const QString& objectName, const QString& text, QAction* action);
QPushButton* pushButton(const QString& objectName, const QString& text);
/// The one button of a page that leads on.
QPushButton* primaryButton(const QString& objectName, const QString& text);

/// Lets these keys, pressed in a search field, act on the list of its matches.
void forwardKeys(QWidget* field, QWidget* list, const QList<int>& keys);

/// One line of plain text, shortened in the middle where it does not fit.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(const QString& objectName, bool isFaint = false);

    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// A few words on a coloured pill. Hidden while empty.
class Chip : public QLabel {
public:
    explicit Chip(const QString& objectName);

    void display(const QString& words, theme::Tone tone);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    theme::Tone m_tone = theme::Tone::Neutral;
};

} // namespace invar::views
