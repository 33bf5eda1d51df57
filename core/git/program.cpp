#include "core/git/program.h"

#include "core/model/failure.h"
#include "core/model/tr.h"

#include <QProcess>

#include <csignal>
#include <sys/prctl.h>

namespace invar::git {

QByteArray runGit(const QString& folder, const QStringList& arguments, const QByteArray& input,
                  const QMap<QString, QString>& environment) {
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    for (const auto& [name, value] : environment.asKeyValueRange()) {
        variables.insert(name, value);
    }
    for (const char* name : {"GIT_DIR", "GIT_WORK_TREE"}) {
        variables.remove(name);
    }
    QProcess git;
    git.setProcessEnvironment(variables);
    git.setWorkingDirectory(folder);
    git.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGTERM); });
    git.start("git", arguments);
    if (!git.waitForStarted(-1)) {
        throw Failure({.stage = "repository",
                       .cause = Tr::tr("This kind of repository needs the git program."),
                       .remedy = Tr::tr("Install it (on Debian: sudo apt install git).")});
    }
    git.write(input);
    git.closeWriteChannel();
    git.waitForFinished(-1);
    if (git.exitStatus() != QProcess::NormalExit || git.exitCode() != 0) {
        throw Failure({.stage = "repository",
                       .cause = Tr::tr("git cannot read the repository at %1.").arg(folder),
                       .remedy = Tr::tr("Review a plain, full clone of it."),
                       .log = QString::fromUtf8(git.readAllStandardError()).trimmed()});
    }
    return git.readAllStandardOutput();
}

} // namespace invar::git
