#include "core/review/suite/minimizing.h"

#include "core/model/suite_wording.h"
#include "core/model/tr.h"
#include "core/review/limits.h"
#include "core/review/suite/past_failures.h"
#include "core/review/suite/recorded_suite.h"
#include "core/suite/figures.h"
#include "core/suite/minimizer.h"

#include <list>

namespace invar::review {
namespace {

using Kind = Preference::Kind;
using suite::Costs;
using Columns = QHash<QString, QHash<QString, double>>;

constexpr double microsecondsInASecond = 1e6;

/// A mistake in the file is better told before the wait.
Columns readColumns(const Criteria& criteria) {
    Columns columns;
    for (const Preference& preference : criteria.preferences) {
        if (!preference.column.isEmpty() && criteria.figures.isEmpty()) {
            throw Failure(
                {.stage = "usage",
                 .cause = Tr::tr("%1 needs a file with figures.").arg(preference.name())});
        }
        if (!preference.column.isEmpty()) {
            columns[preference.column] = suite::Figures(criteria.figures).column(preference.column);
        }
    }
    if (columns.isEmpty() && !criteria.figures.isEmpty()) {
        throw Failure(
            {.stage = "usage",
             .cause = Tr::tr(
                 "No preference uses the figures. Name a column as least:COLUMN or most:COLUMN.")});
    }
    return columns;
}

Costs negated(Costs costs) {
    std::ranges::transform(costs, costs.begin(), std::negate());
    return costs;
}

class Minimizing {
public:
    Minimizing(const Review& review, const Criteria& criteria, run::Job& job)
        : m_review(review), m_criteria(criteria), m_job(job), m_columns(readColumns(criteria)),
          m_cache(review.options().cacheFolder) {}

    Minimization run() {
        for (const languages::Language* language :
             m_review.languages().chosen + m_review.languages().idle) {
            addTests(m_suites.emplace_back(m_review, *language, m_cache, m_job));
        }
        if (m_tests.isEmpty()) {
            m_result.limits.append(Tr::tr("No test ran to its end."));
            m_result.isOptimal = true;
            return m_result;
        }
        suite::Task task;
        for (const RecordedSuite& each : m_suites) {
            addKept(each, task);
        }
        addTime(task);
        addAims(task);
        m_job.beginStage(Tr::tr("Solving"));
        describe(task, suite::minimize(task, m_criteria.solverTime, m_job));
        m_cache.trim(m_cache.limit());
        return m_result;
    }

private:
    void addTests(const RecordedSuite& recorded) {
        QStringList unseen;
        for (const auto& [id, test] : recorded.recording().tests) {
            const ChosenTest candidate{id, test.result.name.unit, test.result.duration};
            if (ranToItsEnd(test.result.outcome)) {
                m_candidates.insert(id, static_cast<int>(m_tests.size()));
                m_tests.append(candidate);
            } else {
                m_result.leftOut.append(candidate);
                unseen += isBad(test.result.outcome) ? QStringList{id} : QStringList();
            }
        }
        m_result.limits += recorded.recording().limits;
        unseen += recorded.recording().brokenUnits.keys();
        noteIfAny(Tr::tr("These did not run to their end, and were left out: %1."), unseen);
    }

    void addKept(const RecordedSuite& recorded, suite::Task& task) {
        std::vector<suite::Cover>& covers = task.program.covers;
        if (m_criteria.keepsStatements || m_criteria.keepsBranches) {
            const std::vector<suite::Cover> lines = recorded.lineCovers(m_candidates);
            m_result.lines += std::ssize(lines);
            covers.insert(covers.end(), lines.begin(), lines.end());
        }
        if (m_criteria.keepsBranches) {
            std::ranges::move(recorded.branchCovers(m_candidates), std::back_inserter(covers));
        }
        if (m_criteria.keepsInvariants) {
            const suite::InvariantGuard& guard =
                m_guards.emplace_back(recorded.experiment(), m_candidates, m_job);
            m_result.invariants += guard.invariantCount();
            noteIfAny(Tr::tr("So many calls were recorded that the invariants rest on only some of "
                             "the tests in %1."),
                      guard.sampledSubjects());
            task.unmetBy = [this](const suite::Choice& choice) { return unmetInvariants(choice); };
        }
    }

    std::vector<suite::Cover> unmetInvariants(const suite::Choice& choice) {
        std::vector<suite::Cover> unmet;
        for (suite::InvariantGuard& guard : m_guards) {
            std::ranges::move(guard.unmetBy(choice), std::back_inserter(unmet));
        }
        return unmet;
    }

    void addTime(suite::Task& task) {
        if (!m_criteria.timeBudget
            && std::ranges::count(m_criteria.preferences, Kind::Time, &Preference::kind) == 0) {
            return;
        }
        QHash<QString, std::chrono::microseconds> plain;
        for (const RecordedSuite& each : m_suites) {
            plain.insert(each.plainDurations());
        }
        for (ChosenTest& test : m_tests) {
            test.duration = plain.value(test.id, test.duration);
            m_seconds.push_back(static_cast<double>(test.duration.count()) / microsecondsInASecond);
        }
        if (m_criteria.timeBudget) {
            task.program.ceilings.push_back(
                {m_seconds, std::chrono::duration<double>(*m_criteria.timeBudget).count()});
        }
    }

    void addAims(suite::Task& task) {
        std::vector<std::pair<Costs, double>> weighted;
        for (const Preference& preference : m_criteria.preferences) {
            const Costs& figures = m_figures.emplace_back(figuresOf(preference));
            const bool wantsMore =
                preference.kind == Kind::Failures || preference.kind == Kind::Most;
            task.aims.push_back(wantsMore ? negated(figures) : figures);
            if (preference.weight) {
                weighted.emplace_back(task.aims.back(), *preference.weight);
            }
        }
        if (!weighted.empty()) {
            task.aims = {suite::weightedSum(weighted)};
        }
        if (const Costs count(m_tests.size(), 1); std::ranges::count(task.aims, count) == 0) {
            task.aims.push_back(count);
        }
    }

    Costs figuresOf(const Preference& preference) {
        if (preference.kind == Kind::Tests || preference.kind == Kind::Time) {
            return preference.kind == Kind::Time ? m_seconds : Costs(m_tests.size(), 1);
        }
        QStringList ids;
        std::ranges::transform(m_tests, std::back_inserter(ids), &ChosenTest::id);
        const bool isOwn = preference.kind != Kind::Failures;
        const suite::MatchedFigures matched = suite::matchFigures(
            isOwn ? m_columns[preference.column] : pastFailures(m_review.repository(), m_cache),
            ids);
        if (isOwn) {
            checkMatch(matched, preference.column);
        } else if (matched.testsWithout.size() == ids.size()) {
            m_result.limits.append(
                Tr::tr("No test is known to have failed. “invar history” finds those that did."));
        }
        return matched.values;
    }

    void checkMatch(const suite::MatchedFigures& matched, const QString& column) {
        if (matched.testsWithout.size() == m_tests.size()) {
            throw Failure(
                {.stage = "usage",
                 .cause = Tr::tr("%1 has a figure for none of the tests.").arg(m_criteria.figures),
                 .remedy =
                     Tr::tr("Its first column takes ids such as %1.").arg(m_tests.first().id)});
        }
        if (!matched.testsWithout.isEmpty()) {
            m_result.limits.append(Tr::tr("For %1, these tests have no figure, and count as 0: %2.")
                                       .arg(column, listSome(matched.testsWithout)));
        }
        noteIfAny(Tr::tr("These rows of the figures name no test that ran: %1."),
                  matched.unknownNames);
    }

    void describe(const suite::Task& task, const suite::Optimum& answer) {
        if (!answer.choice) {
            failAsImpossible(task, answer.isProved);
        }
        const suite::Choice& choice = *answer.choice;
        for (qsizetype index = 0; index < m_tests.size(); ++index) {
            (choice[index] ? m_result.chosen : m_result.leftOut).append(m_tests[index]);
        }
        std::ranges::sort(m_result.chosen, {}, &ChosenTest::id);
        for (qsizetype index = 0; index < m_criteria.preferences.size(); ++index) {
            m_result.sums.append(
                {m_criteria.preferences[index].name(), suite::sumOf(m_figures[index], choice),
                 suite::sumOf(m_figures[index], suite::Choice(choice.size(), true))});
        }
        m_result.isOptimal = answer.isProved;
        m_result.gap = answer.gap;
        m_result.greedySize = answer.greedySize;
        m_result.solving = answer.solving;
        m_result.limits.removeDuplicates();
    }

    /// Only the budget can stand against the rest, since the whole suite keeps everything.
    [[noreturn]] void failAsImpossible(const suite::Task& task, bool isProved) const {
        const suite::Optimum fastest = suite::minimize(
            {{task.program.covers}, {m_seconds}, task.unmetBy}, m_criteria.solverTime, m_job);
        const double least =
            suite::sumOf(m_seconds, fastest.choice.value_or(suite::Choice(m_seconds.size(), true)));
        const QString cause =
            isProved ? Tr::tr("No suite keeps %1 within the time budget of %2.")
                     : Tr::tr("No suite was found that keeps %1 within the time budget of %2.");
        throw Failure(
            {.stage = "criteria",
             .cause = cause.arg(wording::kept(m_criteria),
                                wording::seconds(task.program.ceilings.front().most)),
             .remedy = Tr::tr("The fastest that was found takes %1. Allow that much, or keep less.")
                           .arg(wording::seconds(least))});
    }

    void noteIfAny(const QString& sentence, const QStringList& names) {
        if (!names.isEmpty()) {
            m_result.limits.append(sentence.arg(listSome(names)));
        }
    }

    const Review& m_review;
    const Criteria& m_criteria;
    run::Job& m_job;
    Columns m_columns;
    run::Cache m_cache;
    std::list<RecordedSuite> m_suites;
    suite::Candidates m_candidates;
    std::list<suite::InvariantGuard> m_guards;
    /// The candidates. The figures are in their order.
    QList<ChosenTest> m_tests;
    Costs m_seconds;
    /// For each preference.
    std::vector<Costs> m_figures;
    Minimization m_result;
};

} // namespace

Minimization minimizeSuite(const Review& review, const Criteria& criteria, run::Job& job) {
    return Minimizing(review, criteria, job).run();
}

} // namespace invar::review
