#include "core/review/demo.h"

#include "core/git/writer.h"
#include "core/model/failure.h"
#include "core/model/folders.h"
#include "core/model/tr.h"
#include "core/review/trust.h"
#include "core/run/files.h"

#include <QDirIterator>

// Resources of a static library are linked only if named, and only outside any namespace.
static void linkDemoProject() {
    Q_INIT_RESOURCE(demo);
}

namespace invar::review {
namespace {

constexpr QLatin1String messageFile("commit-message.txt");

QString nameOfDemo(Demo demo) {
    return demo == Demo::Java ? "demo" : "python-demo";
}

/// Written last, so that a demo that was cut short is not taken for a whole one.
QString markerOf(const QString& folder, Demo demo) {
    return folder + "/.git/invar-" + nameOfDemo(demo);
}

/// A step holds the files that its commit adds or changes, and the commit's message.
void copyStep(const QDir& step, const QString& folder) {
    QDirIterator files(step.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
    while (files.hasNext()) {
        const QString path = step.relativeFilePath(files.next());
        if (path != messageFile) {
            run::writeFile(folder + '/' + path, run::readFile(step.filePath(path)));
        }
    }
}

} // namespace

void createDemo(const QString& folder, Demo demo) {
    if (QFileInfo::exists(markerOf(folder, demo))) {
        return;
    }
    if (QFileInfo(folder).isFile()
        || !QDir(folder).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot)) {
        throw Failure({.stage = "repository",
                       .cause = Tr::tr("%1 is in use, and is not the demo.").arg(folder),
                       .remedy = Tr::tr("Name a new or empty folder.")});
    }
    linkDemoProject();
    run::createFolder(folder);
    git::createRepository(folder);
    // Fixed dates give the same commit ids everywhere.
    QDateTime date = QDateTime::fromString("2026-03-02T10:00:00Z", Qt::ISODate);
    for (const QFileInfo& entry :
         QDir(":/" + nameOfDemo(demo)).entryInfoList(QDir::Dirs, QDir::Name)) {
        const QDir step(entry.filePath());
        copyStep(step, folder);
        const QString message = QString::fromUtf8(run::readFile(step.filePath(messageFile)));
        git::commitEverything(folder, {.author = "Invar demo", .date = date, .message = message});
        date = date.addDays(1);
    }
    trust::grant(git::Repository(folder));
    run::writeFile(markerOf(folder, demo), {});
}

QString defaultDemoFolder(Demo demo) {
    return folders::userData() + '/' + nameOfDemo(demo);
}

} // namespace invar::review
