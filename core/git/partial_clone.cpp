#include "core/git/partial_clone.h"

#include "core/git/handles.h"
#include "core/git/program.h"
#include "core/model/failure.h"
#include "core/model/tr.h"

#include <QSet>

namespace invar::git {
namespace {

int takeRemote(const git_config_entry* entry, void* remote) {
    const QString name = QString::fromUtf8(entry->name);
    int isPromisor = 0;
    if (name == "extensions.partialclone") {
        *static_cast<QString*>(remote) = QString::fromUtf8(entry->value);
    } else if (git_config_parse_bool(&isPromisor, entry->value) == 0 && isPromisor != 0) {
        *static_cast<QString*>(remote) = name.section('.', 1, -2);
    }
    return 0;
}

/// The remote that has the missing objects. Empty for a full clone.
QString promisorOf(const Repository& repository) {
    ConfigHandle settings;
    check(git_config_new(settings.out()));
    check(git_config_add_file_ondisk(settings,
                                     QFile::encodeName(repository.commonFolder() + "/config"),
                                     GIT_CONFIG_LEVEL_LOCAL, nullptr, 0));
    QString remote;
    check(git_config_foreach_match(settings, R"(^(remote\..*\.promisor|extensions\.partialclone)$)",
                                   takeRemote, &remote));
    return remote;
}

void collectMissing(git_repository* repository, git_odb* objects, const git_oid* id, bool isTree,
                    QSet<QString>& missing) {
    if (git_odb_exists_ext(objects, id, GIT_ODB_LOOKUP_NO_REFRESH) == 0) {
        missing.insert(toText(id));
        return;
    }
    const TreeHandle tree = lookUpTree(repository, isTree ? toText(id) : QString());
    for (std::size_t i = 0; isTree && i < git_tree_entrycount(tree); ++i) {
        const git_tree_entry* entry = git_tree_entry_byindex(tree, i);
        if (const git_object_t type = git_tree_entry_type(entry); type != GIT_OBJECT_COMMIT) {
            collectMissing(repository, objects, git_tree_entry_id(entry), type == GIT_OBJECT_TREE,
                           missing);
        }
    }
}

QSet<QString> missingFrom(const Repository& repository, const QStringList& trees) {
    OdbHandle objects;
    check(git_repository_odb(objects.out(), repository.handle()));
    check(git_odb_refresh(objects));
    QSet<QString> missing;
    for (const QString& tree : trees) {
        if (!tree.isEmpty()) {
            const git_oid id = toOid(tree);
            collectMissing(repository.handle(), objects, &id, true, missing);
        }
    }
    return missing;
}

/// As git does by itself when it misses an object.
void fetchObjects(const Repository& repository, const QSet<QString>& ids) {
    const QStringList folders = repository.objectFolders();
    QStringList arguments;
    for (const char* setting : {"fetch.negotiationAlgorithm=noop", "fetch.writeCommitGraph=false",
                                "gc.auto=0", "maintenance.auto=false"}) {
        arguments << "-c" << setting;
    }
    arguments << "fetch" << "--quiet" << "--no-tags" << "--no-write-fetch-head"
              << "--recurse-submodules=no" << "--filter=blob:none" << "--stdin";
    arguments << "--" << promisorOf(repository);
    runGit(repository.root(), arguments, (ids.values().join('\n') + '\n').toLatin1(),
           {{"GIT_OBJECT_DIRECTORY", folders.last()},
            {"GIT_ALTERNATE_OBJECT_DIRECTORIES", folders.first()}});
}

[[noreturn]] void failAsPartial(qsizetype missing, const QString& remedy, const QString& log = {}) {
    throw Failure({.stage = "repository",
                   .cause = Tr::tr("This partial clone lacks %n object(s) of these commits.",
                                   nullptr, static_cast<int>(missing)),
                   .remedy = remedy,
                   .log = log});
}

} // namespace

bool isPartialClone(const Repository& repository) {
    return !promisorOf(repository).isEmpty();
}

void fetchMissingObjects(const Repository& repository, const QStringList& trees, bool offline) {
    const QString remedy = Tr::tr("Check that “git fetch” works, or review a full clone.");
    // Trees come in one round, and the files that they name in the next.
    for (QSet<QString> missing = missingFrom(repository, trees); !missing.isEmpty();) {
        if (offline) {
            failAsPartial(
                missing.size(),
                Tr::tr("With a network, “invar prepare” fetches all that a review needs."));
        }
        try {
            fetchObjects(repository, missing);
        } catch (const Failure& failure) {
            failAsPartial(missing.size(), remedy, failure.problem().log);
        }
        const QSet<QString> asked = std::exchange(missing, missingFrom(repository, trees));
        if (missing.intersects(asked)) {
            failAsPartial(missing.size(), remedy);
        }
    }
}

} // namespace invar::git
