#include "core/review/preparation.h"

#include <limits>

namespace invar::review {
namespace {

Report prepareCommit(const Commit& commit, Options options, run::Job& job) {
    options.revision = commit.id;
    try {
        return Review(options).prepare(job);
    } catch (const Failure& failure) {
        return {.sides = {{Commit{.id = commit.parent}, commit}},
                .commits = {commit},
                .problems = {failure.problem()}};
    }
}

} // namespace

void prepareAll(const Review& review, const std::function<void(const Report&)>& listener,
                run::Job& job) {
    const Sided<Commit>& sides = review.sourceOnly().sides;
    if (sides[Side::New].parent != sides[Side::Old].id) {
        QList<Commit> commits = review.repository().history(
            sides[Side::New].id, sides[Side::Old].id, std::numeric_limits<int>::max());
        std::ranges::reverse(commits);
        for (const Commit& commit : std::as_const(commits)) {
            job.throwIfCancelled();
            listener(prepareCommit(commit, review.options(), job));
        }
    }
    listener(review.prepare(job));
}

} // namespace invar::review
