#include "core/suite/minimizer.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace invar::suite {
namespace {

/// Then the choice is only added to, since each round may bring just one more test.
constexpr int mostExactRounds = 12;

Choice greedyChoice(std::vector<Cover> covers, std::size_t tests) {
    Choice choice(tests);
    while (!covers.empty()) {
        std::vector<int> counts(tests);
        for (const Cover& cover : covers) {
            std::ranges::for_each(cover, [&](int test) { ++counts[test]; });
        }
        const auto widest = static_cast<int>(std::ranges::max_element(counts) - counts.begin());
        choice[widest] = true;
        std::erase_if(
            covers, [&](const Cover& cover) { return std::ranges::binary_search(cover, widest); });
    }
    return choice;
}

/// Whoever meets a cover meets all that include it.
std::vector<Cover> withoutImplied(std::vector<Cover> covers) {
    std::ranges::sort(covers);
    covers.erase(std::ranges::unique(covers).begin(), covers.end());
    std::ranges::stable_sort(covers, {}, &Cover::size);
    std::vector<Cover> kept;
    for (Cover& cover : covers) {
        const auto implies = [&](const Cover& smaller) {
            return std::ranges::all_of(
                smaller, [&](int test) { return std::ranges::binary_search(cover, test); });
        };
        if (std::ranges::none_of(kept, implies)) {
            kept.push_back(std::move(cover));
        }
    }
    return kept;
}

double gapOf(double value, double bound) {
    const double size = std::max(std::abs(value), std::abs(bound));
    return size == 0 ? 0 : std::max(0.0, value - bound) / size;
}

class Minimizer {
public:
    Minimizer(Task task, std::chrono::milliseconds solverTime, const run::Job& job)
        : m_task(std::move(task)), m_solverTime(solverTime), m_job(job) {}

    Optimum run() {
        solve();
        for (int round = 1; m_answer.choice && m_task.unmetBy; ++round) {
            const std::vector<Cover> unmet = m_task.unmetBy(*m_answer.choice);
            if (unmet.empty()) {
                break;
            }
            m_task.program.covers.insert(m_task.program.covers.end(), unmet.begin(), unmet.end());
            if (round < mostExactRounds && m_answer.solving < m_solverTime) {
                solve();
            } else {
                addTo(*m_answer.choice, unmet);
            }
        }
        const Choice greedy = greedyChoice(m_task.program.covers, m_task.aims.front().size());
        m_answer.greedySize = std::ranges::count(greedy, true);
        return m_answer;
    }

private:
    void solve() {
        QElapsedTimer clock;
        clock.start();
        const QDeadlineTimer deadline(m_solverTime - m_answer.solving);
        IntegerProgram program{withoutImplied(m_task.program.covers), m_task.program.ceilings};
        m_answer = {greedyChoice(program.covers, m_task.aims.front().size()), true, 0, 0,
                    m_answer.solving};
        for (const Costs& aim : m_task.aims) {
            if (m_answer.choice) {
                pursue(aim, *m_answer.choice, deadline, program);
            }
        }
        m_answer.solving += std::chrono::milliseconds(clock.elapsed());
    }

    void pursue(const Costs& aim, const Choice& start, QDeadlineTimer deadline,
                IntegerProgram& program) {
        const Solution solution = minimizeCost(program, aim, start, deadline, m_job);
        m_answer.choice = solution.choice;
        const double value = solution.choice ? sumOf(aim, *solution.choice) : 0;
        if (&aim == &m_task.aims.front()) {
            m_firstBound = solution.isProved ? value : solution.bound;
        }
        if (m_answer.isProved && !solution.isProved) {
            m_answer.isProved = false;
            m_answer.gap = gapOf(value, solution.bound);
        }
        program.ceilings.push_back({aim, value});
    }

    /// Twice as many tests for each cover as the last time, so that it comes to an end.
    void addTo(Choice& choice, const std::vector<Cover>& unmet) {
        const Costs& aim = m_task.aims.front();
        for (Cover cover : unmet) {
            std::ranges::stable_sort(cover, {},
                                     [&](int test) { return std::pair(!choice[test], aim[test]); });
            cover.resize(std::min(cover.size(), m_addedForEach));
            std::ranges::for_each(cover, [&](int test) { choice[test] = true; });
        }
        m_addedForEach = std::min(choice.size(), 2 * m_addedForEach);
        m_answer.isProved = false;
        m_answer.gap = gapOf(sumOf(aim, choice), m_firstBound);
        if (!m_task.program.allows(choice)) {
            m_answer.choice.reset();
        }
    }

    Task m_task;
    std::chrono::milliseconds m_solverTime;
    const run::Job& m_job;
    Optimum m_answer;
    double m_firstBound = 0;
    std::size_t m_addedForEach = 1;
};

} // namespace

Optimum minimize(Task task, std::chrono::milliseconds solverTime, const run::Job& job) {
    return Minimizer(std::move(task), solverTime, job).run();
}

Costs weightedSum(const std::vector<std::pair<Costs, double>>& parts) {
    Costs sum(parts.front().first.size());
    for (const auto& [costs, weight] : parts) {
        const double total =
            std::accumulate(costs.begin(), costs.end(), 0.0,
                            [](double soFar, double cost) { return soFar + std::abs(cost); });
        for (std::size_t test = 0; test < sum.size() && total > 0; ++test) {
            sum[test] += weight * costs[test] / total;
        }
    }
    return sum;
}

} // namespace invar::suite
