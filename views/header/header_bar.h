#pragma once

#include "core/run/job.h"
#include "views/common/widgets.h"
#include "views/context.h"
#include "views/header/field_button.h"

#include <QProgressBar>

namespace invar::views {

/// Back and forward, the commit under review, the verdict or the progress towards it, and the ways
/// out: to another method, and to an export.
class HeaderBar : public QWidget {
    Q_OBJECT

public:
    explicit HeaderBar(const Context& context);

    void showProgress(const std::optional<run::Progress>& progress);

signals:
    void cancelClicked();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* createProgress();
    void showReport();
    /// Hides the chips that do not fit, from the last.
    void fitChips();

    Selection& m_selection;
    FieldButton* m_commit;
    QWidget* m_chips = new QWidget;
    Chip* m_verdict = new Chip("verdict");
    Chip* m_neverRan = new Chip("neverRan");
    Chip* m_tests = new Chip("testCount");
    QLabel* m_stage = new ElidedLabel("stage", true);
    QProgressBar* m_bar = new QProgressBar;
    QWidget* m_progress;
    FieldButton* m_goTo;
};

} // namespace invar::views
