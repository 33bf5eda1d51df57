#include "core/languages/java/journal.h"

#include "core/languages/java/suite.h"
#include "core/model/tr.h"

namespace invar::java {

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
    }
}

} // namespace invar::java
