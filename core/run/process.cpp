#include "core/run/process.h"

#include "core/run/kept_process.h"

#include <QRegularExpression>

namespace invar::run {
namespace {

constexpr int pollMilliseconds = 50;
constexpr qsizetype keptOutputBytes = 256 << 10;

void collectOutput(QProcess& process, QByteArray& output) {
    output += process.readAll();
    if (output.size() > 2 * keptOutputBytes) {
        output = output.right(keptOutputBytes);
    }
}

} // namespace

Exit execute(const Command& command, const Job& job, const std::function<bool()>& keepRunning) {
    job.throwIfCancelled();
    KeptProcess process;
    process.setStandardInputFile(QProcess::nullDevice());
    if (!process.launch(command)) {
        return {.output = process.program() + ": " + process.errorString()};
    }
    QByteArray output;
    while (process.state() != QProcess::NotRunning && !job.isCancelled()
           && (!keepRunning || keepRunning())) {
        process.waitForFinished(pollMilliseconds);
        collectOutput(process, output);
    }
    process.stop();
    collectOutput(process, output);
    job.throwIfCancelled();
    const bool endedByItself = process.exitStatus() == QProcess::NormalExit;
    return {.status = endedByItself ? process.exitCode() : -1, .output = QString::fromUtf8(output)};
}

QString lastLines(const QString& output, int count) {
    return output.trimmed().section('\n', -count);
}

QString shellLine(QStringList words) {
    static const QRegularExpression plain(R"(\A[\w./=:,+-]+\z)");
    for (QString& word : words) {
        if (!plain.match(word).hasMatch()) {
            word = '\'' + word.replace('\'', R"('\'')") + '\'';
        }
    }
    return words.join(' ');
}

} // namespace invar::run
