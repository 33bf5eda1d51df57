#pragma once

#include "core/trace/row_appender.h"

#include <deque>
#include <map>

namespace invar::trace {

/// A slot, or a chain of fields from one, at one moment. It may also be a view of its parent, such
/// as the keys of a map.
struct Path {
    enum class Kind : std::uint8_t { Plain, Chain, BackLink };

    Variable prototype;
    Path* parent = nullptr;
    Kind kind = Kind::Plain;
    /// For a field of the parent's elements: `.amount`.
    QString ofElements;
    std::map<quint64, Path*> children;
    std::map<std::pair<Variable::Aspect, CellType>, VariableId> variables;

    /// noVariable if it has none such.
    VariableId variable(Variable::Aspect aspect, CellType type) const;
};

/// Names and links the variables of the paths, fills in what their rows imply, and drops those that
/// say nothing.
SampleTable finishPaths(const std::deque<Path>& paths, RowAppender& rows);

} // namespace invar::trace
