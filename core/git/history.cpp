#include "core/git/history.h"

#include "core/git/handles.h"

#include <algorithm>

namespace invar::git {
namespace {

std::optional<Reference::Kind> kindOf(const git_reference* reference) {
    if (git_reference_type(reference) != GIT_REFERENCE_DIRECT) {
        return std::nullopt;
    }
    if (git_reference_is_branch(reference) == 1) {
        return git_branch_is_head(reference) == 1 ? Reference::Kind::CurrentBranch
                                                  : Reference::Kind::Branch;
    }
    if (git_reference_is_remote(reference) == 1) {
        return Reference::Kind::RemoteBranch;
    }
    return git_reference_is_tag(reference) == 1 ? std::optional(Reference::Kind::Tag)
                                                : std::nullopt;
}

int collectReference(git_reference* owned, void* references) {
    ReferenceHandle reference;
    *reference.out() = owned;
    ObjectHandle commit;
    const std::optional<Reference::Kind> kind = kindOf(reference);
    if (kind && git_reference_peel(commit.out(), reference, GIT_OBJECT_COMMIT) == 0) {
        static_cast<QList<Reference>*>(references)
            ->append({*kind, QString::fromUtf8(git_reference_shorthand(reference)),
                      toText(git_object_id(commit))});
    }
    return 0;
}

} // namespace

QList<Reference> listReferences(const Repository& repository) {
    QList<Reference> references;
    check(git_reference_foreach(repository.handle(), collectReference, &references));
    std::ranges::sort(references, {}, [](const Reference& reference) {
        return std::tie(reference.kind, reference.name);
    });
    return references;
}

QString firstCommitBefore(const Repository& repository, const QString& commit) {
    constexpr int mostSteps = 20'000;
    if (commit.isEmpty() || git_repository_is_shallow(repository.handle()) != 0) {
        return {};
    }
    git_oid id = toOid(commit);
    for (int step = 0; step < mostSteps; ++step) {
        CommitHandle found;
        if (git_commit_lookup(found.out(), repository.handle(), &id) != 0) {
            break;
        }
        if (git_commit_parentcount(found) == 0) {
            return toText(&id);
        }
        id = *git_commit_parent_id(found, 0);
    }
    return {};
}

void walkHistory(const Repository& repository, const QStringList& tips, const QString& base,
                 const std::function<bool(Commit)>& visit) {
    WalkHandle walk;
    check(git_revwalk_new(walk.out(), repository.handle()));
    git_oid id{};
    for (const QString& tip : tips) {
        id = toOid(tip);
        check(git_revwalk_push(walk, &id));
    }
    if (!base.isEmpty()) {
        id = toOid(base);
        check(git_revwalk_hide(walk, &id));
    }
    // An error here is the boundary of a shallow clone, where the history simply ends.
    bool wantsMore = true;
    while (wantsMore && git_revwalk_next(&id, walk) == 0) {
        wantsMore = visit(describe(lookUpCommit(repository.handle(), &id)));
    }
}

} // namespace invar::git
