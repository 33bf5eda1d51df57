#include "core/git/handles.h"

#include "core/model/failure.h"
#include "core/model/tr.h"

namespace invar::git {

void startLibrary() {
    static const int status = [] {
        const int started = git_libgit2_init();
        // libgit2 refuses a repository with an extension that it does not know. These change
        // nothing that Invar reads, but for the missing objects of a partial clone.
        std::array harmless{"partialclone", "preciousobjects", "relativeworktrees",
                            "worktreeconfig"};
        git_libgit2_opts(GIT_OPT_SET_EXTENSIONS, harmless.data(), harmless.size());
        return started;
    }();
    check(status);
}

QString lastError() {
    const git_error* error = git_error_last();
    return error == nullptr ? QString() : QString::fromUtf8(error->message);
}

void check(int status) {
    if (status < 0) {
        throw Failure({.stage = "repository",
                       .cause = Tr::tr("A git operation failed: %1.").arg(lastError()),
                       .remedy = Tr::tr("Check the repository with “git fsck”, and check that the "
                                        "disk is not full.")});
    }
}

git_oid toOid(const QString& id) {
    git_oid oid{};
    check(git_oid_fromstr(&oid, id.toLatin1().constData()));
    return oid;
}

QString toText(const git_oid* id) {
    return QString::fromLatin1(git_oid_tostr_s(id));
}

TreeHandle lookUpTree(git_repository* repository, const QString& id) {
    TreeHandle tree;
    if (!id.isEmpty()) {
        const git_oid oid = toOid(id);
        check(git_tree_lookup(tree.out(), repository, &oid));
    }
    return tree;
}

void walkTree(git_tree* tree,
              const std::function<void(const QString&, const git_tree_entry*)>& visit) {
    // An exception must not pass through libgit2's own walk.
    const std::function<void(git_tree*, const QString&)> walk = [&](git_tree* folder,
                                                                    const QString& prefix) {
        for (std::size_t i = 0; i < git_tree_entrycount(folder); ++i) {
            const git_tree_entry* entry = git_tree_entry_byindex(folder, i);
            const QString path = prefix + QString::fromUtf8(git_tree_entry_name(entry));
            visit(path, entry);
            if (git_tree_entry_type(entry) == GIT_OBJECT_TREE) {
                walk(lookUpTree(git_tree_owner(folder), toText(git_tree_entry_id(entry))),
                     path + '/');
            }
        }
    };
    if (tree != nullptr) {
        walk(tree, {});
    }
}

QByteArray readBlob(git_repository* repository, const git_oid* id) {
    BlobHandle blob;
    check(git_blob_lookup(blob.out(), repository, id));
    return {static_cast<const char*>(git_blob_rawcontent(blob)),
            static_cast<qsizetype>(git_blob_rawsize(blob))};
}

CommitHandle lookUpCommit(git_repository* repository, const git_oid* id) {
    CommitHandle commit;
    check(git_commit_lookup(commit.out(), repository, id));
    return commit;
}

Commit describe(const git_commit* commit) {
    const git_signature* author = git_commit_author(commit);
    const git_oid* parent = git_commit_parent_id(commit, 0);
    return {.id = toText(git_commit_id(commit)),
            .tree = toText(git_commit_tree_id(commit)),
            .author = QString::fromUtf8(author->name),
            .date = QDateTime::fromSecsSinceEpoch(author->when.time),
            .message = QString::fromUtf8(git_commit_message(commit)).trimmed(),
            .parent = parent == nullptr ? QString() : toText(parent)};
}

} // namespace invar::git
