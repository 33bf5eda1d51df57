#include "core/infer/formula/evaluation.h"

#include "core/infer/formula/scalar.h"
#include "core/infer/formula/sequences.h"
#include "core/infer/formula/text_shape.h"

#include <algorithm>

namespace invar::infer {
namespace {

/// Evaluates expressions in a row that has all their variables.
class Evaluator {
public:
    Evaluator(const SampleTable& table, RowId row) : m_table(table), m_row(row) {}

    bool holds(const Expression& formula) const {
        const auto holdsPart = [this](const Expression& part) { return holds(part); };
        switch (formula.op()) {
        case Op::Variable:
            return cellOf(formula) != 0;
        case Op::Not:
            return !holds(formula[0]);
        case Op::And:
            return std::ranges::all_of(formula.operands(), holdsPart);
        case Op::Implies:
            return !holds(formula[0]) || holds(formula[1]);
        case Op::Iff:
            return holds(formula[0]) == holds(formula[1]);
        case Op::Frame:
            return modifiesOnly(formula.operands());
        case Op::OneOf:
            return formula[1].op() == Op::List ? isOneOfLists(formula) : holdsForEach(formula);
        case Op::StartsWith:
            return formula[1].isSequence() ? holdsOfSequences(formula) : holdsForEach(formula);
        case Op::Compare:
        case Op::PowerOfTwo:
        case Op::EndsWith:
        case Op::Contains:
        case Op::Shape:
            return holdsForEach(formula);
        default:
            return holdsOfSequences(formula);
        }
    }

private:
    /// The length of a sequence that is undefined.
    static constexpr qsizetype noLength = -1;

    Cell cellOf(const Expression& variable) const { return m_table.cell(variable.id(), m_row); }

    const trace::Sequence& sequenceOf(const Expression& variable) const {
        return m_table.pool->sequence(cellOf(variable));
    }

    /// Empty unless it is from 0 to the limit.
    std::optional<qsizetype> indexOf(const Expression& index, qsizetype limit) const {
        const Scalar value = valueOf(index);
        const auto* number = std::get_if<Wide>(&value);
        if (number == nullptr || *number < 0 || *number > limit) {
            return std::nullopt;
        }
        return static_cast<qsizetype>(*number);
    }

    qsizetype lengthOf(const Expression& sequence) const {
        switch (sequence.op()) {
        case Op::Variable:
            return sequenceOf(sequence).size();
        case Op::List:
            return std::ssize(sequence.operands());
        case Op::Before:
            return indexOf(sequence[1], lengthOf(sequence[0])).value_or(noLength);
        case Op::From: {
            const qsizetype whole = lengthOf(sequence[0]);
            const std::optional<qsizetype> start = indexOf(sequence[1], whole);
            return start ? whole - *start : noLength;
        }
        default:
            return commonLength(sequence);
        }
    }

    /// Of the operands that are sequences, or 1 if none is.
    qsizetype commonLength(const Expression& expression) const {
        std::optional<qsizetype> common;
        for (const Expression& operand : expression.operands()) {
            if (operand.isSequence()) {
                const qsizetype length = lengthOf(operand);
                common = length == common.value_or(length) ? length : noLength;
            }
        }
        return common.value_or(1);
    }

    /// For a sequence, its element at a position within its length.
    Scalar valueOf(const Expression& term, qsizetype at = 0) const {
        switch (term.op()) {
        case Op::Variable:
            return scalarOf(term.type(),
                            term.isSequence() ? sequenceOf(term).elements[at] : cellOf(term),
                            *m_table.pool);
        case Op::Constant:
            return scalarOf(term);
        case Op::List:
            return valueOf(term[at]);
        case Op::Element: {
            const std::optional<qsizetype> index = indexOf(term[1], lengthOf(term[0]) - 1);
            return index ? valueOf(term[0], *index) : Scalar();
        }
        case Op::Before:
            return valueOf(term[0], at);
        case Op::From:
            return valueOf(term[0], lengthOf(term[0]) - lengthOf(term) + at);
        case Op::Sum:
            return fold(Op::Add, term[0], scalarOf(zeroOf(term.type())));
        case Op::Least:
        case Op::Greatest:
            return fold(term.op() == Op::Least ? Op::Minimum : Op::Maximum, term[0],
                        lengthOf(term[0]) > 0 ? valueOf(term[0]) : Scalar());
        default:
            return computed(term, at);
        }
    }

    Scalar computed(const Expression& term, qsizetype at) const {
        if (term.op() == Op::Reverse && term.isSequence()) {
            return valueOf(term[0], lengthOf(term[0]) - 1 - at);
        }
        return term.operands().size() == 1
                   ? calculate(term.op(), valueOf(term[0], at))
                   : calculate(term.op(), valueOf(term[0], at), valueOf(term[1], at));
    }

    Scalar fold(Op op, const Expression& sequence, Scalar result) const {
        const qsizetype length = lengthOf(sequence);
        for (qsizetype at = 0; at < length; ++at) {
            result = calculate(op, result, valueOf(sequence, at));
        }
        return result;
    }

    bool holdsForEach(const Expression& formula) const {
        if (formula.isComparison(Ordering::Equal) && formula[0].op() == Op::Variable
            && formula[1].op() == Op::Variable && formula[0].isSequence() == formula[1].isSequence()
            && cellOf(formula[0]) == cellOf(formula[1])) {
            return true;
        }
        const qsizetype length = commonLength(formula);
        for (qsizetype at = 0; at < length; ++at) {
            if (!holdsAt(formula, at)) {
                return false;
            }
        }
        return length != noLength;
    }

    bool holdsAt(const Expression& formula, qsizetype at) const {
        const Scalar subject = valueOf(formula[0], at);
        if (formula.op() == Op::Compare) {
            return areRelated(subject, formula.ordering(), valueOf(formula[1], at));
        }
        if (formula.op() == Op::OneOf) {
            return std::any_of(formula.operands().begin() + 1, formula.operands().end(),
                               [&](const Expression& option) {
                                   return areRelated(subject, Ordering::Equal, valueOf(option));
                               });
        }
        if (const auto* number = std::get_if<Wide>(&subject)) {
            return *number > 0 && (*number & (*number - 1)) == 0;
        }
        const auto* text = std::get_if<QString>(&subject);
        return text != nullptr && holdsOfText(formula, *text, at);
    }

    bool holdsOfText(const Expression& formula, const QString& text, qsizetype at) const {
        if (formula.op() == Op::Shape) {
            return hasShape(text, static_cast<TextShape>(formula.cell()));
        }
        const Scalar other = valueOf(formula[1], at);
        const auto* part = std::get_if<QString>(&other);
        if (part == nullptr) {
            return false;
        }
        if (formula.op() == Op::Contains) {
            return text.contains(*part);
        }
        return formula.op() == Op::StartsWith ? text.startsWith(*part) : text.endsWith(*part);
    }

    bool isOneOfLists(const Expression& formula) const {
        return std::any_of(formula.operands().begin() + 1, formula.operands().end(),
                           [&](const Expression& list) {
                               return holdsForEach(related(formula[0], Ordering::Equal, list));
                           });
    }

    /// The sequences are variables.
    bool holdsOfSequences(const Expression& formula) const {
        if (formula.op() == Op::Member) {
            return std::ranges::count(sequenceOf(formula[1]).elements, cellOf(formula[0])) > 0;
        }
        const trace::Sequence& first = sequenceOf(formula[0]);
        if (formula.op() == Op::Distinct) {
            return first.counts.size() == first.elements.size();
        }
        if (formula.op() == Op::Sorted) {
            return allows(formula.ordering(), neighbourOutcomes(first, formula[0].type(), pool()));
        }
        const trace::Sequence& second = sequenceOf(formula[1]);
        switch (formula.op()) {
        case Op::Lexical:
            return allows(formula.ordering(),
                          lexicalOutcome(first, second, formula[0].type(), pool()));
        case Op::Subset:
            return isSubset(first, second, formula[0].type());
        case Op::Permutation:
            return std::ranges::equal(first.counts, second.counts);
        case Op::StartsWith:
            return startsWith(first, second);
        default: {
            const std::optional<qsizetype> index = indexOf(formula[2], first.size() - 1);
            return index && areEqualExcept(first, second, *index);
        }
        }
    }

    bool modifiesOnly(const std::vector<Expression>& allowed) const {
        for (VariableId id = 0; id < std::ssize(m_table.variables); ++id) {
            if (hasChanged(id) && !isReachedFrom(allowed, id)) {
                return false;
            }
        }
        return true;
    }

    bool hasChanged(VariableId id) const {
        const Variable& variable = m_table.variables[id];
        if (variable.moment != Variable::Moment::Exit || variable.isOutcome()) {
            return false;
        }
        if (variable.original == trace::noVariable) {
            return m_table.has(id, m_row);
        }
        return m_table.has(id, m_row) != m_table.has(variable.original, m_row)
               || m_table.cell(id, m_row) != m_table.cell(variable.original, m_row);
    }

    bool isReachedFrom(const std::vector<Expression>& roots, VariableId id) const {
        for (; id != trace::noVariable; id = m_table.variables[id].owner) {
            const auto isIt = [&](const Expression& root) {
                return root.id() == id
                       || (root.isSequence() && m_table.variables[root.id()].size == id);
            };
            if (std::ranges::any_of(roots, isIt)) {
                return true;
            }
        }
        return false;
    }

    const trace::ValuePool& pool() const { return *m_table.pool; }

    const SampleTable& m_table;
    RowId m_row;
};

} // namespace

Truth check(const Expression& formula, const SampleTable& table, RowId row) {
    for (const VariableId id : formula.variables()) {
        if (!table.has(id, row)) {
            return Truth::DoesNotApply;
        }
    }
    const Evaluator evaluator(table, row);
    if (formula.op() == Op::Implies && !evaluator.holds(formula[0])) {
        return Truth::DoesNotApply;
    }
    return evaluator.holds(formula) ? Truth::Holds : Truth::Fails;
}

bool isEver(Truth truth, const Expression& formula, const SampleTable& table, const Rows& rows) {
    return std::ranges::any_of(rows,
                               [&](RowId row) { return check(formula, table, row) == truth; });
}

bool isAlways(Truth truth, const Expression& formula, const SampleTable& table, const Rows& rows) {
    return std::ranges::all_of(rows,
                               [&](RowId row) { return check(formula, table, row) == truth; });
}

} // namespace invar::infer
