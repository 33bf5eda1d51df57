#include "core/git/work_tree.h"

#include "core/git/handles.h"
#include "core/git/revision.h"
#include "core/model/failure.h"
#include "core/model/tr.h"

#include <QFileInfo>

namespace invar::git {
namespace {

DiffHandle uncommittedChanges(git_repository* repository, git_tree* head) {
    git_diff_options options = GIT_DIFF_OPTIONS_INIT;
    options.flags = GIT_DIFF_INCLUDE_UNTRACKED | GIT_DIFF_RECURSE_UNTRACKED_DIRS;
    options.ignore_submodules = GIT_SUBMODULE_IGNORE_DIRTY;
    DiffHandle diff;
    check(git_diff_tree_to_workdir_with_index(diff.out(), repository, head, &options));
    return diff;
}

/// It counts with the commit that is checked out in it.
void stageSubmodule(const Repository& repository, git_index* index, const char* path) {
    const QString folder = repository.root() + '/' + QFile::decodeName(path);
    if (QFileInfo::exists(folder + "/.git")) {
        git_index_entry entry{};
        entry.path = path;
        entry.mode = GIT_FILEMODE_COMMIT;
        entry.id = toOid(resolveCommit(Repository(folder), "HEAD").id);
        check(git_index_add(index, &entry));
    }
}

void stage(const Repository& repository, git_index* index, const char* path) {
    const QFileInfo file(repository.root() + '/' + QFile::decodeName(path));
    if (!file.isFile() && !file.isSymLink()) {
        git_index_remove(index, path, 0);
        return;
    }
    git_index_entry entry{};
    entry.path = path;
    entry.mode = file.isExecutable() ? GIT_FILEMODE_BLOB_EXECUTABLE : GIT_FILEMODE_BLOB;
    if (file.isSymLink()) {
        entry.mode = GIT_FILEMODE_LINK;
    }
    check(git_blob_create_from_workdir(&entry.id, repository.handle(), path));
    check(git_index_add(index, &entry));
}

TreeHandle writeTree(const Repository& repository, git_tree* head) {
    IndexHandle inMemory;
    check(git_index_new(inMemory.out()));
    check(git_index_read_tree(inMemory, head));
    const DiffHandle changes = uncommittedChanges(repository.handle(), head);
    for (std::size_t i = 0; i < git_diff_num_deltas(changes); ++i) {
        const git_diff_file& file = git_diff_get_delta(changes, i)->new_file;
        (file.mode == GIT_FILEMODE_COMMIT ? stageSubmodule : stage)(repository, inMemory,
                                                                    file.path);
    }
    git_oid id{};
    check(git_index_write_tree_to(&id, inMemory, repository.handle()));
    return lookUpTree(repository.handle(), toText(&id));
}

} // namespace

Sided<Commit> snapshotWorkTree(Repository& repository, const QString& objectFolder) {
    git_repository* handle = repository.handle();
    if (git_repository_is_bare(handle) == 1) {
        throw Failure({.stage = "revision",
                       .cause = Tr::tr("A bare repository has no uncommitted work."),
                       .remedy = Tr::tr("Name a commit instead of --worktree.")});
    }
    const Commit head = resolveCommit(repository, "HEAD");
    repository.divertWritesTo(objectFolder);
    const TreeHandle tree = writeTree(repository, lookUpTree(handle, head.tree));
    // With HEAD's time, the same work gives the same commit.
    SignatureHandle author;
    check(
        git_signature_new(author.out(), "Work tree", "work-tree", head.date.toSecsSinceEpoch(), 0));
    const git_oid headId = toOid(head.id);
    const CommitHandle parent = lookUpCommit(handle, &headId);
    git_oid id{};
    check(git_commit_create_v(&id, handle, nullptr, author, author, nullptr,
                              Tr::tr("Uncommitted work").toUtf8(), tree, 1,
                              static_cast<git_commit*>(parent)));
    return {{head, describe(lookUpCommit(handle, &id))}};
}

} // namespace invar::git
