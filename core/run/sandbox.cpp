#include "core/run/sandbox.h"

#include "core/model/failure.h"
#include "core/model/tr.h"

#include <QStandardPaths>

namespace invar::run::sandbox {
namespace {

/// /run holds the sockets of the user's desktop and of other services.
const std::array privateFolders{QLatin1String("/tmp"), QLatin1String("/run")};

bool isHidden(const QString& path) {
    return std::ranges::any_of(privateFolders, [&](QLatin1String folder) {
        return path.startsWith(folder + QLatin1Char('/'));
    });
}

Command inBubblewrap(QStringList arguments, const Command& command) {
    arguments << "--chdir" << command.folder;
    arguments << "--" << command.program << command.arguments;
    return {QStandardPaths::findExecutable("bwrap"), arguments, "/", command.environment};
}

Command wrap(const Command& command, const Access& access) {
    QStringList arguments{"--unshare-net", "--unshare-pid", "--unshare-ipc", "--die-with-parent"};
    arguments << "--cap-drop" << "ALL";
    arguments << "--ro-bind" << "/" << "/";
    arguments << "--dev" << "/dev";
    arguments << "--proc" << "/proc";
    for (const QLatin1String folder : privateFolders) {
        arguments << "--tmpfs" << folder;
    }
    for (const QString& path : access.readable) {
        if (isHidden(path)) {
            arguments << "--ro-bind-try" << path << path;
        }
    }
    for (const QString& path : access.writable) {
        arguments << "--bind" << path << path;
    }
    for (const auto& [path, standIn] : access.standIns.asKeyValueRange()) {
        arguments << "--bind" << standIn << path;
    }
    return inBubblewrap(arguments, command);
}

QString tryOut() {
    const Command trial = wrap({.program = "/bin/true", .folder = "/"}, {});
    if (trial.program.isEmpty()) {
        return Tr::tr("bubblewrap is not installed");
    }
    try {
        const Exit exit = execute(trial, Job());
        return exit.succeeded() ? QString()
                                : Tr::tr("bubblewrap fails: %1").arg(exit.output.trimmed());
    } catch (const Failure&) {
        return Tr::tr("a part of Invar is missing");
    }
}

} // namespace

QString whyUnavailable() {
    static const QString reason = tryOut();
    return reason;
}

Command confine(const Command& command, const Access& access) {
    return whyUnavailable().isEmpty() ? wrap(command, access) : command;
}

Command withoutNetwork(const Command& command) {
    return whyUnavailable().isEmpty()
               ? inBubblewrap({"--unshare-net", "--dev-bind", "/", "/"}, command)
               : command;
}

} // namespace invar::run::sandbox
