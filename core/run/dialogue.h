#pragma once

#include "core/run/process.h"

#include <QJsonObject>

#include <memory>

namespace invar::run {

class KeptProcess;

/// A process that reads one JSON object a line, and answers in the same way. An answer begins with
/// the character 0x1E, which tells it from whatever else gets printed. Use it on one thread.
class Dialogue {
public:
    Dialogue(const Command& command, const Job& job);
    ~Dialogue();
    Q_DISABLE_COPY_MOVE(Dialogue)

    void send(const QJsonObject& request);
    /// Empty if the process has ended, or stays silent for so long. Throws Cancelled.
    std::optional<QJsonObject> receive(std::chrono::milliseconds patience);
    /// The end of what it printed beside its answers.
    QString log() const { return QString::fromUtf8(m_log); }

private:
    std::optional<QJsonObject> takeAnswer();

    std::unique_ptr<KeptProcess> m_process;
    const Job& m_job;
    QByteArray m_log;
};

} // namespace invar::run
