#include "core/review/trees.h"

#include "core/git/revision.h"
#include "core/model/folders.h"
#include "core/model/text_encoding.h"
#include "core/run/files.h"

#include <QFile>

namespace invar::review {
namespace {

using Content = std::optional<QByteArray>;

Content configurationAtHead(const git::Repository& repository) {
    try {
        return repository.read(git::resolveCommit(repository, "HEAD").tree,
                               languages::configurationFile);
    } catch (const Failure&) {
        // HEAD may have no commit yet, or be one that a partial clone lacks.
        return std::nullopt;
    }
}

Content configurationInWorkTree(const git::Repository& repository) {
    QFile file(repository.root() + '/' + languages::configurationFile);
    return file.open(QIODevice::ReadOnly) ? Content(file.readAll()) : std::nullopt;
}

} // namespace

languages::Tree treeOf(const git::Repository& repository, const QString& tree) {
    return {repository.files(tree),
            [&repository, tree](const QString& path) {
                return decodeText(repository.read(tree, path).value_or(""));
            },
            {},
            repository.root()};
}

QString personalFileOf(const git::Repository& repository) {
    const QString folder = repository.commonFolder();
    const QLatin1String gitFolder("/.git");
    return folders::userSettings() + "/repositories"
           + (folder.endsWith(gitFolder) ? folder.chopped(gitFolder.size()) : folder) + ".toml";
}

languages::Configuration configurationFor(const git::Repository& repository,
                                          const QStringList& trees) {
    const Content committed = configurationAtHead(repository);
    Content content = configurationInWorkTree(repository);
    if (content && committed
        && QByteArray(*content).replace("\r", "") == QByteArray(*committed).replace("\r", "")) {
        content.reset();
    }
    for (const QString& tree : trees) {
        content = content ? content : repository.read(tree, languages::configurationFile);
    }
    const QString personal = personalFileOf(repository);
    return languages::Configuration::parse(
        content.value_or(committed.value_or("")),
        QFile::exists(personal) ? run::readFile(personal) : QByteArray(), personal);
}

} // namespace invar::review
