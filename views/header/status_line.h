#pragma once

#include "views/common/widgets.h"
#include "views/context.h"

namespace invar::views {

/// How far the reviewer has come, what the verdict rests on, and whether the notes are safe.
class StatusLine : public QWidget {
public:
    explicit StatusLine(const Context& context);

private:
    void showReport();
    void showMarks();
    void showProblem();

    Context m_context;
    QLabel* m_reviewed = new ElidedLabel("reviewedCount", true);
    QLabel* m_detail = new ElidedLabel("verdictDetail", true);
    QLabel* m_sandbox = new ElidedLabel("sandbox", true);
    QLabel* m_problem = plainLabel("notesProblem");
};

} // namespace invar::views
