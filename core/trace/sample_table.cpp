#include "core/trace/sample_table.h"

#include "core/trace/value_text.h"

#include <bit>

namespace invar::trace {
namespace {

constexpr qsizetype mostShownElements = 8;

} // namespace

Cell SampleTable::internText(const QString& text) {
    const auto known = m_textIds.constFind(text);
    if (known != m_textIds.constEnd()) {
        return *known;
    }
    m_texts.push_back(text);
    return m_textIds[text] = std::ssize(m_texts) - 1;
}

Cell SampleTable::internSequence(const std::vector<Cell>& elements) {
    const std::size_t hash = qHashBits(elements.data(), elements.size() * sizeof(Cell));
    for (auto [known, end] = m_sequenceIds.equal_range(hash); known != end; ++known) {
        if (sequence(known->second) == elements) {
            return known->second;
        }
    }
    m_sequences.push_back(elements);
    return m_sequenceIds.emplace(hash, std::ssize(m_sequences) - 1)->second;
}

QString SampleTable::show(CellType type, Cell cell) const {
    switch (type) {
    case CellType::Boolean:
        return cell != 0 ? "true" : "false";
    case CellType::Integer:
        return QString::number(cell);
    case CellType::Character:
        return showCharacter(cell);
    case CellType::Real:
        return showReal(std::bit_cast<double>(cell));
    case CellType::Text:
        return showText(text(cell));
    case CellType::Symbol:
        return showSymbol(text(cell));
    case CellType::TypeName:
        return showType(text(cell));
    case CellType::Reference:
        break;
    }
    constexpr Cell mostIdentities = 1 << 20;
    if (cell > 0 && cell < mostIdentities) {
        return "object #" + QString::number(cell);
    }
    return cell == 0 ? "null" : "not null";
}

QString SampleTable::showCell(VariableId variable, RowId row) const {
    const CellType type = variables[variable].type;
    if (!variables[variable].isSequence()) {
        return show(type, cell(variable, row));
    }
    QStringList parts;
    for (const Cell element : sequence(cell(variable, row))) {
        if (parts.size() == mostShownElements) {
            parts.append("…");
            break;
        }
        parts.append(show(type, element));
    }
    return '[' + parts.join(", ") + ']';
}

} // namespace invar::trace
