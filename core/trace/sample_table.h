#pragma once

#include <QHash>
#include <QString>

#include <cstdint>
#include <unordered_map>
#include <vector>

namespace invar::trace {

/// One value of one variable: a number, the bits of a double, or an id in the table's pools.
using Cell = qint64;
using VariableId = int;
using RowId = int;
using Rows = std::vector<RowId>;

inline constexpr VariableId noVariable = -1;
/// The cell of a reference that is not null, and whose identity is not known.
inline constexpr Cell someObject = -1;

enum class CellType : std::uint8_t {
    Boolean,
    Integer,
    Character,
    Real,
    Text,
    /// An enum constant or the like.
    Symbol,
    TypeName,
    /// Zero for null. Equal for the same object; in a sequence, equal for equal objects.
    Reference
};

struct Variable {
    enum class Origin : std::uint8_t { Result, Exception, Parameter, Receiver };
    enum class Moment : std::uint8_t {
        Entry,
        Exit,
        /// Read on entry, and never different on exit.
        Throughout
    };
    enum class Aspect : std::uint8_t { Value, Size, Type, Elements };

    /// As it is written on entry: `this.count`, `size(lines)`, `lines[]`.
    QString name;
    /// The last field on its path, or the name of the slot.
    QString field;
    CellType type = CellType::Integer;
    Origin origin = Origin::Parameter;
    Moment moment = Moment::Entry;
    Aspect aspect = Aspect::Value;
    /// The number of fields on its path.
    int depth = 0;
    /// For a variable on exit, the same variable on entry.
    VariableId original = noVariable;
    bool canBeNull = true;
    bool isOrdered = false;
    bool isFinal = false;

    /// Its cells are ids of sequences, whose elements have the variable's type.
    bool isSequence() const { return aspect == Aspect::Elements; }
};

/// A variable has no value in a row where, say, its owner is null or it is unstable.
struct Column {
    std::vector<Cell> cells;
    std::vector<std::uint8_t> present;

    bool operator==(const Column&) const = default;
};

/// Distinct samples, stored by variable.
class SampleTable {
public:
    std::vector<Variable> variables;
    std::vector<Column> columns;
    int rowCount = 0;

    bool has(VariableId variable, RowId row) const { return columns[variable].present[row] != 0; }
    Cell cell(VariableId variable, RowId row) const { return columns[variable].cells[row]; }

    Cell internText(const QString& text);
    const QString& text(Cell cell) const { return m_texts[static_cast<std::size_t>(cell)]; }
    Cell internSequence(const std::vector<Cell>& elements);
    const std::vector<Cell>& sequence(Cell cell) const {
        return m_sequences[static_cast<std::size_t>(cell)];
    }

    /// One value, or one element, of the type.
    QString show(CellType type, Cell cell) const;
    QString showCell(VariableId variable, RowId row) const;

private:
    std::vector<QString> m_texts;
    QHash<QString, Cell> m_textIds;
    std::vector<std::vector<Cell>> m_sequences;
    std::unordered_multimap<std::size_t, Cell> m_sequenceIds;
};

} // namespace invar::trace
