#include "core/review/history/commits.h"

#include "core/git/revision.h"
#include "core/model/folders.h"
#include "core/model/tr.h"
#include "core/review/branch.h"

#include <limits>

namespace invar::review {
namespace {

QList<Commit> lineOf(const git::Repository& repository, const QString& revision) {
    const Sided<Commit> sides = git::resolveSides(repository, revision);
    QHash<QString, Commit> inRange;
    for (const Commit& commit : repository.history(sides[Side::New].id, sides[Side::Old].id,
                                                   std::numeric_limits<int>::max())) {
        inRange.insert(commit.id, commit);
    }
    QList<Commit> line;
    for (QString id = sides[Side::New].id; inRange.contains(id); id = line.first().parent) {
        line.prepend(inRange[id]);
    }
    return line;
}

} // namespace

QList<Commit> commitsOf(const git::Repository& repository, const QStringList& revisions) {
    QList<Commit> commits;
    QSet<QString> seen;
    for (const QString& revision : revisions) {
        for (const Commit& commit : lineOf(repository, revision)) {
            commits += seen.contains(commit.id) ? QList<Commit>() : QList{commit};
            seen.insert(commit.id);
        }
    }
    if (commits.isEmpty()) {
        throw Failure({.stage = "revision",
                       .cause = Tr::tr("%1 has no commits.").arg(revisions.join(' ')),
                       .remedy = Tr::tr("Write a range as OLD..NEW.")});
    }
    // As `git log` lists them.
    if (revisions.size() > 1 && commits.first().date > commits.last().date) {
        std::ranges::stable_sort(commits, {}, &Commit::date);
    }
    return commits;
}

Options optionsInHistory(Options options, const QString& revision) {
    options = optionsOf({Commit{.id = revision}}, options);
    options.cacheFolder =
        options.cacheFolder.isEmpty() ? folders::defaultCache() : options.cacheFolder;
    options.workTree = false;
    options.runsAllTests = true;
    options.budget.reset();
    options.generation = {};
    options.proving = {};
    options.comparesWarnings = false;
    options.shares = 1;
    return options;
}

} // namespace invar::review
