#include "core/git/private_clone.h"

#include "core/git/handles.h"

#include <QFile>

namespace invar::git {
namespace {

void createBorrower(const QStringList& objectFolders, const QString& folder) {
    git_repository_init_options options = GIT_REPOSITORY_INIT_OPTIONS_INIT;
    options.flags = GIT_REPOSITORY_INIT_MKPATH;
    RepositoryHandle created;
    check(git_repository_init_ext(created.out(), QFile::encodeName(folder), &options));
    // If this fails, the commit is not found below, and that is reported.
    QFile alternates(folder + "/.git/objects/info/alternates");
    if (alternates.open(QIODevice::WriteOnly)) {
        alternates.write(QFile::encodeName(objectFolders.join('\n') + '\n'));
    }
}

} // namespace

void createPrivateClone(const QStringList& objectFolders, const QString& commit,
                        const QString& folder) {
    startLibrary();
    createBorrower(objectFolders, folder);
    RepositoryHandle clone;
    check(git_repository_open(clone.out(), QFile::encodeName(folder)));
    const git_oid id = toOid(commit);
    check(git_repository_set_head_detached(clone, &id));
    git_checkout_options options = GIT_CHECKOUT_OPTIONS_INIT;
    options.checkout_strategy = GIT_CHECKOUT_FORCE;
    check(git_checkout_head(clone, &options));
}

} // namespace invar::git
