#include "core/run/kept_process.h"

#include "core/model/failure.h"
#include "core/model/folders.h"
#include "core/model/tr.h"

#include <QFileInfo>

#include <csignal>
#include <sys/prctl.h>
#include <unistd.h>

namespace invar::run {
namespace {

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
    process.setChildProcessModifier([] {
        setsid();
        prctl(PR_SET_PDEATHSIG, SIGTERM);
    });
}

} // namespace

bool KeptProcess::launch(const Command& command) {
    configure(*this, command);
    start(keeperProgram(), QStringList{command.program} + command.arguments);
    const bool hasStarted = waitForStarted(-1);
    m_group = processId();
    return hasStarted;
}

void KeptProcess::stop() {
    if (m_group == 0) {
        return;
    }
    terminate();
    waitForFinished(-1);
    // On a kernel that does not list a process's children, the keeper cannot find them.
    ::kill(-static_cast<pid_t>(std::exchange(m_group, 0)), SIGKILL);
}

} // namespace invar::run
