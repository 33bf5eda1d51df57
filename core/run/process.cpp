#include "core/run/process.h"

#include "core/model/failure.h"
#include "core/model/folders.h"
#include "core/model/tr.h"

#include <QFileInfo>
#include <QProcess>
#include <QRegularExpression>

#include <csignal>
#include <sys/prctl.h>
#include <unistd.h>

namespace invar::run {
namespace {

constexpr int pollMilliseconds = 50;
constexpr qsizetype keptOutputBytes = 256 << 10;

QString keeperProgram() {
    QString path = folders::installedHelpers() + "/invar-keeper";
    if (!QFileInfo::exists(path)) {
        throw Failure({.stage = "toolchain",
                       .cause = Tr::tr("A part of Invar is missing: %1.").arg(path),
                       .remedy = Tr::tr("Install or build Invar again.")});
    }
    return path;
}

void configure(QProcess& process, const Command& command) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const auto& [name, value] : command.environment.asKeyValueRange()) {
        environment.insert(name, value);
    }
    // As in a git hook, these would point the build at the user's repository.
    for (const char* name : {"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"}) {
        environment.remove(name);
    }
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(command.folder);
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setStandardInputFile(QProcess::nullDevice());
    process.setChildProcessModifier([] {
        setsid();
        prctl(PR_SET_PDEATHSIG, SIGTERM);
    });
}

void collectOutput(QProcess& process, QByteArray& output) {
    output += process.readAll();
    if (output.size() > 2 * keptOutputBytes) {
        output = output.right(keptOutputBytes);
    }
}

} // namespace

Exit execute(const Command& command, const Job& job, const std::function<bool()>& keepRunning) {
    job.throwIfCancelled();
    QProcess process;
    configure(process, command);
    process.start(keeperProgram(), QStringList{command.program} + command.arguments);
    if (!process.waitForStarted(-1)) {
        return {.output = process.program() + ": " + process.errorString()};
    }
    const auto group = static_cast<pid_t>(process.processId());
    QByteArray output;
    while (process.state() != QProcess::NotRunning && !job.isCancelled()
           && (!keepRunning || keepRunning())) {
        process.waitForFinished(pollMilliseconds);
        collectOutput(process, output);
    }
    process.terminate();
    process.waitForFinished(-1);
    // On a kernel that does not list a process's children, the keeper cannot find them.
    kill(-group, SIGKILL);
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
