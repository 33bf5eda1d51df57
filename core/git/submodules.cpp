#include "core/git/submodules.h"

#include "core/git/handles.h"
#include "core/model/failure.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace invar::git {
namespace {

/// A submodule keeps its name when it moves.
QString nameOfSubmodule(const QString& path, const QString& gitmodules) {
    static const QRegularExpression section(
        R"re(\[submodule "([^"]+)"\][^[]*?\bpath\s*=\s*"?([^"\r\n]*[^"\s]))re");
    for (const QRegularExpressionMatch& match : section.globalMatch(gitmodules)) {
        if (match.captured(2) == path && !match.captured(1).split('/').contains("..")) {
            return match.captured(1);
        }
    }
    return path;
}

void lookFor(Submodule& submodule, const QString& gitFolder) {
    if (submodule.repository || !QFileInfo::exists(gitFolder)) {
        return;
    }
    try {
        const Repository found(QFileInfo(gitFolder).isDir() ? gitFolder
                                                            : QFileInfo(gitFolder).path());
        const git_oid id = toOid(submodule.commit);
        submodule.tree = describe(lookUpCommit(found.handle(), &id)).tree;
        submodule.repository = found;
    } catch (const Failure&) {
        submodule.repository.reset();
    }
}

} // namespace

std::vector<Submodule> submodulesOf(const Repository& repository, const QString& tree) {
    std::vector<Submodule> submodules;
    const QString gitmodules = QString::fromUtf8(repository.read(tree, ".gitmodules").value_or(""));
    if (gitmodules.isEmpty()) {
        return submodules;
    }
    walkTree(lookUpTree(repository.handle(), tree),
             [&](const QString& path, const git_tree_entry* entry) {
                 if (git_tree_entry_type(entry) == GIT_OBJECT_COMMIT) {
                     submodules.push_back({path, toText(git_tree_entry_id(entry))});
                 }
             });
    for (Submodule& submodule : submodules) {
        lookFor(submodule, repository.root() + '/' + submodule.path + "/.git");
        lookFor(submodule, repository.commonFolder() + "/modules/"
                               + nameOfSubmodule(submodule.path, gitmodules));
    }
    return submodules;
}

} // namespace invar::git
