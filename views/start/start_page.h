#pragma once

#include "views/actions.h"
#include "views/common/row_list.h"

#include <QLabel>

namespace invar::views {

/// The ways in: a repository, a saved review, the demo, or one that was open before.
class StartPage : public QWidget {
    Q_OBJECT

public:
    explicit StartPage(const Actions& actions);

    void showProblem(const Problem& problem);

signals:
    void pathChosen(const QString& path);
    void demoChosen();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLabel* m_problem;
    RowList* m_recent;
};

} // namespace invar::views
