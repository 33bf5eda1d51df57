#pragma once

#include <QAbstractButton>

namespace invar::views {

/// A button that looks like the field it opens. Its text has three parts:
/// one in the accent colour, one that is shortened to fit, and a faint one at the right.
class FieldButton : public QAbstractButton {
public:
    /// It is as wide as so many characters, wider for a long text in a wide window, and down to a
    /// third where room is short.
    FieldButton(const QString& objectName, QAction* action, int characters);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

    void setParts(const QString& lead, const QString& body, const QString& trail);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int m_characters;
    QString m_lead;
    QString m_body;
    QString m_trail;
};

} // namespace invar::views
