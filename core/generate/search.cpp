#include "core/generate/search.h"

#include "core/generate/contracts.h"
#include "core/generate/description.h"
#include "core/generate/scout.h"
#include "core/model/tr.h"

#include <set>

namespace invar::generate {
namespace {

using compare::MethodId;

struct Effort {
    int runs;
    /// A generator learns only between two batches.
    int batch;
    /// Once a difference is found, the search ends after so many runs without a new kind.
    int patience;
    int runsToShrink;
};

constexpr Effort ofClass{20'000, 100, 4'000, 8'000};
constexpr Effort ofFunction{300, 10, 300, 1'200};
constexpr qsizetype mostKeptTrials = 200;

/// Plain differences show in the first calls, so those are all run side by side.
int triesForEachRunAfter(int runs) {
    if (runs < ofFunction.runs / 3) {
        return 1;
    }
    return runs < 2 * ofFunction.runs / 3 ? 5 : 25;
}

/// Parts of the budget, in tenths. Loading the code counts, but leaves the search its least.
constexpr int tenthsToSearch = 6;
constexpr int leastTenthsToSearch = 3;
constexpr int tenthsToShrink = 2;

/// Counts, for each method, the runs that came to its change.
class Reach {
public:
    Reach(const Setting& setting, const Subject& subject)
        : m_setting(setting), m_subject(subject) {}

    void add(const Observations& observations) {
        if (!wasFit(observations[Side::Old]) && !wasFit(observations[Side::New])) {
            return;
        }
        m_lines.insert(observations[Side::New].lines.begin(), observations[Side::New].lines.end());
        for (const MethodId method : m_subject.methods) {
            const auto isReached = [&](Side side) {
                return ranOneOf(observations[side], linesToReach(method, side));
            };
            m_runs[method] += std::ranges::any_of(allSides, isReached) ? 1 : 0;
        }
    }

    Search searchOf(MethodId method, int runs) {
        QList<int> missed = m_subject.changedLines.at(method)[Side::New];
        missed.removeIf([&](int line) { return m_lines.contains(line); });
        return {m_runs[method] > 0 ? Search::Result::NothingFound : Search::Result::NotReached,
                runs, m_runs[method], missed};
    }

private:
    /// Where only a default or a constant changed, any line will do.
    QList<int> linesToReach(MethodId method, Side side) const {
        const Sided<QList<int>>& changed = m_subject.changedLines.at(method);
        const compare::MethodOutline* outline = m_setting.methods[method].outline[side];
        const bool hasNone = changed[Side::Old].isEmpty() && changed[Side::New].isEmpty();
        return hasNone && outline != nullptr ? outline->lines : changed[side];
    }

    const Setting& m_setting;
    const Subject& m_subject;
    std::set<int> m_lines;
    std::map<MethodId, int> m_runs;
};

class Searcher {
public:
    Searcher(const Setting& setting, const Subject& subject, const run::Job& job)
        : m_setting(setting), m_subject(subject), m_job(job),
          m_effort(setting.methods.dialect().isDynamic ? ofFunction : ofClass),
          m_deadline(setting.budget * tenthsToSearch / 10),
          m_scout(setting.methods.dialect().isDynamic
                      ? std::make_unique<Scout>(setting, subject, job)
                      : nullptr),
          m_bench(setting, subject, languages::Perturbation::None, job),
          m_surfaces(m_bench.open(true)), m_judge(m_surfaces),
          m_suspects(setting, subject, m_judge), m_reach(setting, subject) {
        m_deadline =
            std::max(m_deadline, QDeadlineTimer(setting.budget * leastTenthsToSearch / 10));
    }

    SearchOutcome run(const Hints& hints) {
        if (m_subject.isAdded) {
            Contracts contracts(m_setting, m_subject, m_surfaces, hints);
            explore(contracts);
            Shrinker shrinker = newShrinker();
            m_outcome.findings = contracts.findings(m_bench, shrinker);
        } else if (m_scout) {
            Injection injection(m_setting, m_subject, Scout::sideFor(m_subject), m_surfaces, hints);
            explore(injection);
            describeDifferences();
        } else {
            Sequences sequences(m_setting, m_subject, m_surfaces, hints);
            explore(sequences);
            describeDifferences();
        }
        for (const MethodId method : m_subject.methods) {
            const QString& id = m_setting.methods[method].id;
            Search& search = m_outcome.searches[id] = m_reach.searchOf(method, m_runs);
            if (std::ranges::count(m_outcome.findings, id, &Finding::method) > 0) {
                search.result = Search::Result::Found;
            }
        }
        return m_outcome;
    }

private:
    Shrinker newShrinker() {
        const auto left = std::chrono::milliseconds(m_deadline.remainingTime());
        return {m_bench, m_effort.runsToShrink,
                QDeadlineTimer(left + m_setting.budget * tenthsToShrink / 10)};
    }

    bool goesOn() const {
        return m_runs < m_effort.runs && !m_deadline.hasExpired()
               && (m_suspects.isEmpty() || m_runs - m_lastNews < m_effort.patience);
    }

    void explore(Injection& injection) {
        while (goesOn()) {
            const int count = std::min(m_effort.batch, m_effort.runs - m_runs);
            const bool sifts = !m_suspects.hasSound() && !injection.isStale();
            const int tries = m_effort.batch * (sifts ? triesForEachRunAfter(m_runs) : 1);
            const QList<Trial> trials = m_scout->choose(injection, count, tries, m_deadline);
            const QList<Observations> observations = m_bench.run(trials);
            for (qsizetype index = 0; index < trials.size(); ++index) {
                take(trials[index], observations[index]);
            }
        }
    }

    void explore(Sequences& generator) {
        while (goesOn()) {
            QList<Trial> trials(m_effort.batch);
            std::ranges::generate(trials, [&] { return generator.next(); });
            const QList<Observations> observations = m_bench.run(trials);
            for (qsizetype index = 0; index < trials.size(); ++index) {
                generator.learn(trials[index], observations[index]);
                take(trials[index], observations[index]);
            }
        }
    }

    void take(const Trial& trial, const Observations& observations) {
        ++m_runs;
        m_reach.add(observations);
        m_judge.note(observations);
        if (m_suspects.consider(trial, observations)) {
            m_lastNews = m_runs;
        }
        const Observation& seen = observations[Side::New];
        const bool isSound = wasFit(seen) && !hasBasis(trial, Term::Basis::Doubtful);
        if (isSound && !seen.lines.isEmpty()
            && (seen.isNovel || m_outcome.trials.size() < mostKeptTrials)) {
            m_outcome.trials.append(trial);
        }
    }

    void describeDifferences() {
        Shrinker shrinker = newShrinker();
        for (const auto& [cause, examples] : m_suspects.examine(m_bench, shrinker, m_job)) {
            m_outcome.findings.append(
                describeDivergence(m_setting.methods[cause], examples, m_bench));
        }
        if (m_suspects.sawNoise()) {
            m_outcome.limits.append(
                Tr::tr("%1: generated calls whose results vary from run to run were left out.")
                    .arg(m_subject.outline(m_setting, Side::New).shortName()));
        }
    }

    const Setting& m_setting;
    const Subject& m_subject;
    const run::Job& m_job;
    Effort m_effort;
    QDeadlineTimer m_deadline;
    std::unique_ptr<Scout> m_scout;
    Bench m_bench;
    Sided<Surface> m_surfaces;
    Judge m_judge;
    Suspects m_suspects;
    Reach m_reach;
    int m_runs = 0;
    int m_lastNews = 0;
    SearchOutcome m_outcome;
};

SearchOutcome notTried(const Setting& setting, const Subject& subject, const QString& obstacle) {
    SearchOutcome outcome;
    for (const MethodId method : subject.methods) {
        outcome.searches[setting.methods[method].id] = {.obstacle = obstacle};
    }
    return outcome;
}

} // namespace

SearchOutcome search(const Setting& setting, const Subject& subject, const Hints& hints,
                     const run::Job& job) {
    if (setting.methods.dialect().isDynamic && !subject.hidden.isEmpty()) {
        return notTried(
            setting, subject,
            Tr::tr("It is private, and is tried through its callers, which were all edited."));
    }
    try {
        return Searcher(setting, subject, job).run(hints);
    } catch (const Failure& failure) {
        return notTried(setting, subject, failure.problem().cause);
    }
}

} // namespace invar::generate
