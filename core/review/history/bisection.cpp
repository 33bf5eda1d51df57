#include "core/review/history/bisection.h"

#include "core/model/tr.h"
#include "core/review/history/commits.h"
#include "core/review/history/history.h"
#include "core/review/inquiry.h"
#include "core/review/limits.h"

namespace invar::review {
namespace {

class Bisector {
public:
    Bisector(const QList<Commit>& commits, const QString& predicate, const Options& options,
             run::Job& job)
        : m_commits(commits), m_options(options), m_job(job),
          m_result{.predicate = predicate, .commits = static_cast<int>(commits.size())} {}

    Bisection run() {
        qsizetype bad = lastJudged();
        if (m_probes[bad].standing == Standing::Holds) {
            return m_result;
        }
        qsizetype good = -1;
        while (const std::optional<qsizetype> middle = untriedBetween(good, bad)) {
            const Standing standing = probe(*middle).standing;
            good = standing == Standing::Holds ? *middle : good;
            bad = standing == Standing::Fails ? *middle : bad;
        }
        m_result.first = m_probes[bad].milestone;
        m_result.witness = m_probes[bad].witness;
        m_result.undecided = m_commits.mid(good + 1, bad - good - 1);
        m_result.wasBrokenBefore = bad == 0 && m_probes[bad].failedBefore;
        return m_result;
    }

private:
    struct Probe {
        Standing standing = Standing::Unknown;
        Milestone milestone;
        std::optional<Witness> witness;
        bool failedBefore = false;
        /// Why its standing is unknown.
        Problem obstacle;
    };

    /// A mistake in the question is told at once, and not after every commit has been tried.
    qsizetype lastJudged() {
        qsizetype index = m_commits.size() - 1;
        while (index > 0 && probe(index).standing == Standing::Unknown
               && probe(index).milestone.isSkipped()) {
            --index;
        }
        if (probe(index).standing == Standing::Unknown) {
            throw Failure(probe(index).obstacle);
        }
        return index;
    }

    /// The one nearest to the middle.
    std::optional<qsizetype> untriedBetween(qsizetype good, qsizetype bad) const {
        std::optional<qsizetype> best;
        const auto distanceOf = [&](qsizetype index) { return std::abs(2 * index - good - bad); };
        for (qsizetype index = good + 1; index < bad; ++index) {
            if (!m_probes.contains(index) && (!best || distanceOf(index) < distanceOf(*best))) {
                best = index;
            }
        }
        return best;
    }

    const Probe& probe(qsizetype index) {
        if (!m_probes.contains(index)) {
            ++m_result.analysed;
            m_probes[index] = judge(reviewOf(index));
        }
        return m_probes[index];
    }

    /// After a commit that does not build, one is compared with itself, which still shows its
    /// calls.
    Report reviewOf(qsizetype index) const {
        const Commit& commit = m_commits[index];
        const Options options = optionsInHistory(m_options, commit.id);
        if (const QList<Problem> problems = runUnit({Unit::Kind::RecordNew, options}, m_job);
            !problems.isEmpty()) {
            return {.sides = {{Commit{.id = commit.parent}, commit}}, .problems = problems};
        }
        const Report report = Review(options).analyse(m_job);
        return report.wasAnalysed()
                   ? report
                   : Review(optionsInHistory(m_options, commit.id + ".." + commit.id))
                         .analyse(m_job);
    }

    Probe judge(const Report& report) {
        Probe probe{.milestone = milestoneOf(report), .obstacle = report.problems.value(0)};
        const Method* method = report.wasAnalysed() ? methodIn(report, probe.obstacle) : nullptr;
        if (method == nullptr) {
            return probe;
        }
        m_result.method = m_result.method.isEmpty() ? method->id : m_result.method;
        const Answer answer =
            Inquiry(*method, report.tests).ask(m_result.predicate, false, Mode::Commit);
        const Score& score = answer.sides[Side::New];
        probe.failedBefore = answer.sides[Side::Old].fails > 0
                             && report.sides[Side::Old].id != report.sides[Side::New].id;
        if (answer.mistake) {
            probe.obstacle = {
                "usage",
                Tr::tr("The predicate has a mistake at character %1: %2")
                    .arg(answer.mistake->position + 1)
                    .arg(answer.mistake->message),
                answer.mistake->suggestions.isEmpty()
                    ? QString()
                    : Tr::tr("It may be one of: %1.").arg(listSome(answer.mistake->suggestions))};
        } else if (score.fails > 0) {
            probe.standing = Standing::Fails;
            probe.witness = score.counterexamples.first();
        } else if (score.holds > 0) {
            probe.standing = Standing::Holds;
        } else {
            probe.obstacle = {
                "tests",
                Tr::tr("The predicate applies to no recorded call of %1.").arg(method->name)};
        }
        return probe;
    }

    const Method* methodIn(const Report& report, Problem& obstacle) const {
        const QRegularExpression pattern(m_options.methodPattern);
        QStringList ids;
        for (const Method& method : report.methods) {
            const bool counts =
                !method.isTest && method.code != CodeState::Removed && method.id.contains(pattern);
            ids += counts ? QStringList{method.id} : QStringList();
        }
        if (ids.size() == 1 || ids.contains(m_result.method)) {
            return report.findMethod(ids.size() == 1 ? ids.first() : m_result.method);
        }
        obstacle = {"usage", ids.isEmpty()
                                 ? Tr::tr("No method matches “%1”.").arg(m_options.methodPattern)
                                 : Tr::tr("A predicate is about one method, but these match: %1.")
                                       .arg(listSome(ids))};
        return nullptr;
    }

    const QList<Commit>& m_commits;
    const Options& m_options;
    run::Job& m_job;
    Bisection m_result;
    std::map<qsizetype, Probe> m_probes;
};

} // namespace

Bisection bisect(const QList<Commit>& commits, const QString& predicate, const Options& options,
                 run::Job& job) {
    return Bisector(commits, predicate, options, job).run();
}

} // namespace invar::review
