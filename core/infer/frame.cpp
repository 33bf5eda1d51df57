#include "core/infer/frame.h"

#include <algorithm>

namespace invar::infer {
namespace {

bool couldBeModified(const Variable& variable) {
    return variable.isWatched && variable.type != CellType::Text
           && variable.type != CellType::TypeName;
}

bool isModified(VariableId id, const Slice& slice) {
    const Variable& variable = slice.table().variables[id];
    const Term* term = slice.termOf(id);
    if (variable.moment != Variable::Moment::Exit || variable.isOutcome()) {
        return false;
    }
    return variable.original == trace::noVariable ? term->rows > 0 : !slice.isUnchanged(*term);
}

/// Without what is reached through another one, and without a sequence's size.
std::vector<Expression> modifiedVariables(const Slice& slice) {
    const SampleTable& table = slice.table();
    std::vector<Expression> modified;
    for (VariableId id = 0; id < std::ssize(table.variables); ++id) {
        bool isRoot = isModified(id, slice);
        for (VariableId owner = table.variables[id].owner; isRoot && owner != trace::noVariable;
             owner = table.variables[owner].owner) {
            isRoot = !isModified(owner, slice);
        }
        if (isRoot) {
            modified.push_back(Expression::variable(id, table));
        }
    }
    for (const Expression& variable : std::vector(modified)) {
        const VariableId size = table.variables[variable.id()].size;
        std::erase_if(modified, [&](const Expression& other) { return other.id() == size; });
    }
    std::ranges::stable_sort(modified, {}, [&](const Expression& variable) {
        return table.variables[variable.id()].name;
    });
    return modified;
}

} // namespace

void foldFrame(Invariants& invariants, const Slice& slice, const Context& context) {
    constexpr int interestOfFrame = 30;
    const SampleTable& table = slice.table();
    std::erase_if(invariants, [&](const Invariant& invariant) {
        return saysUnchanged(invariant.formula, table);
    });
    if (std::ranges::none_of(table.variables, couldBeModified)) {
        return;
    }
    const Expression frame = Expression::of(Op::Frame, modifiedVariables(slice));
    if (std::ranges::count(context.facts, frame) == 0 && isNews(frame, table, context)) {
        invariants.push_back({frame, interestOfFrame});
    }
}

} // namespace invar::infer
