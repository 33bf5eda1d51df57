#pragma once

#include "core/prove/memory.h"

namespace invar::prove {

/// An index into the Candidates of a class.
using CandidateId = int;
inline constexpr CandidateId noCandidate = -1;

/// How a formula is used, which decides how its quantifiers are taken out.
enum class Polarity : std::uint8_t { Assumed, Shown, Either };

/// The verification conditions of one method: what is given, and what is to be shown.
///
/// Z3 never sees a quantifier. What is to be shown of all indices is shown of an arbitrary one, and
/// what is given of all is given of those that the code and the goals speak of. Too few of these
/// can only make a proof fail.
class Theory {
public:
    struct Formula {
        CandidateId candidate;
        expr term;
    };
    /// What follows if a quantified formula of the candidate holds.
    struct Instances {
        CandidateId candidate;
        expr holds;
        std::vector<expr> terms;
    };
    using Statement = std::function<expr(Polarity)>;
    using OfPairs = std::function<expr(const expr&, const expr&)>;

    explicit Theory(z3::context& context);
    Q_DISABLE_COPY_MOVE(Theory)
    ~Theory() = default;

    z3::context& context() const { return m_context; }
    expr integer(int value) const { return m_context.bv_val(value, intBits); }
    expr null() const { return m_context.bv_val(0, referenceBits); }
    expr anyTruth();
    /// As a register holds it. A reference may be to any object that exists by now.
    expr anyValue(char kind);
    /// The places that the effects cover hold anything.
    Heap forgotten(const Heap& heap, const Effects& effects);
    Heap anyHeap();

    /// An object that differs from all so far. Its type may be left empty.
    expr newObject(const QString& type);
    /// Empty unless it is surely an object that newObject gave with a type.
    QString typeOfNew(const expr& object) const;
    expr hasType(const expr& object, const QString& type);
    expr haveOneType(const expr& left, const expr& right) const;
    expr lengthOf(const expr& array);
    /// By a divisor that is not constant, only its range and the simplest cases are known.
    expr remainder(const expr& dividend, const expr& divisor);

    /// The regions are those that the statement reads.
    expr forAll(Polarity polarity, const std::vector<Region>& regions,
                const Region::Elements& holds);
    expr forAllPairs(Polarity polarity, const Region& region, const OfPairs& holds);

    /// It must be true in every run.
    void addAxiom(const expr& fact) { m_axioms.push_back(fact); }
    /// From this state on, and for as long as the candidate stands.
    void assume(State& state, CandidateId candidate, const Statement& statement);
    void require(const State& state, CandidateId candidate, const Statement& statement);
    /// Call it once, when all else has been said.
    void instantiate();

    const std::vector<expr>& axioms() const { return m_axioms; }
    std::vector<Instances> instances() const;
    const std::vector<Formula>& hypotheses() const { return m_hypotheses; }
    /// Each holds if its candidate fails.
    const std::vector<Formula>& violations() const { return m_violations; }
    /// It holds if all arrays are short.
    expr isSmall() const;

private:
    struct Universal {
        CandidateId candidate;
        expr holds;
        std::vector<Region> regions;
        bool isOfPairs;
        OfPairs body;
        std::vector<expr> done;
        std::vector<expr> instances;
    };

    expr anyBits(unsigned bits);
    expr quantify(Polarity polarity, Universal universal);
    void extend(Universal& universal, const std::vector<expr>& indices);
    expr stateFor(CandidateId candidate, const Statement& statement, Polarity polarity);

    z3::context& m_context;
    z3::func_decl m_length;
    z3::func_decl m_type;
    /// Only one goal needs to fail, so all share their arbitrary indices.
    std::array<expr, 2> m_arbitrary;
    QStringList m_typeNames;
    /// Of the objects from newObject, in their order.
    QStringList m_newTypes;
    std::vector<expr> m_lengths;
    CandidateId m_current = noCandidate;
    std::vector<expr> m_axioms;
    std::vector<Formula> m_hypotheses;
    std::vector<Formula> m_violations;
    std::vector<Universal> m_universals;
};

} // namespace invar::prove
