#include "core/trace/value_pool.h"

#include "core/run/digest.h"
#include "core/trace/value_text.h"

#include <algorithm>
#include <bit>

namespace invar::trace {
namespace {

std::vector<std::pair<Cell, int>> countsOf(const Sequence& sequence, CellType type) {
    // Buffers are mostly unused, so one zero stands for all those at the end.
    const qsizetype sorted = std::min(sequence.zerosFrom + 1, sequence.size());
    std::vector<Cell> cells(sequence.elements.begin(), sequence.elements.begin() + sorted);
    if (type == CellType::Real) {
        std::ranges::sort(cells, {}, rankOfReal);
    } else {
        std::ranges::sort(cells);
    }
    std::vector<std::pair<Cell, int>> counts;
    counts.reserve(cells.size());
    for (const Cell cell : cells) {
        if (counts.empty() || counts.back().first != cell) {
            counts.emplace_back(cell, cell == 0 ? sequence.size() - sorted : 0);
        }
        ++counts.back().second;
    }
    return counts;
}

template <typename Item>
std::span<const Item> stored(const std::vector<Item>& items, std::pmr::memory_resource& memory) {
    Item* copy = std::pmr::polymorphic_allocator<Item>(&memory).allocate(items.size());
    std::uninitialized_copy(items.begin(), items.end(), copy);
    return {copy, items.size()};
}

template <typename Item>
QByteArrayView bytesOf(std::span<const Item> items) {
    return {reinterpret_cast<const char*>(items.data()), qsizetype(items.size_bytes())};
}

Sequence withZerosFound(std::span<const Cell> elements) {
    Sequence sequence{elements};
    sequence.firstZero = std::ranges::find(elements, 0) - elements.begin();
    sequence.zerosFrom = sequence.size();
    while (sequence.zerosFrom > 0 && elements[sequence.zerosFrom - 1] == 0) {
        --sequence.zerosFrom;
    }
    return sequence;
}

} // namespace

Cell ValuePool::internText(const QString& text) {
    quint64 key = run::hashBytes(bytesOf(std::span(text.constData(), text.size())));
    for (auto known = m_textIds.find(key); known != m_textIds.end();
         known = m_textIds.find(++key)) {
        if (this->text(known->second) == text) {
            return known->second;
        }
    }
    m_texts.push_back(text);
    return m_textIds[key] = std::ssize(m_texts) - 1;
}

Cell ValuePool::internSequence(const std::vector<Cell>& elements, CellType type) {
    const QByteArrayView bytes = bytesOf(std::span(elements));
    // Reals have an order of their own, so they share no entry with the same bits of another type.
    quint64 key = run::mixHash(run::hashBytes(bytes), type == CellType::Real ? 1 : 0);
    for (auto known = m_sequenceIds.find(key); known != m_sequenceIds.end();
         known = m_sequenceIds.find(++key)) {
        if (std::ranges::equal(sequence(known->second).elements, elements)) {
            return known->second;
        }
    }
    Sequence& added = m_sequences.emplace_back(withZerosFound(stored(elements, m_elements)));
    added.counts = stored(countsOf(added, type), m_counts);
    return m_sequenceIds[key] = std::ssize(m_sequences) - 1;
}

QString ValuePool::show(CellType type, Cell cell) const {
    switch (type) {
    case CellType::Boolean:
        return dialect.wordFor(cell != 0);
    case CellType::Integer:
        return QString::number(cell);
    case CellType::Character:
        return showCharacter(cell);
    case CellType::Real:
        return showReal(std::bit_cast<double>(cell));
    case CellType::Decimal:
        return text(cell);
    case CellType::Text:
        return showText(text(cell));
    case CellType::Symbol:
        return showSymbol(text(cell));
    case CellType::TypeName:
        return showType(text(cell));
    case CellType::Reference:
    case CellType::Content:
        break;
    }
    if (type == CellType::Reference && cell > 0) {
        return "object #" + QString::number(cell);
    }
    return cell == 0 ? dialect.null : "not " + dialect.null;
}

} // namespace invar::trace
