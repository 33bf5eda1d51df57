#include "core/infer/interest.h"

#include "core/infer/formula/notation.h"

#include <QSet>

#include <map>

namespace invar::infer {

int interestOf(const Variable& variable) {
    constexpr int resultInterest = 40;
    constexpr int changedStateInterest = 25;
    constexpr int parameterInterest = 15;
    constexpr int costOfField = 8;
    int interest = 0;
    if (variable.isOutcome()) {
        interest = resultInterest;
    } else if (variable.moment == Variable::Moment::Exit) {
        interest = changedStateInterest;
    } else if (variable.origin == Variable::Origin::Parameter) {
        interest = parameterInterest;
    }
    return interest - costOfField * variable.depth;
}

int interestOfVariables(const Expression& formula, const SampleTable& table) {
    std::optional<int> best;
    int depths = 0;
    for (const VariableId id : formula.variables()) {
        const int own = interestOf(table.variables[id]);
        best = std::max(own, best.value_or(own));
        depths += table.variables[id].depth;
    }
    return best.value_or(0) - depths;
}

void rank(Invariants& invariants, const SampleTable& table, bool isAtEntry) {
    std::map<std::pair<int, QString>, Invariant> ranked;
    for (Invariant& invariant : invariants) {
        std::pair key(-invariant.interest, textOf(invariant.formula, table, isAtEntry));
        ranked.try_emplace(std::move(key), std::move(invariant));
    }
    invariants.clear();
    // A string is both an object and a text, and both may give the same line.
    QSet<QString> said;
    for (auto& [key, invariant] : ranked) {
        if (!said.contains(key.second)) {
            said.insert(key.second);
            invariants.push_back(std::move(invariant));
        }
    }
}

} // namespace invar::infer
