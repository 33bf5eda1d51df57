#pragma once

#include "core/languages/journal.h"

namespace invar::java {

/// What the launcher's Journal.java writes. Its units are classes.
class JvmJournal : public languages::Journal {
public:
    JvmJournal(const QString& folder, const QString& module);

    /// A line for each class that could not be run, or whose tests overlapped.
    QStringList limits;
    /// The process ended between two tests, so that the next gets a fresh heap.
    bool wantsRestart = false;
    /// The process ended because the running test may only have failed for the probe's frames.
    bool wantsLargeStack = false;

protected:
    void readOwnEvent(const QStringList& words) override;
    void dropWhatRunsAgain() override;
};

} // namespace invar::java
