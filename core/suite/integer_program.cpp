#include "core/suite/integer_program.h"

#include <CbcEventHandler.hpp>
#include <CbcHeuristic.hpp>
#include <CbcHeuristicGreedy.hpp>
#include <CbcModel.hpp>
#include <CglGomory.hpp>
#include <CglKnapsackCover.hpp>
#include <CglZeroHalf.hpp>
#include <OsiClpSolverInterface.hpp>

#include <numeric>

namespace invar::suite {
namespace {

constexpr double tolerance = 1e-9;

class StopIfCancelled : public CbcEventHandler {
public:
    explicit StopIfCancelled(const run::Job& job) : m_job(&job) {}

    CbcAction event(CbcEvent /*which*/) override { return m_job->isCancelled() ? stop : noAction; }
    CbcAction event(CbcEvent which, void* /*data*/) override { return event(which); }
    CbcEventHandler* clone() const override { return new StopIfCancelled(*this); }

private:
    const run::Job* m_job;
};

/// The solver's tolerances are absolute, so it gets figures whose largest is a thousand, unless
/// they are whole numbers, which let it round its bounds.
double scaleOf(const Costs& costs) {
    constexpr double usualLargest = 1000;
    constexpr double largestWhole = 1e7;
    double largest = 0;
    for (const double cost : costs) {
        largest = std::max(largest, std::abs(cost));
    }
    const bool areWhole =
        std::ranges::all_of(costs, [](double cost) { return cost == std::round(cost); });
    return areWhole && largest < largestWhole ? 1 : usualLargest / largest;
}

Costs scaled(Costs costs, double scale) {
    std::ranges::transform(costs, costs.begin(), [&](double cost) { return cost * scale; });
    return costs;
}

void load(const IntegerProgram& program, const Costs& costs, OsiClpSolverInterface& solver) {
    const auto tests = static_cast<int>(costs.size());
    Cover all(tests);
    std::iota(all.begin(), all.end(), 0);
    const Costs zeros(tests, 0);
    const Costs ones(tests, 1);
    CoinPackedMatrix rows(false, 1, 0);
    rows.setDimensions(0, tests);
    std::vector<double> least(program.covers.size(), 1);
    std::vector<double> most(program.covers.size(), solver.getInfinity());
    for (const Cover& cover : program.covers) {
        rows.appendRow(static_cast<int>(cover.size()), cover.data(), ones.data());
    }
    for (const Ceiling& ceiling : program.ceilings) {
        const double scale = scaleOf(ceiling.costs);
        rows.appendRow(tests, all.data(), scaled(ceiling.costs, scale).data());
        least.push_back(-solver.getInfinity());
        most.push_back(ceiling.most * scale);
    }
    solver.loadProblem(rows, zeros.data(), ones.data(), costs.data(), least.data(), most.data());
    solver.setInteger(all.data(), tests);
    solver.messageHandler()->setLogLevel(0);
}

/// The model keeps copies.
void addTactics(CbcModel& model) {
    constexpr int whereTheyHelp = -1;
    CglGomory gomory;
    CglKnapsackCover knapsack;
    CglZeroHalf zeroHalf;
    for (CglCutGenerator* cuts : std::array<CglCutGenerator*, 3>{&gomory, &knapsack, &zeroHalf}) {
        model.addCutGenerator(cuts, whereTheyHelp);
    }
    CbcRounding rounding(model);
    CbcHeuristicGreedyCover greedy(model);
    model.addHeuristic(&rounding);
    model.addHeuristic(&greedy);
}

} // namespace

bool IntegerProgram::allows(const Choice& choice) const {
    const auto fits = [&](const Ceiling& ceiling) {
        return sumOf(ceiling.costs, choice) <= ceiling.most + tolerance * std::abs(ceiling.most);
    };
    return std::ranges::all_of(covers, [&](const Cover& cover) { return meets(choice, cover); })
           && std::ranges::all_of(ceilings, fits);
}

double sumOf(const Costs& costs, const Choice& choice) {
    return std::inner_product(costs.begin(), costs.end(), choice.begin(), 0.0);
}

bool meets(const Choice& choice, const Cover& cover) {
    return std::ranges::any_of(cover, [&](int test) { return choice[test]; });
}

Solution minimizeCost(const IntegerProgram& program, const Costs& costs, const Choice& start,
                      QDeadlineTimer deadline, const run::Job& job) {
    const double scale = scaleOf(costs);
    OsiClpSolverInterface solver;
    load(program, scaled(costs, scale), solver);
    CbcModel model(solver);
    model.setLogLevel(0);
    model.setUseElapsedTime(true);
    model.setMaximumSeconds(
        std::chrono::duration<double>(deadline.remainingTimeAsDuration()).count());
    const StopIfCancelled handler(job);
    model.passInEventHandler(&handler);
    addTactics(model);
    model.initialSolve();
    model.branchAndBound();
    job.throwIfCancelled();
    Solution solution{.bound = model.getBestPossibleObjValue() / scale,
                      .isProved = model.status() == 0};
    if (const double* best = model.bestSolution()) {
        Choice& choice = solution.choice.emplace(costs.size());
        std::transform(best, best + costs.size(), choice.begin(),
                       [](double value) { return value > 0.5; });
    }
    // It is not given to CBC 2.10, which may then take it for optimal when it is not.
    const bool isBetter = !solution.choice || sumOf(costs, start) < sumOf(costs, *solution.choice);
    if (isBetter && program.allows(start)) {
        solution.choice = start;
    }
    return solution;
}

} // namespace invar::suite
