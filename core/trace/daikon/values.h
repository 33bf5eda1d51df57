#pragma once

#include "core/trace/daikon/declaration.h"

#include <exception>

namespace invar::trace::daikon {

class BadValue : public std::exception {};

/// A reference still has its address, and null is zero.
struct ParsedValue {
    Cell cell = 0;
    /// Of an array. Its sequence is shorter if it holds texts and nulls, which are no texts.
    int size = 0;
    /// False where the text says "no value".
    bool isPresent = false;
    /// Of a text that is there or null: someObject or zero. Of an array of texts: a sequence of
    /// type Content, which has the nulls too.
    std::optional<Cell> object;
};

/// The values of one record, in the order of the declaration.
using Sample = std::vector<ParsedValue>;

/// Reads Daikon's way to write a value.
class ValueParser {
public:
    explicit ValueParser(ValuePool& pool) : m_pool(pool) {}

    /// Throws BadValue.
    ParsedValue parse(std::string_view text, const DeclaredVariable& variable);

private:
    ParsedValue parseScalar(std::string_view text, CellType type);
    ParsedValue parseArray(std::string_view text, CellType type);

    ValuePool& m_pool;
    /// Texts and arrays repeat so often that not parsing them again is most of the reader's speed.
    /// The hash of a text is its key and picks its place. The size is fixed, so that a long trace
    /// does not push it out of the processor's cache.
    std::vector<std::pair<quint64, ParsedValue>> m_recent{std::size_t(1) << 13};
    /// Of the array that is being read. It keeps its capacity.
    std::vector<Cell> m_elements;
};

} // namespace invar::trace::daikon
