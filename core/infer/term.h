#pragma once

#include "core/infer/formula/expression.h"
#include "core/infer/histogram.h"
#include "core/infer/row_set.h"

namespace invar::infer {

/// What a term did in a slice. For a sequence, it is about the elements of its distinct values.
struct Summary {
    static constexpr qsizetype mostListed = 3;

    /// Ascending. Texts are sorted only if they are few enough to be listed.
    Histogram values;
    /// The sum of the counts.
    qint64 total = 0;
    /// The same, with the repeats of a row if the table counts them.
    qint64 samples = 0;
    /// The cells of a sequence's distinct values.
    std::vector<Cell> sequences;

    qsizetype variety() const { return std::ssize(values); }
    /// These two need a value, and a sequence that is always empty has none.
    Cell lowest() const { return values.front().first; }
    Cell highest() const { return values.back().first; }
    /// The share of the values that are this one.
    double shareOf(Cell cell) const;
};

/// A variable, or a value derived from variables, with its cells in the rows of one slice.
struct Term {
    Expression expression;
    /// The variable itself, or the text or sequence that it is derived from.
    const Variable* source = nullptr;
    /// Zero where it has no value.
    std::vector<Cell> cells;
    RowSet present;
    int rows = 0;
    bool isConstant = true;
    /// It depends on a value on exit.
    bool isOutput = false;
    /// For an element, its sequence and its index.
    const Term* sequence = nullptr;
    const Term* index = nullptr;

    /// The first term that has the same cells, unless that is this one.
    const Term* leader = nullptr;
    /// It is its leader by another path, through two references to one object.
    bool isAlias = false;
    /// The rest is known for leaders only.
    Summary summary;
    /// It is a size, or always an index of some sequence.
    bool isPosition = false;

    CellType type() const { return expression.type(); }
    bool isSequence() const { return expression.isSequence(); }
    bool isVariable() const { return expression.op() == Op::Variable; }
    bool isElement() const { return sequence != nullptr; }
    bool isSize() const;
    /// An argument or the result, or its size.
    bool isSlot() const;
    /// A static that has one value, or is an object that no call replaces.
    bool isClassConstant() const;
    bool isResult() const { return isSlot() && source->origin == Variable::Origin::Result; }

    void put(std::size_t row, Cell cell) {
        cells[row] = cell;
        present.insert(row);
        ++rows;
    }
    bool hasCellsOf(const Term& other) const;
};

/// Visits the cells of the rows in which all the terms have a value, while the visitor returns
/// true. Returns whether it always did.
template <typename Visit, typename... Others>
bool allRows(Visit visit, const Term& first, const Others&... others) {
    const auto visitRow = [&](std::size_t row) {
        return visit(first.cells[row], others.cells[row]...);
    };
    return first.present.allOfCommon(visitRow, others.present...);
}

/// Like allRows, and of two sequences it visits the elements side by side. They must be of one
/// length.
template <typename Visit>
bool allPoints(Visit visit, const Term& first, const Term& second, const trace::ValuePool& pool) {
    if (!first.isSequence()) {
        return allRows(visit, first, second);
    }
    std::optional<std::pair<Cell, Cell>> previous;
    const auto visitElements = [&](Cell left, Cell right) {
        return std::exchange(previous, std::pair(left, right)) == std::pair(left, right)
               || std::ranges::equal(pool.sequence(left).elements, pool.sequence(right).elements,
                                     visit);
    };
    return allRows(visitElements, first, second);
}

/// In the order of `precedes`.
Histogram sorted(Histogram values, CellType type, const trace::ValuePool& pool);
Summary summarise(const Term& term, const SampleTable& table, const Rows& rows);

} // namespace invar::infer
