#include "core/languages/java/journal.h"

#include "core/languages/java/suite.h"
#include "core/model/tr.h"
#include "core/run/files.h"
#include "core/trace/trace_reader.h"

namespace invar::java {

Journal::Journal(const QString& folder, QString module)
    : m_file(folder + "/journal"), m_traceFile(folder + "/trace"), m_module(std::move(module)) {}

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
        dropInvocationsOfLastClass();
    }
    const qint64 needed = m_traceLengths.value(results.size() - 1);
    QFile file(m_traceFile);
    if (classes.isEmpty() || (wasStopped && results.isEmpty()) || !file.exists()
        || file.size() < needed) {
        return false;
    }
    return (!wasStopped || file.resize(needed))
           && trace::readTrace(run::readFile(m_traceFile), {}) != nullptr;
}

/// A parameterised test runs with all of its invocations or none, and more may have been to come.
void Journal::dropInvocationsOfLastClass() {
    const QString unit = nameOf({}).unit;
    const auto first = std::ranges::find_if(results, [&](const trace::TestResult& test) {
        return test.name.unit == unit && test.name.id.endsWith(']');
    });
    results.erase(first, results.end());
}

trace::TestName Journal::nameOf(const QString& testId) const {
    return {testId, Unit{m_module, classes.value(classes.size() - 1)}.toText()};
}

void Journal::read(const QStringList& words) {
    const QString& event = words.first();
    if (event == "class" && !classes.endsWith(words.value(1))) {
        classes.append(words.value(1));
    } else if (event == "start") {
        running = words.value(1);
    } else if (event == "end") {
        results.append(
            {nameOf(words.value(1)), enumNamed<Outcome>(words.value(2)), words.value(3)});
        m_traceLengths.append(words.value(4).toLongLong());
        running.clear();
    } else if (event == "broken") {
        limits.append(Tr::tr("The test class %1 could not be run: %2")
                          .arg(classes.value(classes.size() - 1), words.value(1)));
    } else if (event == "overlap") {
        limits.append(
            Tr::tr("Tests of %1 ran at the same time, so the calls of one may count for another.")
                .arg(classes.value(classes.size() - 1)));
        limits.removeDuplicates();
    } else if (event == "timeout") {
        timedOut = true;
    } else if (event == "restart") {
        wantsRestart = true;
    } else if (event == "overflow") {
        wantsLargeStack = true;
    } else if (event == "done") {
        isComplete = true;
    } else if (event == "exit") {
        exitStatus = words.value(1).toInt();
    }
}

} // namespace invar::java
