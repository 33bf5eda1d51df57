#pragma once

#include "core/trace/sample_table.h"

#include <exception>
#include <optional>
#include <string_view>

/// Daikon's way to write a value. Each function returns nothing where the text says "no value".
namespace invar::trace::daikon {

class BadValue : public std::exception {};

/// A text is interned in the table. A reference keeps its number, and null is zero.
std::optional<Cell> parseScalar(std::string_view text, CellType type, SampleTable& table);

struct ParsedArray {
    /// Without the nulls of an array of texts, which are no values.
    Cell sequence = 0;
    Cell size = 0;
};

std::optional<ParsedArray> parseArray(std::string_view text, CellType type, SampleTable& table);

} // namespace invar::trace::daikon
