#include "core/git/revision.h"

#include "core/git/handles.h"
#include "core/model/failure.h"
#include "core/model/tr.h"

#include <QRegularExpression>

namespace invar::git {
namespace {

[[noreturn]] void failRevision(const QString& cause, const QString& remedy) {
    throw Failure({.stage = "revision", .cause = cause, .remedy = remedy});
}

[[noreturn]] void failToResolve(const Repository& repository, const QString& name, int status) {
    if (git_repository_is_empty(repository.handle()) == 1
        || (name == "HEAD" && git_repository_head_unborn(repository.handle()) == 1)) {
        failRevision(Tr::tr("The repository has no commits yet."),
                     Tr::tr("Commit something first."));
    }
    if (status == GIT_EAMBIGUOUS) {
        failRevision(Tr::tr("The revision “%1” is ambiguous.").arg(name),
                     Tr::tr("Give more digits of the commit's id."));
    }
    failRevision(Tr::tr("The revision “%1” is unknown in this repository.").arg(name),
                 Tr::tr("Check it with “git log”, or get it with “git fetch”."));
}

/// Spells out what git accepts and libgit2 1.5 does not.
QString spelledOut(QString name) {
    static const QRegularExpression loneAt("^@(?=$|[~^])");
    return name.isEmpty() ? "HEAD" : name.replace(loneAt, "HEAD");
}

Commit parentOf(const Repository& repository, const Commit& child) {
    const git_oid id = toOid(child.id);
    const CommitHandle commit = lookUpCommit(repository.handle(), &id);
    // Newer versions of libgit2 show the boundary of a shallow clone as a root; its header does
    // not.
    if (!QByteArray(git_commit_raw_header(commit)).contains("\nparent ")) {
        return {};
    }
    CommitHandle parent;
    if (git_commit_parent(parent.out(), commit, 0) < 0) {
        failRevision(
            Tr::tr("The parent of %1 is missing: this is a shallow clone.").arg(child.shortId()),
            Tr::tr("Get it with “git fetch --deepen=1”."));
    }
    return describe(parent);
}

Commit mergeBase(const Repository& repository, const Commit& base, const Commit& topic) {
    const git_oid baseId = toOid(base.id);
    const git_oid topicId = toOid(topic.id);
    git_oid found{};
    if (git_merge_base(&found, repository.handle(), &baseId, &topicId) < 0) {
        failRevision(
            Tr::tr("%1 and %2 have no common ancestor.").arg(base.shortId(), topic.shortId()),
            Tr::tr("Compare them directly, with two dots."));
    }
    if (git_oid_equal(&found, &topicId) == 1) {
        failRevision(Tr::tr("The range is empty: %1 has no commit that %2 lacks.")
                         .arg(topic.shortId(), base.shortId()),
                     Tr::tr("Write the base first, as in main...topic. A merged branch is "
                            "reviewed by its merge commit."));
    }
    return describe(lookUpCommit(repository.handle(), &found));
}

} // namespace

Commit resolveCommit(const Repository& repository, const QString& name) {
    const QString spelled = spelledOut(name);
    ObjectHandle object;
    const int status = git_revparse_single(object.out(), repository.handle(), spelled.toUtf8());
    if (status < 0) {
        failToResolve(repository, spelled, status);
    }
    ObjectHandle commit;
    if (git_object_peel(commit.out(), object, GIT_OBJECT_COMMIT) < 0) {
        failRevision(Tr::tr("“%1” is not a commit.").arg(name),
                     Tr::tr("Name a commit, a branch or a tag."));
    }
    return describe(lookUpCommit(repository.handle(), git_object_id(commit)));
}

Sided<Commit> resolveSides(const Repository& repository, const QString& revision) {
    static const QRegularExpression range(R"(^(?!:/)(.*?)(\.\.\.?)(.*)$)");
    static const QRegularExpression ownChange(R"(^(.+)\^(?:!|-(\d*))$)");
    if (const auto parts = range.match(revision); parts.hasMatch()) {
        const Commit left = resolveCommit(repository, parts.captured(1));
        const Commit right = resolveCommit(repository, parts.captured(3));
        return {{parts.captured(2) == ".." ? left : mergeBase(repository, left, right), right}};
    }
    const auto parts = ownChange.match(revision);
    const Commit commit =
        resolveCommit(repository, parts.hasMatch() ? parts.captured(1) : revision);
    if (!parts.captured(2).isEmpty()) {
        return {{resolveCommit(repository, commit.id + '^' + parts.captured(2)), commit}};
    }
    return {{parentOf(repository, commit), commit}};
}

} // namespace invar::git
