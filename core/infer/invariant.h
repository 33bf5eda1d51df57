#pragma once

#include "core/trace/sample_table.h"

#include <QVarLengthArray>

#include <optional>

namespace invar::infer {

using trace::Cell;
using trace::CellType;
using trace::RowId;
using trace::Rows;
using trace::SampleTable;
using trace::Variable;
using trace::VariableId;

class Family;

enum class Truth : std::uint8_t {
    Holds,
    Fails,
    /// A variable has no value in the row, or the condition is not met.
    DoesNotApply
};

/// Writes variables as they are called at one point.
class Names {
public:
    Names(const SampleTable& table, bool isAtEntry) : m_table(table), m_isAtEntry(isAtEntry) {}

    const SampleTable& table() const { return m_table; }
    QString operator()(VariableId variable) const;

private:
    const SampleTable& m_table;
    bool m_isAtEntry;
};

/// A statement about the variables of one table. Its family gives the other members their meaning.
struct Predicate {
    const Family* family = nullptr;
    QVarLengthArray<VariableId, 3> variables;
    int form = 0;
    QVarLengthArray<Cell, 3> constants;

    Truth check(const SampleTable& table, RowId row) const;
    bool failsOnAny(const SampleTable& table, const Rows& rows) const;
    bool hasSameVariables(const Predicate& other) const;
    /// False where that cannot be told.
    bool implies(const Predicate& other, const SampleTable& table) const;

    bool operator==(const Predicate&) const = default;
};

/// A boolean variable and the value that it must have.
struct Condition {
    VariableId variable = trace::noVariable;
    bool value = true;

    bool operator==(const Condition&) const = default;
};

struct Invariant {
    Predicate predicate;
    std::optional<Condition> condition;
    int samples = 0;

    Truth check(const SampleTable& table, RowId row) const;
    QString text(const Names& names) const;
    /// The higher, the more it tells a reviewer.
    int interest(const SampleTable& table) const;
};

} // namespace invar::infer
