#pragma once

#include "core/infer/term.h"

#include <deque>

namespace invar::infer {

/// Which rows and variables of a table are to be described.
struct Scope {
    enum class Kind : std::uint8_t {
        /// An object or a class.
        State,
        /// It knows no values on exit.
        Entry,
        Exit,
        /// The calls with one kind of result. Deep fields and a boolean result are left out.
        Case
    };

    const Rows* rows = nullptr;
    Kind kind = Kind::State;
    /// How sure it must be that an invariant does not hold by chance.
    double confidence = 0;
};

using Terms = std::vector<const Term*>;

/// Some rows of a table, prepared for the families: equal terms are collapsed to one leader, so
/// that nothing is said twice, and pairs are formed only where they can mean something.
class Slice {
public:
    /// Only the most telling terms of a point are related to each other.
    static constexpr std::size_t mostRelatedTerms = 128;

    Slice(const SampleTable& table, const Scope& scope);
    Slice(const Slice&) = delete;
    Slice& operator=(const Slice&) = delete;

    const SampleTable& table() const { return m_table; }
    const trace::ValuePool& pool() const { return *m_table.pool; }
    const Rows& rows() const { return *m_scope.rows; }
    Scope::Kind kind() const { return m_scope.kind; }

    /// Inputs come first, so that outputs are described in their terms.
    const Terms& leaders() const { return m_leaders; }
    const Terms& followers() const { return m_followers; }
    /// The leaders to make statements of one term about.
    const Terms& subjects() const { return m_subjects; }
    /// The leaders to make relations of, the most telling first.
    const Terms& partners() const { return m_partners; }
    /// Partners of one type that vary, both sequences or neither. The first is the one
    /// that the method computes, if either is.
    const std::vector<std::pair<const Term*, const Term*>>& pairs() const { return m_pairs; }

    /// Null if the variable is out of scope.
    const Term* termOf(VariableId id) const { return m_termOfVariable[id]; }
    /// Whether it is a variable on exit that equals its original in every row.
    bool isUnchanged(const Term& term) const;

    /// Whether that many samples rule out chance, if each would agree with this probability.
    bool justifies(qint64 samples, double chance) const;
    /// Whether the term's few values can be taken for all that it has.
    bool isEnumerated(const Term& term) const;

    /// A term without values, to be filled.
    Term emptyTerm(Expression expression, const Variable& source) const;

private:
    std::vector<VariableId> variablesInScope() const;
    Term read(VariableId id) const;
    const Term* join(Term term);
    const Term* findAlias(const Term& term) const;
    const Term* findLeader(const Term& term, quint64 hash) const;
    bool isEqualOnPurpose(const Term& term, const Term& leader) const;
    void markPositions();
    void choosePartners();

    const SampleTable& m_table;
    Scope m_scope;
    std::deque<Term> m_terms;
    Terms m_termOfVariable;
    QHash<QString, Terms> m_termsByName;
    std::unordered_map<quint64, Terms> m_leadersByCells;
    Terms m_leaders;
    Terms m_followers;
    Terms m_subjects;
    Terms m_partners;
    std::vector<std::pair<const Term*, const Term*>> m_pairs;
};

} // namespace invar::infer
