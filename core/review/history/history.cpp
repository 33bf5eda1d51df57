#include "core/review/history/history.h"

#include "core/model/tr.h"
#include "core/review/history/commits.h"
#include "core/review/history/timeline.h"

namespace invar::review {
namespace {

class HistoryRun {
public:
    HistoryRun(const QList<Commit>& commits, const Options& options, run::Job& job)
        : m_commits(commits), m_options(options), m_job(job), m_timelines(options.methodPattern) {}

    /// Afterwards the cache has all that `run` needs.
    void spreadOnSlurm() {
        QList<Unit> trees;
        QStringList ids;
        for (const Commit& commit : m_commits) {
            if (!commit.parent.isEmpty() && !ids.contains(commit.parent)) {
                trees.append(unitFor(Unit::Kind::RecordOld, commit.id));
                ids.append(commit.parent);
            }
            trees.append(unitFor(Unit::Kind::RecordNew, commit.id));
            ids.append(commit.id);
        }
        m_job.beginStage(
            Tr::tr("Recording %n tree(s) on Slurm", nullptr, static_cast<int>(trees.size())));
        const QList<QList<Problem>> problems = spread(trees, m_job);
        for (qsizetype index = 0; index < ids.size(); ++index) {
            m_problems.insert(ids[index], problems[index]);
        }
        QList<Unit> reviews;
        for (const Commit& commit : m_commits) {
            if (const Milestone planned = plan(commit); !planned.isSkipped()) {
                reviews.append(unitFor(Unit::Kind::Analyse, planned.revision()));
            }
        }
        m_job.beginStage(
            Tr::tr("Comparing %n commit(s) on Slurm", nullptr, static_cast<int>(reviews.size())));
        spread(reviews, m_job);
    }

    History run(const std::function<void(const Milestone&)>& listener) {
        History history;
        for (const Commit& commit : m_commits) {
            m_job.throwIfCancelled();
            const Milestone planned = plan(commit);
            const Report report = planned.isSkipped() ? Report() : analyse(planned);
            history.milestones.append(planned.isSkipped() ? planned : milestoneOf(report));
            m_timelines.add(report);
            listener(history.milestones.last());
        }
        history.timelines = m_timelines.timelines();
        if (history.timelines.isEmpty() && !m_options.methodPattern.isEmpty()) {
            history.limits.append(Tr::tr("No method matches “%1”.").arg(m_options.methodPattern));
        }
        return history;
    }

private:
    Unit unitFor(Unit::Kind kind, const QString& revision) const {
        return {kind, optionsInHistory(m_options, revision)};
    }

    Milestone plan(const Commit& commit) {
        if (!m_problems.contains(commit.id)) {
            m_problems.insert(commit.id, runUnit(unitFor(Unit::Kind::RecordNew, commit.id), m_job));
        }
        Milestone milestone{
            commit, m_standIns.value(commit.parent, commit.parent), {}, m_problems[commit.id]};
        if (milestone.isSkipped() && hasSoundBase(milestone)) {
            m_standIns.insert(commit.id, milestone.base);
        }
        return milestone;
    }

    bool hasSoundBase(const Milestone& milestone) {
        if (!m_problems.contains(milestone.base)) {
            m_problems.insert(milestone.base,
                              runUnit(unitFor(Unit::Kind::RecordOld, milestone.revision()), m_job));
        }
        return m_problems[milestone.base].isEmpty();
    }

    Report analyse(const Milestone& planned) const {
        try {
            return Review(optionsInHistory(m_options, planned.revision())).analyse(m_job);
        } catch (const Failure& failure) {
            return {.sides = {{Commit{.id = planned.base}, planned.commit}},
                    .problems = {failure.problem()}};
        }
    }

    const QList<Commit>& m_commits;
    const Options& m_options;
    run::Job& m_job;
    TimelineBuilder m_timelines;
    /// By commit, of each tree that was tried.
    QHash<QString, QList<Problem>> m_problems;
    /// From a commit that does not build to the one that takes its place as an old side.
    QHash<QString, QString> m_standIns;
};

} // namespace

History analyseHistory(const QList<Commit>& commits, const Options& options, Executor executor,
                       const std::function<void(const Milestone&)>& listener, run::Job& job) {
    HistoryRun run(commits, options, job);
    if (executor == Executor::Slurm) {
        run.spreadOnSlurm();
    }
    return run.run(listener);
}

Milestone milestoneOf(const Report& report) {
    Milestone milestone{report.sides[Side::New], report.sides[Side::Old].id, report.verdict,
                        report.problems};
    for (const Finding& finding : report.findings) {
        if (showsChangedBehaviour(finding.rule) && !finding.isConsequence()) {
            milestone.differences.append(finding.title);
        }
    }
    milestone.changesTests = std::ranges::any_of(
        report.tests, [](const Test& test) { return test.version != TestVersion::Both; });
    return milestone;
}

} // namespace invar::review
