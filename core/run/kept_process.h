#pragma once

#include "core/run/process.h"

#include <QProcess>

namespace invar::run {

/// A command under the keeper, with stdout and stderr as one. Nothing of it outlives the object.
class KeptProcess : public QProcess {
public:
    KeptProcess() = default;
    ~KeptProcess() override { stop(); }
    Q_DISABLE_COPY_MOVE(KeptProcess)

    /// Returns whether it started.
    bool launch(const Command& command);
    void stop();

private:
    qint64 m_group = 0;
};

} // namespace invar::run
