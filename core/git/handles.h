#pragma once

#include "core/model/commit.h"

#include <git2.h>

#include <functional>
#include <memory>

/// Ownership and error handling for libgit2. Only core/git includes this.
namespace invar::git {

template <typename T, void (*release)(T*)>
class Handle {
public:
    Handle() = default;
    Handle(Handle&& other) noexcept : m_pointer(std::exchange(other.m_pointer, nullptr)) {}
    Handle& operator=(Handle&& other) noexcept {
        std::swap(m_pointer, other.m_pointer);
        return *this;
    }
    Handle(const Handle&) = delete;
    Handle& operator=(const Handle&) = delete;
    ~Handle() { release(m_pointer); }

    operator T*() const { return m_pointer; }
    /// For a function that creates the object.
    T** out() { return &m_pointer; }
    T* take() { return std::exchange(m_pointer, nullptr); }

private:
    T* m_pointer = nullptr;
};

using BlobHandle = Handle<git_blob, git_blob_free>;
using CommitHandle = Handle<git_commit, git_commit_free>;
using ConfigHandle = Handle<git_config, git_config_free>;
using DiffHandle = Handle<git_diff, git_diff_free>;
using IndexHandle = Handle<git_index, git_index_free>;
using ObjectHandle = Handle<git_object, git_object_free>;
using OdbHandle = Handle<git_odb, git_odb_free>;
using PatchHandle = Handle<git_patch, git_patch_free>;
using ReferenceHandle = Handle<git_reference, git_reference_free>;
using RemoteHandle = Handle<git_remote, git_remote_free>;
using RepositoryHandle = Handle<git_repository, git_repository_free>;
using SignatureHandle = Handle<git_signature, git_signature_free>;
using TreeEntryHandle = Handle<git_tree_entry, git_tree_entry_free>;
using TreeHandle = Handle<git_tree, git_tree_free>;
using WalkHandle = Handle<git_revwalk, git_revwalk_free>;

void startLibrary();
QString lastError();
/// Throws a Failure with libgit2's reason if the status is an error.
void check(int status);

git_oid toOid(const QString& id);
QString toText(const git_oid* id);
/// An empty id gives a null handle, which libgit2 takes for the empty tree.
TreeHandle lookUpTree(git_repository* repository, const QString& id);
/// Calls `visit` with the path and the entry of all that is below a tree.
void walkTree(git_tree* tree,
              const std::function<void(const QString&, const git_tree_entry*)>& visit);
QByteArray readBlob(git_repository* repository, const git_oid* id);
CommitHandle lookUpCommit(git_repository* repository, const git_oid* id);
Commit describe(const git_commit* commit);

} // namespace invar::git
