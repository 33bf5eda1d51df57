#include "core/trace/daikon/point_table.h"

#include <algorithm>

namespace invar::trace::daikon {
namespace {

/// Only the array itself has a size worth naming, and not each of its elements' fields again.
std::optional<Variable> sizeOf(const DeclaredVariable& declared, Variable variable) {
    if (!declared.isArray || !declared.name.ends_with("[..]")) {
        return std::nullopt;
    }
    variable.name = "size(" + variable.name.chopped(2) + ')';
    variable.type = CellType::Integer;
    variable.aspect = Variable::Aspect::Size;
    return variable;
}

} // namespace

Binding PointTable::bind(std::size_t value, const DeclaredVariable& declared,
                         Variable::Moment moment) {
    const auto [known, isNew] =
        m_bound.try_emplace({declared.name, moment, declared.type, declared.isArray});
    Binding& binding = known->second.binding;
    if (isNew) {
        Variable variable = toVariable(declared);
        variable.moment = moment;
        known->second.enclosing = declared.enclosing;
        known->second.isParameter = declared.isParameter;
        binding.variable = m_rows.addVariable(variable);
        binding.isArray = declared.isArray;
        binding.isReference = declared.type == CellType::Reference;
        if (const std::optional<Variable> size = sizeOf(declared, variable)) {
            binding.size = m_rows.addVariable(*size);
        }
        if (variable.type == CellType::Text && !declared.name.ends_with(".toString")) {
            variable.type = declared.isArray ? CellType::Content : CellType::Reference;
            binding.object = m_rows.addVariable(variable);
        }
    }
    binding.value = value;
    return binding;
}

void PointTable::takeComparability(const Declaration& declaration) {
    m_comparabilities.clear();
    for (const DeclaredVariable& variable : declaration.variables) {
        m_comparabilities[variable.name] = variable.comparability;
    }
}

void PointTable::put(const Sample& sample, const Bindings& bindings, SoleObjects& soleObjects) {
    for (const Binding& binding : bindings) {
        const ParsedValue& value = sample[binding.value];
        if (binding.object != noVariable && value.object) {
            m_rows.put(binding.object, *value.object);
        }
        if (value.isPresent && binding.isArray) {
            putArray(value, binding);
        } else if (value.isPresent && binding.isReference) {
            m_rows.put(binding.variable, m_identities.of(value.cell));
            soleObjects.add(binding.variable, value.cell);
        } else if (value.isPresent) {
            m_rows.put(binding.variable, value.cell);
        }
    }
}

void PointTable::putArray(const ParsedValue& value, const Binding& binding) {
    ValuePool& pool = *m_rows.table.pool;
    const Sequence& sequence = pool.sequence(value.cell);
    Cell cell = value.cell;
    if (binding.isReference) {
        m_renumbered.assign(sequence.elements.begin(), sequence.elements.end());
        for (Cell& element : std::span(m_renumbered).first(sequence.zerosFrom)) {
            element = m_identities.of(element);
        }
        cell = pool.internSequence(m_renumbered, CellType::Reference);
    } else if (sequence.size() != value.size) {
        m_rows.table.variables[binding.variable].isPartial = true;
    }
    m_rows.put(binding.variable, cell);
    if (binding.size != noVariable) {
        m_rows.put(binding.size, value.size);
    }
}

void PointTable::putThrowing(bool threw) {
    if (m_throwing == noVariable) {
        m_throwing = m_rows.addVariable(throwingVariable());
    }
    m_rows.put(m_throwing, threw ? 1 : 0);
}

RowId PointTable::commit(quint64 group) {
    m_identities.startRow();
    const RowId row = m_rows.commit(group);
    std::vector<int>& repeats = m_rows.table.repeats;
    repeats.resize(m_rows.table.rowCount);
    repeats[row] += repeats[row] < std::numeric_limits<int>::max() ? 1 : 0;
    return row;
}

const Binding* PointTable::find(const std::string& name, Variable::Moment moment) const {
    for (const Variable::Moment wanted : {moment, Variable::Moment::Throughout}) {
        const auto found = m_bound.lower_bound({name, wanted, CellType(), false});
        if (found != m_bound.end() && std::get<0>(found->first) == name
            && std::get<1>(found->first) == wanted) {
            return &found->second.binding;
        }
    }
    return nullptr;
}

void PointTable::link(const std::string& name, const Bound& bound) {
    Variable& variable = m_rows.table.variables[bound.binding.variable];
    variable.comparability = m_comparabilities[name];
    variable.size = bound.binding.size;
    // A shorter name, so that owners form no cycle.
    const bool isEnclosed = bound.enclosing.size() < name.size();
    if (const Binding* owner = isEnclosed ? find(bound.enclosing, variable.moment) : nullptr) {
        variable.owner = owner->variable;
        variable.size = variable.size == noVariable ? owner->size : variable.size;
    }
    if (bound.binding.size != noVariable) {
        Variable& size = m_rows.table.variables[bound.binding.size];
        size.owner = variable.owner;
        size.comparability.value = variable.comparability.index;
    }
    if (bound.isParameter && bound.binding.object != noVariable
        && find(name, Variable::Moment::Exit) == nullptr) {
        variable.moment = Variable::Moment::Throughout;
    }
    if (bound.binding.object != noVariable) {
        Variable& object = m_rows.table.variables[bound.binding.object];
        object.moment = variable.moment;
        object.size = variable.size;
        object.owner = std::exchange(variable.owner, bound.binding.object);
    }
}

SampleTable PointTable::finish(const std::function<bool(RowId)>& hasExit) {
    for (const auto& [key, bound] : m_bound) {
        link(std::get<0>(key), bound);
    }
    m_isKept = m_rows.complete(hasExit);
    return m_rows.take(m_isKept);
}

std::map<VariableId, qint64> PointTable::finishedIds(const SoleObjects& soleObjects) const {
    std::map<VariableId, qint64> found;
    for (const auto& [id, samples] : soleObjects.variables()) {
        if (m_isKept[id]) {
            found.emplace(std::count(m_isKept.begin(), m_isKept.begin() + id, true), samples);
        }
    }
    return found;
}

} // namespace invar::trace::daikon
