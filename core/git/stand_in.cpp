#include "core/git/stand_in.h"

#include "core/git/private_clone.h"
#include "core/git/program.h"

#include <QDir>

#include <git2/sys/repository.h>

namespace invar::git {
namespace {

QString askGit(const QString& folder, const QStringList& question) {
    const QStringList command{"rev-parse", "--path-format=absolute"};
    return QFile::decodeName(runGit(folder, command + question).chopped(1));
}

} // namespace

StandIn::StandIn(const QString& folder)
    : m_commonFolder(askGit(folder, {"--git-common-dir"})),
      m_indexFile(askGit(folder, {"--git-path", "index"})) {
    if (askGit(folder, {"--is-inside-work-tree"}) == "true") {
        m_workTree = askGit(folder, {"--show-toplevel"});
    }
    const QString own = m_scratch.filePath(".git");
    createBorrower({m_commonFolder + "/objects"}, m_commonFolder, m_scratch.path());
    writeGitFile(own + "/packed-refs",
                 runGit(folder, {"for-each-ref", "--format=%(objectname) %(refname)"}));
    const QByteArray branch = runGit(folder, {"branch", "--show-current"});
    writeGitFile(own + "/HEAD", branch.isEmpty() ? runGit(folder, {"rev-parse", "HEAD"})
                                                 : "ref: refs/heads/" + branch);
    QFile::remove(own + "/info/exclude");
    QFile::copy(m_commonFolder + "/info/exclude", own + "/info/exclude");
}

RepositoryHandle StandIn::open() const {
    RepositoryHandle opened;
    check(git_repository_open_bare(opened.out(), QFile::encodeName(m_scratch.filePath(".git"))));
    if (!m_workTree.isEmpty()) {
        check(git_repository_set_workdir(opened, QFile::encodeName(m_workTree), 0));
        IndexHandle index;
        check(git_index_open(index.out(), QFile::encodeName(m_indexFile)));
        git_repository_set_index(opened, index);
    }
    return opened;
}

} // namespace invar::git
