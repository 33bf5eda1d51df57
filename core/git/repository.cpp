#include "core/git/repository.h"

#include "core/git/handles.h"
#include "core/git/history.h"
#include "core/git/stand_in.h"
#include "core/model/failure.h"
#include "core/model/tr.h"

#include <QDir>

namespace invar::git {
namespace {

/// Above libgit2's own backends, so that it receives every write.
constexpr int divertedPriority = 1000;

/// Where no safe.directory is set at all, libgit2 1.5 calls another user's repository not found.
bool isWithinRepository(const QString& folder) {
    git_buf found{};
    const int status = git_repository_discover(&found, QFile::encodeName(folder), 0, nullptr);
    git_buf_dispose(&found);
    return status == 0;
}

Problem openingProblem(int status, const QString& folder) {
    Problem problem{.stage = "repository"};
    if (!QFileInfo(folder).isDir()) {
        problem.cause = Tr::tr("The folder %1 does not exist.").arg(folder);
        problem.remedy = Tr::tr("Name the folder of a git repository.");
    } else if (status == GIT_ENOTFOUND && !isWithinRepository(folder)) {
        problem.cause = Tr::tr("%1 is not in a git repository.").arg(folder);
        problem.remedy = Tr::tr("Run Invar inside a repository, or name one with -C. "
                                "“invar demo” creates one to try.");
    } else if (status == GIT_EOWNER || status == GIT_ENOTFOUND) {
        problem.cause = Tr::tr("The repository at %1 belongs to another user.").arg(folder);
        problem.remedy = Tr::tr("If you trust it, add its top folder with “git config --global "
                                "--add safe.directory FOLDER”.");
    } else if (lastError().contains("objectformat") || lastError().contains("object format")) {
        problem.cause =
            Tr::tr("The repository at %1 names its objects by SHA-256, which libgit2 cannot read.")
                .arg(folder);
        problem.remedy =
            Tr::tr("Review a SHA-1 copy, made with “git fast-export --all” and “git fast-import”.");
    } else {
        problem.cause =
            Tr::tr("The repository at %1 cannot be opened: %2.").arg(folder, lastError());
        problem.remedy = Tr::tr("Review a plain, full clone of it.");
    }
    return problem;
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
    if (status < 0 && lastError().contains("refstorage")) {
        m_standIn = std::make_shared<const StandIn>(path);
        opened = m_standIn->open();
    } else if (status < 0) {
        throw Failure(openingProblem(status, path));
    }
    m_handle.reset(opened.take(), git_repository_free);
}

QString Repository::root() const {
    const char* workTree = git_repository_workdir(handle());
    return workTree == nullptr ? commonFolder() : QDir::cleanPath(QFile::decodeName(workTree));
}

QString Repository::commonFolder() const {
    const QString folder = m_standIn ? m_standIn->commonFolder()
                                     : QFile::decodeName(git_repository_commondir(handle()));
    return QDir(folder).canonicalPath();
}

QStringList Repository::objectFolders() const {
    QStringList folders{commonFolder() + "/objects"};
    if (!m_divertedFolder.isEmpty()) {
        folders.append(m_divertedFolder);
    }
    return folders;
}

QString Repository::originUrl() const {
    RemoteHandle remote;
    return git_remote_lookup(remote.out(), handle(), "origin") < 0
               ? QString()
               : QString::fromUtf8(git_remote_url(remote));
}

void Repository::divertWritesTo(const QString& folder) {
    if (folder == m_divertedFolder) {
        return;
    }
    QDir().mkpath(folder + "/pack");
    OdbHandle objects;
    check(git_repository_odb(objects.out(), handle()));
    git_odb_backend* backend = nullptr;
    check(git_odb_backend_loose(&backend, QFile::encodeName(folder), -1, 0, 0, 0));
    check(git_odb_add_backend(objects, backend, divertedPriority));
    check(git_odb_add_disk_alternate(objects, QFile::encodeName(folder)));
    m_divertedFolder = folder;
}

QStringList Repository::files(const QString& tree) const {
    QStringList paths;
    walkTree(lookUpTree(handle(), tree), [&](const QString& path, const git_tree_entry* entry) {
        if (git_tree_entry_type(entry) == GIT_OBJECT_BLOB) {
            paths.append(path);
        }
    });
    return paths;
}

std::optional<QByteArray> Repository::read(const QString& tree, const QString& path) const {
    const TreeHandle top = lookUpTree(handle(), tree);
    TreeEntryHandle entry;
    if (top == nullptr || git_tree_entry_bypath(entry.out(), top, path.toUtf8()) < 0
        || git_tree_entry_type(entry) != GIT_OBJECT_BLOB) {
        return std::nullopt;
    }
    return readBlob(handle(), git_tree_entry_id(entry));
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
