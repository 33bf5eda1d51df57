#include "core/infer/term.h"

#include <algorithm>

namespace invar::infer {
namespace {

Histogram countCells(const Term& term) {
    Tally tally;
    const auto count = [&](Cell cell) {
        tally.add(cell, 1);
        return true;
    };
    allRows(count, term);
    return tally.take();
}

void countElements(Summary& summary, const trace::ValuePool& pool) {
    Tally tally;
    for (const auto& [sequence, rows] : summary.values) {
        summary.sequences.push_back(sequence);
        for (const auto& [cell, count] : pool.sequence(sequence).counts) {
            tally.add(cell, count);
        }
    }
    summary.values = tally.take();
}

/// The cells of negative reals ascend as their values descend.
void orderReals(Histogram& values) {
    const auto isNegative = [](const auto& entry) { return entry.first < 0; };
    std::reverse(values.begin(), std::ranges::partition_point(values, isNegative));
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

Histogram sorted(Histogram values, CellType type, const trace::ValuePool& pool) {
    std::ranges::sort(values, [&](const auto& left, const auto& right) {
        return precedes(type, left.first, right.first, pool);
    });
    return values;
}

Summary summarise(const Term& term, const SampleTable& table, const Rows& rows) {
    Summary summary{.values = countCells(term)};
    if (term.isSequence()) {
        countElements(summary, *table.pool);
    }
    if (term.type() == CellType::Real) {
        orderReals(summary.values);
    } else if (term.type() == CellType::Decimal || summary.variety() <= Summary::mostListed) {
        summary.values = sorted(std::move(summary.values), term.type(), *table.pool);
    }
    for (const auto& [cell, count] : summary.values) {
        summary.total += count;
    }
    summary.samples =
        std::max(summary.total, table.repeats.empty() ? 0 : countRepeats(term, table, rows));
    return summary;
}

} // namespace invar::infer
