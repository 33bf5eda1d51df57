#include "core/run/dialogue.h"

#include "core/run/kept_process.h"
#include "core/run/watchdog.h"

#include <QJsonDocument>

namespace invar::run {
namespace {

constexpr char answerMark = '\x1E';
constexpr int waitMilliseconds = 50;
constexpr qsizetype keptLogBytes = 8 << 10;

} // namespace

Dialogue::Dialogue(const Command& command, const Job& job)
    : m_process(std::make_unique<KeptProcess>()), m_job(job) {
    if (!m_process->launch(command)) {
        m_log = m_process->errorString().toUtf8();
    }
}

Dialogue::~Dialogue() = default;

void Dialogue::send(const QJsonObject& request) {
    if (m_process->state() != QProcess::Running) {
        return;
    }
    m_process->write(QJsonDocument(request).toJson(QJsonDocument::Compact) + '\n');
    // It can then work while another process is asked. What does not get through goes later.
    while (m_process->bytesToWrite() > 0 && m_process->waitForBytesWritten(waitMilliseconds)) {
        m_job.throwIfCancelled();
    }
}

std::optional<QJsonObject> Dialogue::receive(std::chrono::milliseconds patience) {
    Watchdog watchdog(patience);
    while (true) {
        m_job.throwIfCancelled();
        if (std::optional<QJsonObject> answer = takeAnswer()) {
            return answer;
        }
        if (m_process->state() != QProcess::Running || watchdog.hasExpired()) {
            return std::nullopt;
        }
        m_process->waitForReadyRead(waitMilliseconds);
    }
}

std::optional<QJsonObject> Dialogue::takeAnswer() {
    while (m_process->canReadLine()) {
        const QByteArray line = m_process->readLine();
        if (const qsizetype mark = line.lastIndexOf(answerMark); mark >= 0) {
            return QJsonDocument::fromJson(line.mid(mark + 1)).object();
        }
        m_log = (m_log + line).right(keptLogBytes);
    }
    return std::nullopt;
}

} // namespace invar::run
