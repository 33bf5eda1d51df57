#include "core/languages/journal.h"

#include "core/run/files.h"
#include "core/trace/trace_reader.h"

namespace invar::languages {

Journal::Journal(const QString& folder, QString unitPrefix)
    : m_file(folder + "/journal"), m_traceFile(folder + "/trace"),
      m_unitPrefix(std::move(unitPrefix)) {}

bool Journal::update() {
    if (!m_file.isOpen() && !m_file.open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        return false;
    }
    QList<QByteArray> lines = (m_unfinishedLine + m_file.readAll()).split('\n');
    m_unfinishedLine = lines.takeLast();
    for (const QByteArray& line : lines) {
        read(QString::fromUtf8(line).split('\t'));
    }
    return !lines.isEmpty();
}

void Journal::close(int status) {
    exitStatus = status;
    // If this is lost, the test that was running only runs again.
    if (QFile file(m_file.fileName()); file.open(QIODevice::Append)) {
        file.write(timedOut ? "timeout\n" : "");
        file.write("exit\t" + QByteArray::number(status) + '\n');
    }
}

bool Journal::salvage() {
    update();
    const bool wasStopped = !isComplete && !exitStatus;
    if (wasStopped) {
        dropWhatRunsAgain();
    }
    const qint64 needed = m_traceLengths.value(results.size() - 1);
    QFile file(m_traceFile);
    if (units.isEmpty() || (wasStopped && results.isEmpty()) || !file.exists()
        || file.size() < needed) {
        return false;
    }
    return (!wasStopped || file.resize(needed))
           && trace::readTrace(run::readFile(m_traceFile), {}) != nullptr;
}

trace::TestName Journal::nameOf(const QString& testId) const {
    return {testId, m_unitPrefix + units.value(units.size() - 1)};
}

void Journal::read(const QStringList& words) {
    const QString& event = words.first();
    if (event == "unit" && !units.endsWith(words.value(1))) {
        units.append(words.value(1));
    } else if (event == "start") {
        running = words.value(1);
    } else if (event == "end") {
        results.append({nameOf(words.value(1)), enumNamed<Outcome>(words.value(2)), words.value(3),
                        std::chrono::microseconds(words.value(5).toLongLong())});
        m_traceLengths.append(words.value(4).toLongLong());
        running.clear();
    } else if (event == "timeout") {
        timedOut = true;
    } else if (event == "done") {
        isComplete = true;
    } else if (event == "exit") {
        exitStatus = words.value(1).toInt();
    } else {
        readOwnEvent(words);
    }
}

} // namespace invar::languages
