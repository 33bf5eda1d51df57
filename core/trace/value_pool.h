#pragma once

#include "core/trace/dialect.h"

#include <QHash>
#include <QString>

#include <cstdint>
#include <memory_resource>
#include <span>
#include <tsl/robin_map.h>
#include <vector>

namespace invar::trace {

/// One value of one variable: a number, the bits of a double, or an id in a ValuePool.
using Cell = qint64;

enum class CellType : std::uint8_t {
    Boolean,
    Integer,
    Character,
    Real,
    /// The text of a number of any size and precision: `-12.50`, `1E+30`.
    Decimal,
    Text,
    /// An enum constant or the like.
    Symbol,
    TypeName,
    /// Zero for null. Within a row, equal for the same object.
    Reference,
    /// Zero for null. Equal for objects of equal content.
    Content
};

/// A flat table. Once it has outgrown the cache, a lookup costs one miss, where QHash costs three.
template <typename Value>
using ByHash = tsl::robin_map<quint64, Value>;

/// Its cells are ids of texts.
inline bool isPooledText(CellType type) {
    return type >= CellType::Decimal && type <= CellType::TypeName;
}

/// The content of an array or collection, with what would else be computed at every point.
struct Sequence {
    std::span<const Cell> elements;
    /// The distinct elements with their counts, ascending. A NaN is last, and texts go by their id.
    std::span<const std::pair<Cell, int>> counts;
    /// The index of the first cell that is zero, or the size.
    qsizetype firstZero = 0;
    /// The index from which all cells are zero.
    qsizetype zerosFrom = 0;

    qsizetype size() const { return std::ssize(elements); }
};

/// Maps the bits of a double to an integer of the same order. -0.0 comes before 0.0.
inline Cell rankOfReal(Cell bits) {
    return bits < 0 ? bits ^ std::numeric_limits<Cell>::max() : bits;
}

/// Holds each text and each sequence once, so that equal values have equal cells.
class ValuePool {
public:
    Dialect dialect;

    Cell internText(const QString& text);
    const QString& text(Cell cell) const { return m_texts[static_cast<std::size_t>(cell)]; }

    Cell internSequence(const std::vector<Cell>& elements, CellType type);
    /// Valid until the next one is interned.
    const Sequence& sequence(Cell cell) const {
        return m_sequences[static_cast<std::size_t>(cell)];
    }

    qsizetype textCount() const { return std::ssize(m_texts); }
    qsizetype sequenceCount() const { return std::ssize(m_sequences); }

    /// One value, or one element, of the type.
    QString show(CellType type, Cell cell) const;

private:
    std::vector<QString> m_texts;
    std::vector<Sequence> m_sequences;
    /// Inference reads sequences in about the order in which they came, so they lie in that order.
    std::pmr::monotonic_buffer_resource m_elements;
    std::pmr::monotonic_buffer_resource m_counts;
    /// By hash, or by the next free number after it.
    ByHash<Cell> m_textIds;
    ByHash<Cell> m_sequenceIds;
};

} // namespace invar::trace
