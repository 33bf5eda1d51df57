#pragma once

#include "app/workbench/review_runner.h"
#include "views/header/stack_bar.h"

namespace invar::app {

/// The branch under review: the whole of it, and then each commit. It analyses those in turn,
/// whenever the review on the screen does not need the machine.
class BranchQueue : public QObject {
    Q_OBJECT

public:
    BranchQueue();

    /// Empty without a branch.
    const QList<views::StackEntry>& entries() const { return m_entries; }
    /// Negative if the options name no part of the branch.
    int indexOf(const review::Options& options) const;
    review::Options optionsOf(int index) const;
    /// Those that have been analysed.
    const QList<Step>& steps() const { return m_steps; }
    bool isPaused() const { return m_isPaused; }

    void follow(const Report& range, const review::Options& options, bool isTrusted);
    void clear();
    /// Takes the analysis of any part, wherever it ran.
    void record(const Report& report);
    /// While held, it begins nothing new.
    void setHeld(bool isHeld);
    void setPaused(bool isPaused);

signals:
    void changed();
    void stepAnalysed(const invar::Step& step);

private:
    void startNext();
    void stop();

    QList<views::StackEntry> m_entries;
    QList<Step> m_steps;
    review::Options m_options;
    bool m_isTrusted = false;
    bool m_isHeld = true;
    bool m_isPaused = false;
    /// Negative while idle.
    int m_running = -1;
    ReviewRunner m_runner;
};

} // namespace invar::app
