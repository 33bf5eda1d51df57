#include "core/trace/row_appender.h"

#include "core/run/digest.h"

#include <map>

namespace invar::trace {
namespace {

bool staysTheSame(const SampleTable& table, VariableId onExit,
                  const std::function<bool(RowId)>& hasExit) {
    const VariableId onEntry = table.variables[onExit].original;
    for (RowId row = 0; row < table.rowCount; ++row) {
        const bool isSame = table.has(onExit, row) == table.has(onEntry, row)
                            && table.cell(onExit, row) == table.cell(onEntry, row);
        // A class that is loaded during the call has no statics on entry.
        const bool isLoaded =
            table.variables[onExit].origin != Variable::Origin::Static || table.has(onEntry, row);
        if (!isSame && isLoaded && hasExit(row)) {
            return false;
        }
    }
    return true;
}

} // namespace

VariableId RowAppender::addVariable(Variable variable) {
    table.variables.push_back(std::move(variable));
    table.columns.emplace_back();
    return static_cast<VariableId>(table.variables.size()) - 1;
}

RowId RowAppender::commit(quint64 group) {
    quint64 hash = run::mixHash(0, group);
    for (const auto& [variable, cell] : m_pending) {
        hash += run::mixHash(static_cast<quint64>(variable) + 1, static_cast<quint64>(cell));
    }
    const RowId row = m_rows.try_emplace(hash, table.rowCount).first->second;
    if (row == table.rowCount) {
        ++table.rowCount;
        for (const auto& [variable, cell] : m_pending) {
            Column& column = table.columns[variable];
            column.cells.resize(row);
            column.present.resize(row);
            column.cells.push_back(cell);
            column.present.push_back(1);
        }
    }
    m_pending.clear();
    return row;
}

void RowAppender::padColumns() {
    for (Column& column : table.columns) {
        column.cells.resize(table.rowCount);
        column.present.resize(table.rowCount);
    }
}

std::vector<bool> RowAppender::complete(const std::function<bool(RowId)>& hasExit) {
    padColumns();
    std::vector<Variable>& variables = table.variables;
    const auto keyOf = [](const Variable& variable) {
        return std::tuple(variable.name, variable.origin, variable.aspect, variable.type);
    };
    std::map<decltype(keyOf({})), VariableId> originals;
    for (VariableId id = 0; id < std::ssize(variables); ++id) {
        if (variables[id].moment == Variable::Moment::Entry) {
            originals[keyOf(variables[id])] = id;
        }
    }
    std::vector<bool> isKept(variables.size(), true);
    for (VariableId id = 0; id < std::ssize(variables); ++id) {
        Variable& variable = variables[id];
        const auto original = originals.find(keyOf(variable));
        if (variable.moment != Variable::Moment::Exit) {
            continue;
        }
        if (original == originals.end()) {
            // The statics of the result's class are recorded on exit only.
            const bool isStatic = variable.origin == Variable::Origin::Static;
            variable.moment = isStatic ? Variable::Moment::Throughout : variable.moment;
            continue;
        }
        variable.original = original->second;
        variables[variable.original].isWatched = true;
        if (staysTheSame(table, id, hasExit)) {
            variables[variable.original].moment = Variable::Moment::Throughout;
            isKept[id] = variable.origin == Variable::Origin::Receiver && variable.depth == 1
                         && variable.aspect == Variable::Aspect::Value && !variable.isFinal;
        }
    }
    return isKept;
}

SampleTable RowAppender::take(const std::vector<bool>& isKept) {
    std::vector<VariableId> newIds(isKept.size(), noVariable);
    std::vector<Variable> variables;
    std::vector<Column> columns;
    std::vector<std::pair<VariableId, VariableId>> standIns;
    for (std::size_t id = 0; id < isKept.size(); ++id) {
        if (isKept[id]) {
            newIds[id] = static_cast<VariableId>(variables.size());
            variables.push_back(std::move(table.variables[id]));
            columns.push_back(std::move(table.columns[id]));
        } else if (table.variables[id].original != noVariable) {
            standIns.emplace_back(id, table.variables[id].original);
        }
    }
    for (const auto& [dropped, original] : standIns) {
        newIds[dropped] = newIds[original];
    }
    for (Variable& variable : variables) {
        for (VariableId* link : {&variable.original, &variable.owner, &variable.size}) {
            *link = *link == noVariable ? noVariable : newIds[*link];
        }
    }
    table.variables = std::move(variables);
    table.columns = std::move(columns);
    m_rows = ByHash<RowId>();
    return std::move(table);
}

} // namespace invar::trace
