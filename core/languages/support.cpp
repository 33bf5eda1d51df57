#include "core/languages/support.h"

#include "core/model/folders.h"
#include "core/model/tr.h"
#include "core/run/sandbox.h"

#include <QDir>

namespace invar::languages {
namespace {

QStringList outermost(const QStringList& all) {
    QStringList folders = all;
    folders.removeIf([&](const QString& folder) {
        return std::ranges::any_of(all, [&](const QString& outer) {
            return outer.isEmpty() ? !folder.isEmpty() : folder.startsWith(outer + '/');
        });
    });
    return folders;
}

} // namespace

qsizetype countWithin(const QString& folder, const QStringList& files) {
    return std::ranges::count_if(files, [&](const QString& file) {
        return folder.isEmpty() || file.startsWith(folder + '/');
    });
}

QStringList foldersOf(const QStringList& files) {
    QStringList folders;
    for (const QString& file : files) {
        folders.append(file.section('/', 0, -2));
    }
    folders.removeDuplicates();
    return folders;
}

ProjectChoice chooseAmong(const QStringList& folders, const QStringList& files,
                          const QStringList& changed) {
    QStringList others = outermost(folders);
    std::ranges::stable_sort(others, std::greater(), [&](const QString& candidate) {
        return std::pair(countWithin(candidate, changed), countWithin(candidate, files));
    });
    const QString chosen = others.takeFirst();
    others.removeIf([&](const QString& other) { return countWithin(other, changed) == 0; });
    return {chosen, others};
}

QString withHomeFolder(const QString& path) {
    return path.startsWith("~/") ? QDir::homePath() + path.mid(1) : path;
}

void failToolchain(const QString& cause, const QString& remedy) {
    throw Failure({.stage = "toolchain", .cause = cause, .remedy = remedy});
}

QString installedFile(const QString& name) {
    QString path = folders::installedData() + '/' + name;
    if (!QFileInfo::exists(path)) {
        failToolchain(Tr::tr("A part of Invar is missing: %1.").arg(path),
                      Tr::tr("Install or build Invar again."));
    }
    return path;
}

Diagnosis examine(const QString& subject, const std::function<QString()>& find) {
    try {
        return {subject, find()};
    } catch (const Failure& failure) {
        return {subject, failure.problem().cause, failure.problem().remedy};
    }
}

Diagnosis essential(Diagnosis line) {
    line.isEssential = true;
    return line;
}

void failAnalyser(const QString& name, const run::Exit& exit, const QString& remedy) {
    constexpr int logLines = 8;
    throw Failure(
        {.stage = "analyser",
         .cause = Tr::tr("%1 failed with status %2.").arg(name, QString::number(exit.status)),
         .remedy = remedy,
         .log = run::lastLines(exit.output, logLines)});
}

void runSetUp(const Workspace& workspace, const QMap<QString, QString>& environment, bool offline,
              run::Job& job) {
    constexpr int logLines = 25;
    if (workspace.configuration.setUp.isEmpty()) {
        return;
    }
    const run::Command command{
        "sh", {"-e", "-c", workspace.configuration.setUp}, workspace.clone(), environment};
    const run::Exit exit =
        run::execute(offline ? run::sandbox::withoutNetwork(command) : command, job);
    if (!exit.succeeded()) {
        throw Failure(
            {.stage = "build",
             .cause =
                 Tr::tr("The set-up command of .invar.toml ended with status %1.").arg(exit.status),
             .remedy = Tr::tr("It runs at the top of a fresh clone. Check that it works there."),
             .log = run::lastLines(exit.output, logLines)});
    }
}

} // namespace invar::languages
