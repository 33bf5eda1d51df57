#include "core/git/checkout.h"

#include "core/git/handles.h"
#include "core/git/submodules.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace invar::git {
namespace {

/// As the specification of Git LFS has it.
constexpr std::size_t largestPointer = 1024;

int addTag(const char* name, git_oid* id, void* lines) {
    *static_cast<QByteArray*>(lines) += toText(id).toLatin1() + ' ' + name + '\n';
    return 0;
}

bool usesLargeFiles(const Repository& repository, const QString& tree) {
    return std::ranges::any_of(repository.files(tree), [&](const QString& path) {
        return path.endsWith(".gitattributes")
               && repository.read(tree, path).value_or("").contains("filter=lfs");
    });
}

/// The digest of the content, or an empty string if the entry is no pointer.
QString targetOfPointer(git_repository* repository, const git_tree_entry* entry) {
    static const QRegularExpression pointer(
        R"(\Aversion \S*git-lfs\S*\r?\n(?s:.*)oid sha256:([0-9a-f]{64}))");
    const git_filemode_t mode = git_tree_entry_filemode(entry);
    if (mode != GIT_FILEMODE_BLOB && mode != GIT_FILEMODE_BLOB_EXECUTABLE) {
        return {};
    }
    OdbHandle objects;
    check(git_repository_odb(objects.out(), repository));
    std::size_t size = 0;
    git_object_t type{};
    check(git_odb_read_header(&size, &type, objects, git_tree_entry_id(entry)));
    if (size > largestPointer) {
        return {};
    }
    return pointer.match(QString::fromLatin1(readBlob(repository, git_tree_entry_id(entry))))
        .captured(1);
}

void addLargeFiles(const Repository& repository, const QString& tree, const QString& prefix,
                   Checkout& checkout) {
    const QString store = repository.commonFolder() + "/lfs/objects/";
    walkTree(lookUpTree(repository.handle(), tree), [&](const QString& path,
                                                        const git_tree_entry* entry) {
        const QString digest = targetOfPointer(repository.handle(), entry);
        if (digest.isEmpty()) {
            return;
        }
        const QString stored = store + digest.left(2) + '/' + digest.mid(2, 2) + '/' + digest;
        if (QFileInfo::exists(stored)) {
            checkout.largeFiles.insert(prefix + path, stored);
        } else {
            checkout.missingLargeFiles.append(prefix + path);
        }
    });
}

void addPart(const Repository& repository, const Commit& commit, const QString& prefix,
             Checkout& checkout) {
    Checkout::Part part{prefix, commit.id, repository.objectFolders(), repository.commonFolder()};
    check(git_tag_foreach(repository.handle(), addTag, &part.tags));
    checkout.parts.append(part);
    if (usesLargeFiles(repository, commit.tree)) {
        addLargeFiles(repository, commit.tree, prefix, checkout);
    }
    for (const Submodule& submodule : submodulesOf(repository, commit.tree)) {
        if (submodule.repository) {
            addPart(*submodule.repository, {.id = submodule.commit, .tree = submodule.tree},
                    prefix + submodule.path + '/', checkout);
        } else {
            checkout.missingSubmodules.append(prefix + submodule.path);
        }
    }
}

} // namespace

QStringList Checkout::objectFolders() const {
    QStringList folders;
    for (const Part& part : parts) {
        folders += part.objectFolders;
    }
    return folders;
}

Checkout planCheckout(const Repository& repository, const Commit& commit) {
    Checkout checkout;
    addPart(repository, commit, {}, checkout);
    return checkout;
}

} // namespace invar::git
