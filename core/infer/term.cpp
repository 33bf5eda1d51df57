#include "core/infer/term.h"

#include <algorithm>

namespace invar::infer {
namespace {

void mergeEqualCells(Histogram& counts) {
    std::ranges::sort(counts, {}, &Histogram::value_type::first);
    Histogram merged;
    for (const auto& [cell, count] : counts) {
        if (merged.empty() || merged.back().first != cell) {
            merged.emplace_back(cell, 0);
        }
        merged.back().second += count;
    }
    counts = std::move(merged);
}

/// Neighbouring rows often agree, so there is far less to sort than there are rows.
Histogram countCells(const Term& term) {
    Histogram runs;
    const auto count = [&](Cell cell) {
        if (runs.empty() || runs.back().first != cell) {
            runs.emplace_back(cell, 0);
        }
        ++runs.back().second;
        return true;
    };
    allRows(count, term);
    mergeEqualCells(runs);
    return runs;
}

void countElements(Summary& summary, const trace::ValuePool& pool) {
    std::unordered_map<Cell, qint64> counts;
    for (const auto& [sequence, rows] : summary.values) {
        summary.sequences.push_back(sequence);
        for (const auto& [cell, count] : pool.sequence(sequence).counts) {
            counts[cell] += count;
        }
    }
    summary.values.assign(counts.begin(), counts.end());
}

qint64 countRepeats(const Term& term, const SampleTable& table, const Rows& rows) {
    qint64 samples = 0;
    term.present.allOfCommon([&](std::size_t row) {
        const bool isEmpty = term.isSequence() && table.pool->sequence(term.cells[row]).size() == 0;
        samples += isEmpty ? 0 : table.repeats[rows[row]];
        return true;
    });
    return samples;
}

} // namespace

double Summary::shareOf(Cell cell) const {
    const auto found = std::ranges::find(values, cell, &Histogram::value_type::first);
    return found == values.end() ? 0
                                 : static_cast<double>(found->second) / static_cast<double>(total);
}

bool Term::isSize() const {
    return source->aspect == Variable::Aspect::Size || expression.op() == Op::Length;
}

bool Term::isSlot() const {
    return source->depth == 0 && !isElement()
           && (source->origin == Variable::Origin::Result
               || source->origin == Variable::Origin::Parameter);
}

bool Term::isClassConstant() const {
    return source->origin == Variable::Origin::Static
           && source->moment == Variable::Moment::Throughout && !isElement()
           && (isConstant || type() == CellType::Reference);
}

bool Term::hasCellsOf(const Term& other) const {
    return rows == other.rows && cells == other.cells && present == other.present;
}

Summary summarise(const Term& term, const SampleTable& table, const Rows& rows) {
    Summary summary{.values = countCells(term)};
    if (term.isSequence()) {
        countElements(summary, *table.pool);
    }
    std::ranges::sort(summary.values, [&](const auto& left, const auto& right) {
        return precedes(term.type(), left.first, right.first, *table.pool);
    });
    for (const auto& [cell, count] : summary.values) {
        summary.total += count;
    }
    summary.samples =
        std::max(summary.total, table.repeats.empty() ? 0 : countRepeats(term, table, rows));
    return summary;
}

} // namespace invar::infer
