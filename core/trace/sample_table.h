#pragma once

#include "core/trace/value_pool.h"

#include <memory>

namespace invar::trace {

using VariableId = int;
using RowId = int;
using Rows = std::vector<RowId>;

inline constexpr VariableId noVariable = -1;
/// The cell of a reference that is not null, and whose identity is not known.
inline constexpr Cell someObject = -1;

/// Which quantities of a point the program relates to each other, if a front end has found out.
/// Equal numbers are comparable, and a negative one is comparable to all.
struct Comparability {
    int value = -1;
    /// Of the indices of a sequence.
    int index = -1;

    bool operator==(const Comparability&) const = default;
};

struct Variable {
    enum class Origin : std::uint8_t { Result, Exception, Parameter, Receiver, Static, Global };
    enum class Moment : std::uint8_t {
        Entry,
        Exit,
        /// Read on entry, and never different on exit.
        Throughout
    };
    enum class Aspect : std::uint8_t {
        Value,
        Size,
        Type,
        Elements,
        /// A property that holds or not: an Optional has a value, a list's links lead back.
        Claim,
        /// Whether the call ended with an exception.
        Throwing
    };

    /// As it is written on entry: `this.count`, `size(lines)`, `lines[]`.
    QString name;
    /// The last field on its path, or the name of the slot.
    QString field;
    QString declaredType;
    CellType type = CellType::Integer;
    Origin origin = Origin::Parameter;
    Moment moment = Moment::Entry;
    Aspect aspect = Aspect::Value;
    /// The number of fields on its path.
    int depth = 0;
    /// For a variable on exit, the same variable on entry.
    VariableId original = noVariable;
    /// The reference through which it was read.
    VariableId owner = noVariable;
    /// For a sequence, the variable with its size.
    VariableId size = noVariable;
    Comparability comparability;
    bool canBeNull = true;
    bool isOrdered = false;
    bool isFinal = false;
    /// Some of its texts or sequences lack a part, so their length and positions mean nothing.
    bool isPartial = false;
    /// It was recorded on entry and on exit.
    bool isWatched = false;

    /// The slot and the fields that lead to it, or to what it is the size, the type or the elements
    /// of. Empty for any other view.
    QStringList steps() const;
    /// Its cells are ids of sequences, whose elements have the variable's type.
    bool isSequence() const { return aspect == Aspect::Elements; }
    bool isOutcome() const { return origin == Origin::Result || origin == Origin::Exception; }
};

inline Variable throwingVariable() {
    return {.name = "throws",
            .type = CellType::Boolean,
            .origin = Variable::Origin::Exception,
            .moment = Variable::Moment::Exit,
            .aspect = Variable::Aspect::Throwing};
}

/// A variable has no value in a row where, say, its owner is null or it is unstable. Its cell is
/// then zero.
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
    /// How many samples each row stands for. Empty if repeats are not to count.
    std::vector<int> repeats;
    std::shared_ptr<ValuePool> pool = std::make_shared<ValuePool>();

    bool has(VariableId variable, RowId row) const { return columns[variable].present[row] != 0; }
    Cell cell(VariableId variable, RowId row) const { return columns[variable].cells[row]; }

    QString showCell(VariableId variable, RowId row) const;
};

} // namespace invar::trace
