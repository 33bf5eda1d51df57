#include "core/git/repository.h"

#include "core/git/handles.h"
#include "core/git/history.h"
#include "core/model/failure.h"
#include "core/model/tr.h"

#include <QDir>

namespace invar::git {
namespace {

/// Above libgit2's own backends, so that it receives every write.
constexpr int divertedPriority = 1000;

Problem openingProblem(int status, const QString& folder) {
    Problem problem{.stage = "repository"};
    if (!QFileInfo(folder).isDir()) {
        problem.cause = Tr::tr("The folder %1 does not exist.").arg(folder);
        problem.remedy = Tr::tr("Name the folder of a git repository.");
    } else if (status == GIT_ENOTFOUND) {
        problem.cause = Tr::tr("%1 is not in a git repository.").arg(folder);
        problem.remedy = Tr::tr("Run Invar inside a repository, or name one with -C. "
                                "“invar demo” creates one to try.");
    } else if (status == GIT_EOWNER) {
        problem.cause = Tr::tr("The repository at %1 belongs to another user.").arg(folder);
        problem.remedy = Tr::tr("If you trust it, list it under safe.directory in your git "
                                "configuration.");
    } else {
        problem.cause =
            Tr::tr("The repository at %1 cannot be opened: %2.").arg(folder, lastError());
        problem.remedy = Tr::tr("Review a plain, full clone of it.");
    }
    return problem;
}

int collectFile(const char* folder, const git_tree_entry* entry, void* files) {
    if (git_tree_entry_type(entry) == GIT_OBJECT_BLOB) {
        const QString path = QString::fromUtf8(folder) + git_tree_entry_name(entry);
        static_cast<QStringList*>(files)->append(path);
    }
    return 0;
}

} // namespace

Repository::Repository(const QString& folder) {
    startLibrary();
    const QString path = QDir::cleanPath(QDir(folder).absolutePath());
    RepositoryHandle opened;
    const int status =
        QFileInfo(path).isDir()
            ? git_repository_open_ext(opened.out(), QFile::encodeName(path), 0, nullptr)
            : GIT_ENOTFOUND;
    if (status < 0) {
        throw Failure(openingProblem(status, path));
    }
    m_handle.reset(opened.take(), git_repository_free);
}

QString Repository::root() const {
    const char* workTree = git_repository_workdir(handle());
    return workTree == nullptr ? commonFolder() : QDir::cleanPath(QFile::decodeName(workTree));
}

QString Repository::commonFolder() const {
    return QDir(QFile::decodeName(git_repository_commondir(handle()))).canonicalPath();
}

QStringList Repository::objectFolders() const {
    QStringList folders{commonFolder() + "/objects"};
    if (!m_divertedFolder.isEmpty()) {
        folders.append(m_divertedFolder);
    }
    return folders;
}

void Repository::divertWritesTo(const QString& folder) {
    QDir().mkpath(folder);
    OdbHandle objects;
    check(git_repository_odb(objects.out(), handle()));
    git_odb_backend* backend = nullptr;
    check(git_odb_backend_loose(&backend, QFile::encodeName(folder), -1, 0, 0, 0));
    check(git_odb_add_backend(objects, backend, divertedPriority));
    m_divertedFolder = folder;
}

QStringList Repository::files(const QString& tree) const {
    QStringList paths;
    if (!tree.isEmpty()) {
        check(git_tree_walk(lookUpTree(handle(), tree), GIT_TREEWALK_PRE, collectFile, &paths));
    }
    return paths;
}

QList<Commit> Repository::history(const QString& tip, const QString& base, int most) const {
    QList<Commit> commits;
    walkHistory(*this, {tip}, base, [&](Commit commit) {
        commits.append(std::move(commit));
        return commits.size() < most;
    });
    return commits;
}

} // namespace invar::git
