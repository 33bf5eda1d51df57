#include "core/trace/paths.h"

#include "core/trace/cells.h"

#include <algorithm>

namespace invar::trace {
namespace {

bool isView(CellType type) {
    return type != CellType::Reference && type != CellType::Content;
}

/// Tells apart the variables of a path that holds, say, a number in one call and text in another.
QString viewedAs(CellType type, const QString& name) {
    static const std::map<CellType, QString> views{
        {CellType::Boolean, "boolean"}, {CellType::Integer, "integer"},
        {CellType::Character, "char"},  {CellType::Real, "real"},
        {CellType::Decimal, "decimal"}, {CellType::Text, "text"},
        {CellType::Symbol, "symbol"}};
    return views.at(type) + '(' + name + ')';
}

QString nameOf(const Path& path, Variable::Aspect aspect) {
    const QString& name = path.prototype.name;
    switch (aspect) {
    case Variable::Aspect::Size:
        return "size(" + name + ')';
    case Variable::Aspect::Type:
        return "type(" + name + ')';
    case Variable::Aspect::Elements:
        return name + "[]" + path.ofElements;
    case Variable::Aspect::Claim:
        return path.kind == Path::Kind::BackLink ? name : "present(" + name + ')';
    default:
        return name;
    }
}

/// The nearest variable of that kind, on the path or above it.
VariableId nearest(const Path* path, Variable::Aspect aspect, CellType type) {
    for (; path != nullptr; path = path->parent) {
        if (const VariableId found = path->variable(aspect, type); found != noVariable) {
            return found;
        }
    }
    return noVariable;
}

class PathFinisher {
public:
    PathFinisher(const Path& path, SampleTable& table) : m_path(path), m_table(table) {}

    /// A big integer is recorded as a plain one while it fits. Returns the variable that is left
    /// empty.
    VariableId widenIntegers() {
        const VariableId small = m_path.variable(Variable::Aspect::Value, CellType::Integer);
        const VariableId large = m_path.variable(Variable::Aspect::Value, CellType::Decimal);
        if (small == noVariable || large == noVariable) {
            return noVariable;
        }
        for (RowId row = 0; row < m_table.rowCount; ++row) {
            if (m_table.has(small, row)) {
                set(large, row,
                    m_table.pool->internText(QString::number(m_table.cell(small, row))));
            }
        }
        return m_unused = small;
    }

    void describeVariables() {
        for (const auto& [kind, id] : m_path.variables) {
            Variable& variable = m_table.variables[id];
            variable.name = nameOf(m_path, variable.aspect);
            if (isView(variable.type) && viewCount(variable.aspect) > 1) {
                variable.name = viewedAs(variable.type, variable.name);
            }
            const bool standsAlone = variable.type == CellType::Reference || isAlwaysPrimitive();
            const Path* owner = standsAlone ? m_path.parent : &m_path;
            variable.owner = nearest(owner, Variable::Aspect::Value, CellType::Reference);
            if (variable.isSequence()) {
                variable.size = nearest(&m_path, Variable::Aspect::Size, CellType::Integer);
            }
        }
    }

    /// A null head is an empty chain, and an empty collection has no element of any type.
    void fillEmptySequences() {
        const VariableId size = m_path.variable(Variable::Aspect::Size, CellType::Integer);
        if (m_path.kind == Path::Kind::Chain && size != noVariable) {
            fillWhereZero(size, m_table.variables[size].owner, 0);
        }
        for (const auto& [kind, id] : m_path.variables) {
            if (const Variable& variable = m_table.variables[id]; variable.isSequence()) {
                fillWhereZero(id, variable.size, m_table.pool->internSequence({}, variable.type));
            }
        }
    }

    /// A type that never differs from the declared one, two fields that are never each other's way
    /// back, or a chain that never gets past its head.
    bool saysNothing(VariableId id) const {
        const Column& column = m_table.columns[id];
        if (m_path.kind == Path::Kind::BackLink) {
            return std::ranges::count(column.cells, 1) == 0;
        }
        const bool isOfChain =
            m_path.kind == Path::Kind::Chain
            || (m_path.parent != nullptr && m_path.parent->kind == Path::Kind::Chain);
        if (isOfChain) {
            const VariableId size = nearest(&m_path, Variable::Aspect::Size, CellType::Integer);
            return std::ranges::max(m_table.columns[size].cells) <= 1;
        }
        if (m_table.variables[id].type == CellType::Reference) {
            return isAlwaysPrimitive();
        }
        const std::optional<Cell> type = m_table.variables[id].aspect == Variable::Aspect::Type
                                             ? onlyCell(column)
                                             : std::nullopt;
        if (!type) {
            return false;
        }
        const QString& name = m_table.pool->text(*type);
        return m_path.variable(Variable::Aspect::Size, CellType::Integer) != noVariable
               || name == m_table.pool->dialect.textType || isAlwaysPrimitive()
               || name == m_path.prototype.declaredType;
    }

private:
    /// Where variables have no types, one that only ever holds an integer is as good as declared
    /// so.
    bool isAlwaysPrimitive() const {
        const VariableId reference = m_path.variable(Variable::Aspect::Value, CellType::Reference);
        if (!m_table.pool->dialect.isDynamic || reference == noVariable) {
            return false;
        }
        return std::ranges::any_of(
            std::array{CellType::Boolean, CellType::Integer, CellType::Real}, [&](CellType type) {
                const VariableId value = m_path.variable(Variable::Aspect::Value, type);
                return value != noVariable
                       && m_table.columns[value].present == m_table.columns[reference].present;
            });
    }

    static std::optional<Cell> onlyCell(const Column& column) {
        std::optional<Cell> only;
        for (std::size_t row = 0; row < column.cells.size(); ++row) {
            if (column.present[row] == 0) {
                continue;
            }
            if (only && only != column.cells[row]) {
                return std::nullopt;
            }
            only = column.cells[row];
        }
        return only;
    }

    qsizetype viewCount(Variable::Aspect aspect) const {
        return std::ranges::count_if(m_path.variables, [&](const auto& entry) {
            return entry.first.first == aspect && isView(entry.first.second)
                   && entry.second != m_unused;
        });
    }

    void fillWhereZero(VariableId id, VariableId witness, Cell cell) {
        for (RowId row = 0; witness != noVariable && row < m_table.rowCount; ++row) {
            if (m_table.has(witness, row) && m_table.cell(witness, row) == 0) {
                set(id, row, cell);
            }
        }
    }

    void set(VariableId id, RowId row, Cell cell) {
        m_table.columns[id].cells[row] = cell;
        m_table.columns[id].present[row] = 1;
    }

    const Path& m_path;
    SampleTable& m_table;
    VariableId m_unused = noVariable;
};

} // namespace

VariableId Path::variable(Variable::Aspect aspect, CellType type) const {
    const auto found = variables.find({aspect, type});
    return found == variables.end() ? noVariable : found->second;
}

SampleTable finishPaths(const std::deque<Path>& paths, RowAppender& rows) {
    rows.padColumns();
    std::vector<VariableId> dropped;
    for (const Path& path : paths) {
        PathFinisher finisher(path, rows.table);
        const VariableId unused = finisher.widenIntegers();
        finisher.describeVariables();
        finisher.fillEmptySequences();
        for (const auto& [kind, id] : path.variables) {
            if (id == unused || finisher.saysNothing(id)) {
                dropped.push_back(id);
            }
        }
    }
    std::vector<bool> isKept = rows.complete([](RowId) { return true; });
    for (const VariableId id : dropped) {
        isKept[id] = false;
    }
    return rows.take(isKept);
}

} // namespace invar::trace
