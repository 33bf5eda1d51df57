#pragma once

#include "core/run/job.h"
#include "views/context.h"

#include <QTabBar>
#include <QToolButton>

namespace invar::views {

/// A whole branch, or one of its commits.
struct StackEntry {
    /// As Options::revision takes it.
    QString revision;
    /// Without an id for the whole branch.
    Commit commit;
    /// Empty until it has been analysed.
    std::optional<Verdict> verdict;
    /// Set while it is being analysed.
    std::optional<run::Progress> progress;
};

/// The way through a branch, with how far each part's analysis is. Hidden without a branch.
class StackBar : public QWidget {
    Q_OBJECT

public:
    explicit StackBar(const Actions& actions);

    void display(const QList<StackEntry>& entries, int current, bool isPaused);

signals:
    void chosen(int index);
    void pauseClicked();

private:
    void step(int by);

    QTabBar* m_tabs = new QTabBar;
    QToolButton* m_pause;
};

} // namespace invar::views
