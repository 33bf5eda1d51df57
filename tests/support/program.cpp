#include "tests/support/program.h"

#include <QCoreApplication>

namespace invar::testing {

QString invarProgram() {
    return QCoreApplication::applicationDirPath() + "/../bin/invar";
}

void startInvar(QProcess& process, const QStringList& arguments,
                const QMap<QString, QString>& variables) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
        environment.remove(name);
    }
    for (const auto& [name, value] : variables.asKeyValueRange()) {
        environment.insert(name, value);
    }
    process.setProcessEnvironment(environment);
    process.start(invarProgram(), arguments);
    process.closeWriteChannel();
}

Reply awaitReply(QProcess& process) {
    process.waitForFinished(-1);
    return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
}

Reply invarRun(const QStringList& arguments, const QMap<QString, QString>& variables) {
    QProcess process;
    startInvar(process, arguments, variables);
    return awaitReply(process);
}

} // namespace invar::testing
