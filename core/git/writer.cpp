#include "core/git/writer.h"

#include "core/git/handles.h"

#include <QFile>

namespace invar::git {
namespace {

TreeHandle stageEverything(git_repository* repository) {
    IndexHandle index;
    check(git_repository_index(index.out(), repository));
    check(git_index_clear(index));
    check(git_index_add_all(index, nullptr, GIT_INDEX_ADD_DEFAULT, nullptr, nullptr));
    check(git_index_write(index));
    git_oid id{};
    check(git_index_write_tree(&id, index));
    return lookUpTree(repository, toText(&id));
}

} // namespace

void createRepository(const QString& folder) {
    startLibrary();
    git_repository_init_options options = GIT_REPOSITORY_INIT_OPTIONS_INIT;
    options.flags = GIT_REPOSITORY_INIT_MKPATH | GIT_REPOSITORY_INIT_NO_REINIT;
    options.initial_head = "main";
    RepositoryHandle created;
    check(git_repository_init_ext(created.out(), QFile::encodeName(folder), &options));
}

QString commitEverything(const QString& folder, const Commit& description) {
    RepositoryHandle repository;
    check(git_repository_open(repository.out(), QFile::encodeName(folder)));
    const TreeHandle tree = stageEverything(repository);
    SignatureHandle author;
    check(git_signature_new(author.out(), description.author.toUtf8(), "demo@invar.invalid",
                            description.date.toSecsSinceEpoch(), 0));
    git_oid id{};
    const bool hasParent = git_reference_name_to_id(&id, repository, "HEAD") == 0;
    const CommitHandle parent = hasParent ? lookUpCommit(repository, &id) : CommitHandle();
    check(git_commit_create_v(&id, repository, "HEAD", author, author, nullptr,
                              description.message.toUtf8(), tree, hasParent ? 1 : 0,
                              static_cast<git_commit*>(parent)));
    return toText(&id);
}

} // namespace invar::git
