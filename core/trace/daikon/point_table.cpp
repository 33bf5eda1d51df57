#include "core/trace/daikon/point_table.h"

#include "core/run/digest.h"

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

void RawSample::clear() {
    m_text.clear();
    m_ends.clear();
    m_lines.clear();
}

void RawSample::add(std::string_view value, qint64 line) {
    m_text += value;
    m_lines.push_back(line);
    m_ends.push_back(m_text.size());
}

std::string_view RawSample::operator[](std::size_t index) const {
    const std::size_t start = index == 0 ? 0 : m_ends[index - 1];
    return std::string_view(m_text).substr(start, m_ends[index] - start);
}

Binding PointTable::bind(std::size_t value, const DeclaredVariable& declared,
                         Variable::Moment moment) {
    const auto [known, isNew] =
        m_bindings.try_emplace({declared.name, moment, declared.type, declared.isArray});
    if (isNew) {
        Variable variable = toVariable(declared);
        variable.moment = moment;
        known->second.variable = m_rows.addVariable(variable);
        if (const std::optional<Variable> size = sizeOf(declared, variable)) {
            known->second.size = m_rows.addVariable(*size);
        }
    }
    return {value, known->second.variable, known->second.size};
}

std::optional<std::size_t> PointTable::put(const RawSample& sample, const Bindings& bindings) {
    for (const Binding& binding : bindings) {
        try {
            putValue(sample[binding.value], binding);
        } catch (const BadValue&) {
            return binding.value;
        }
    }
    return std::nullopt;
}

RowId PointTable::commit(quint64 group) {
    m_addresses.clear();
    return m_rows.commit(group);
}

void PointTable::putValue(std::string_view text, const Binding& binding) {
    const Variable& variable = m_rows.table.variables[binding.variable];
    if (variable.isSequence() || variable.type == CellType::Text
        || variable.type == CellType::TypeName) {
        if (const std::optional<ParsedArray>& value = parsed(text, variable)) {
            m_rows.put(binding.variable, value->sequence);
            if (binding.size != noVariable) {
                m_rows.put(binding.size, value->size);
            }
        }
    } else if (const std::optional<Cell> cell = parseScalar(text, variable.type, m_rows.table)) {
        m_rows.put(binding.variable,
                   variable.type == CellType::Reference ? identityOf(*cell) : *cell);
    }
}

/// A text is kept as an array is, with its cell in the place of the sequence.
const std::optional<ParsedArray>& PointTable::parsed(std::string_view text,
                                                     const Variable& variable) {
    const quint64 kind = 2 * static_cast<quint64>(variable.type) + (variable.isSequence() ? 1 : 0);
    const quint64 key = run::mixHash(kind, std::hash<std::string_view>()(text));
    if (const auto known = m_parsed.find(key); known != m_parsed.end()) {
        return known->second;
    }
    std::optional<ParsedArray> value;
    if (variable.isSequence()) {
        value = parseArray(text, variable.type, m_rows.table);
    } else if (const std::optional<Cell> cell = parseScalar(text, variable.type, m_rows.table)) {
        value = {*cell};
    }
    return m_parsed[key] = value;
}

Cell PointTable::identityOf(Cell address) {
    if (address == 0) {
        return 0;
    }
    const auto index = std::ranges::find(m_addresses, address) - m_addresses.begin();
    if (index == std::ssize(m_addresses)) {
        m_addresses.push_back(address);
    }
    return index + 1;
}

} // namespace invar::trace::daikon
