#pragma once

#include "core/model/failure.h"
#include "views/common/theme.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace invar::views {

/// A problem or a question across the top of the window. It leaves the source diff in view.
class Banner : public QWidget {
    Q_OBJECT

public:
    Banner();

    void display(const QList<Problem>& problems, theme::Tone tone, const QString& action);

signals:
    void actionClicked();

private:
    QLabel* m_cause;
    QLabel* m_remedy;
    QPlainTextEdit* m_log = new QPlainTextEdit;
    QPushButton* m_action = new QPushButton;
};

} // namespace invar::views
