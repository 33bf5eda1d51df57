#include "core/infer/engine.h"

#include "core/infer/family.h"

#include <algorithm>
#include <map>

namespace invar::infer {
namespace {

/// One sample makes every variable constant, which says nothing about why the result was so.
constexpr std::size_t fewestRowsOfACase = 2;

std::vector<VariableId> variablesWhere(const SampleTable& table,
                                       const std::function<bool(const Variable&)>& isWanted) {
    std::vector<VariableId> ids;
    for (VariableId id = 0; id < std::ssize(table.variables); ++id) {
        if (isWanted(table.variables[id])) {
            ids.push_back(id);
        }
    }
    return ids;
}

std::vector<Predicate> withoutImplied(const std::vector<Predicate>& all, const SampleTable& table) {
    std::map<VariableId, std::vector<const Predicate*>> byLowestVariable;
    for (const Predicate& predicate : all) {
        byLowestVariable[std::ranges::min(predicate.variables)].push_back(&predicate);
    }
    std::vector<Predicate> kept;
    for (const Predicate& predicate : all) {
        const auto& rivals = byLowestVariable[std::ranges::min(predicate.variables)];
        const bool isImplied = std::ranges::any_of(rivals, [&](const Predicate* rival) {
            return rival != &predicate && rival->implies(predicate, table);
        });
        if (!isImplied) {
            kept.push_back(predicate);
        }
    }
    return kept;
}

std::vector<Predicate> proposeAll(const Slice& slice) {
    std::vector<Predicate> found;
    for (const Family* family : allFamilies()) {
        family->propose(slice, found);
    }
    return withoutImplied(found, slice.table());
}

bool holdsAt(const Parent& parent, const Invariant& invariant, const SampleTable& table) {
    const auto isOnExit = [&](VariableId id) {
        return table.variables[id].moment == Variable::Moment::Exit;
    };
    if (parent.isEntry
        && (invariant.condition || std::ranges::any_of(invariant.predicate.variables, isOnExit))) {
        return false;
    }
    return std::ranges::none_of(
        *parent.rows, [&](RowId row) { return invariant.check(table, row) == Truth::Fails; });
}

/// What holds whenever a boolean result has one value, and not always when it has the other.
void addImplications(const SampleTable& table, const Request& request, VariableId result,
                     std::vector<Invariant>& found) {
    std::array<Rows, 2> cases;
    for (const RowId row : *request.rows) {
        if (table.has(result, row)) {
            cases.at(table.cell(result, row) != 0 ? 1 : 0).push_back(row);
        }
    }
    const auto variables = variablesWhere(table, [](const Variable& variable) {
        return variable.depth <= 1 && variable.origin != Variable::Origin::Result;
    });
    for (const bool value : {true, false}) {
        const Rows& own = cases.at(value ? 1 : 0);
        const Rows& others = cases.at(value ? 0 : 1);
        if (own.size() < fewestRowsOfACase || others.empty()) {
            continue;
        }
        for (const Predicate& predicate : proposeAll({table, own, variables, request.confidence})) {
            if (predicate.failsOnAny(table, others)) {
                found.push_back({predicate, Condition{result, value}});
            }
        }
    }
}

bool isBooleanResult(const Variable& variable) {
    return variable.origin == Variable::Origin::Result && variable.depth == 0
           && variable.type == CellType::Boolean && !variable.isSequence();
}

void rank(std::vector<Invariant>& invariants, const SampleTable& table, bool isEntry) {
    std::map<std::pair<int, QString>, Invariant> ranked;
    for (Invariant& invariant : invariants) {
        std::pair key(-invariant.interest(table), invariant.text({table, isEntry}));
        // A string is both a reference and a text, and both may give the same line.
        ranked.try_emplace(std::move(key), std::move(invariant));
    }
    invariants.clear();
    for (auto& [key, invariant] : ranked) {
        invariants.push_back(std::move(invariant));
    }
}

} // namespace

std::vector<Invariant> inferInvariants(const SampleTable& table, const Request& request) {
    const auto variables = variablesWhere(table, [&](const Variable& variable) {
        return !request.isEntry || variable.moment != Variable::Moment::Exit;
    });
    std::vector<Invariant> found;
    for (const Predicate& predicate :
         proposeAll({table, *request.rows, variables, request.confidence})) {
        found.push_back({predicate});
    }
    for (const VariableId id : variables) {
        if (isBooleanResult(table.variables[id])) {
            addImplications(table, request, id, found);
        }
    }
    std::erase_if(found, [&](const Invariant& invariant) {
        return std::ranges::any_of(request.parents, [&](const Parent& parent) {
            return holdsAt(parent, invariant, table);
        });
    });
    for (Invariant& invariant : found) {
        invariant.samples = static_cast<int>(std::ranges::count_if(
            *request.rows, [&](RowId row) { return invariant.check(table, row) == Truth::Holds; }));
    }
    rank(found, table, request.isEntry);
    return found;
}

} // namespace invar::infer
