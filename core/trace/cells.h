#pragma once

#include "core/trace/value.h"
#include "core/trace/value_pool.h"

#include <optional>

/// From a recorded value to the cells of a table.
namespace invar::trace {

struct TypedCell {
    CellType type = CellType::Integer;
    Cell cell = 0;
    /// It is the beginning of a text, and a digest of the rest.
    bool isPartial = false;
};

/// For a number, a text or a symbol, also in a box.
std::optional<TypedCell> scalarOf(const Value& value, ValuePool& pool);
/// A cell of type Content.
Cell contentOf(const Value& value);
/// For an Optional, whether it holds a value.
std::optional<bool> presenceOf(const Value& value);

/// Empty for null. Where variables have types, it is empty for primitives too, and does not tell
/// the classes of a kind of collection apart.
QString comparedTypeOf(const Value& value);

} // namespace invar::trace
