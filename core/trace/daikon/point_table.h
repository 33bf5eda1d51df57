#pragma once

#include "core/trace/daikon/declaration.h"
#include "core/trace/daikon/values.h"
#include "core/trace/row_appender.h"

#include <map>

namespace invar::trace::daikon {

/// The texts of one sample's values, in the order of the declaration.
class RawSample {
public:
    void clear();
    void add(std::string_view value, qint64 line);
    qint64 lineOf(std::size_t index) const { return m_lines[index]; }
    std::string_view operator[](std::size_t index) const;

private:
    std::string m_text;
    std::vector<std::size_t> m_ends;
    std::vector<qint64> m_lines;
};

/// Which value of a sample goes to which variables of a table.
struct Binding {
    std::size_t value = 0;
    VariableId variable = noVariable;
    /// For an array.
    VariableId size = noVariable;
};

using Bindings = std::vector<Binding>;

/// The table of one procedure, with its entry and all its exits, or of one other program point.
class PointTable {
public:
    /// A variable of the same name and moment is shared, as all exits share theirs.
    Binding bind(std::size_t value, const DeclaredVariable& declared, Variable::Moment moment);

    /// Returns the index of a value that cannot be read, if there is one.
    std::optional<std::size_t> put(const RawSample& sample, const Bindings& bindings);
    RowId commit(quint64 group);

    RowAppender& rows() { return m_rows; }

private:
    void putValue(std::string_view text, const Binding& binding);
    const std::optional<ParsedArray>& parsed(std::string_view text, const Variable& variable);
    Cell identityOf(Cell address);

    RowAppender m_rows;
    std::map<std::tuple<std::string, Variable::Moment, CellType, bool>, Binding> m_bindings;
    /// Texts and arrays repeat so often that parsing each once is most of the reader's speed.
    std::unordered_map<quint64, std::optional<ParsedArray>> m_parsed;
    /// Addresses are numbered anew in each row, so that equal samples of other objects share one.
    std::vector<Cell> m_addresses;
};

} // namespace invar::trace::daikon
