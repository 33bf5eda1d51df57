#include "core/git/private_clone.h"

#include "core/git/handles.h"
#include "core/model/failure.h"
#include "core/model/tr.h"

#include <QFile>

namespace invar::git {
namespace {

[[noreturn]] void failToFill(const QString& path, const QFile& file) {
    throw Failure({.stage = "output",
                   .cause = Tr::tr("%1 cannot be written: %2.").arg(path, file.errorString()),
                   .remedy = Tr::tr("Check the folder's permissions and the free disk space.")});
}

void checkOut(const Checkout::Part& part, const QString& folder) {
    createBorrower(part.objectFolders, part.gitFolder, folder);
    writeGitFile(folder + "/.git/packed-refs", part.tags);
    RepositoryHandle clone;
    check(git_repository_open(clone.out(), QFile::encodeName(folder)));
    const git_oid id = toOid(part.commit);
    check(git_repository_set_head_detached(clone, &id));
    git_checkout_options options = GIT_CHECKOUT_OPTIONS_INIT;
    options.checkout_strategy = GIT_CHECKOUT_FORCE;
    check(git_checkout_head(clone, &options));
}

void replacePointer(const QString& path, const QString& stored) {
    const QFile::Permissions permissions = QFile::permissions(path);
    QFile::remove(path);
    if (QFile content(stored); !content.copy(path)) {
        failToFill(path, content);
    }
    QFile::setPermissions(path, permissions);
}

} // namespace

void createPrivateClone(const Checkout& checkout, const QString& folder) {
    for (const Checkout::Part& part : checkout.parts) {
        checkOut(part, folder + '/' + part.path);
    }
    for (const auto& [path, stored] : checkout.largeFiles.asKeyValueRange()) {
        replacePointer(folder + '/' + path, stored);
    }
}

void createBorrower(const QStringList& objectFolders, const QString& gitFolder,
                    const QString& folder) {
    startLibrary();
    git_repository_init_options options = GIT_REPOSITORY_INIT_OPTIONS_INIT;
    options.flags = GIT_REPOSITORY_INIT_MKPATH;
    RepositoryHandle created;
    check(git_repository_init_ext(created.out(), QFile::encodeName(folder), &options));
    writeGitFile(folder + "/.git/objects/info/alternates",
                 QFile::encodeName(objectFolders.join('\n') + '\n'));
    QFile::copy(gitFolder + "/shallow", folder + "/.git/shallow");
}

void writeGitFile(const QString& path, const QByteArray& content) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size()
        || !file.flush()) {
        failToFill(path, file);
    }
}

} // namespace invar::git
