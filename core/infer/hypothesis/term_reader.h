#pragma once

#include "core/infer/hypothesis/names.h"

namespace invar::infer {

/// Gives the values in a hypothesis their meaning in one table. Its functions throw a Mistake.
class TermReader {
public:
    using Pair = std::pair<Expression, Expression>;
    using Fitness = std::function<bool(const Expression&)>;

    /// The source is the text that was parsed.
    TermReader(const QString& source, const SampleTable& table, bool isOnEntry)
        : m_source(source), m_table(table), m_isOnEntry(isOnEntry) {}

    /// At least one.
    Meanings meaningsOf(const Syntax& syntax) const;
    /// The first meaning that fits. The words say what was wanted: `a number`.
    Expression choose(const Syntax& syntax, const Fitness& fits, const QString& wanted) const;
    Expression indexOf(const Syntax& syntax) const;
    /// All ways in which the two can be compared, and at least one.
    std::vector<Pair> comparable(const Syntax& left, const Syntax& right) const;

    QString written(const Syntax& syntax) const {
        return m_source.mid(syntax.position, syntax.length);
    }

private:
    Meanings variablesOf(const Syntax& syntax) const;
    Meanings withIndex(Meanings sequences, const Syntax& indexed) const;
    Meanings literalOf(const Syntax& syntax) const;
    Meanings listOf(const Syntax& list) const;
    Meanings callOf(const Syntax& call) const;
    Meanings applied(Op op, const Syntax& syntax) const;
    /// Also knows the names of enum constants and types, which only the other side can tell.
    Meanings meaningsBeside(const Syntax& syntax, const Meanings& other) const;
    std::optional<Expression> valueShownAs(const QString& text, const Expression& variable) const;
    [[noreturn]] void failAsUnknown(const Syntax& syntax) const;

    const QString& m_source;
    const SampleTable& m_table;
    bool m_isOnEntry;
};

} // namespace invar::infer
