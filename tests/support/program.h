#pragma once

#include "tests/support/project.h"

#include <QJsonDocument>
#include <QProcess>

/// Runs the real program, without a display.
namespace invar::testing {

struct Reply {
    int status = -1;
    QString out;
    QString err;

    QJsonDocument json() const { return QJsonDocument::fromJson(out.toUtf8()); }
};

QString invarProgram();
void startInvar(QProcess& process, const QStringList& arguments,
                const QMap<QString, QString>& variables = {});
Reply awaitReply(QProcess& process);
Reply invarRun(const QStringList& arguments, const QMap<QString, QString>& variables = {});

} // namespace invar::testing
