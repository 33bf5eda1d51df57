#include "tests/training/wrong_pairs.h"

#include "core/generate/random.h"

#include <QRegularExpression>

namespace invar::training {
namespace {

using checks::documentation::Behaviour;
using checks::documentation::Clause;
using checks::documentation::Promise;

bool isListed(const Behaviour& behaviour, const Promise& promise) {
    return behaviour.threw() && !checks::documentation::ruleBrokenBy(behaviour, promise);
}

class Mutator {
public:
    explicit Mutator(const QList<Pair>& real) : m_thrown(real) {
        m_thrown.removeIf([](const Pair& pair) { return !pair.behaviour.threw(); });
    }

    /// Empty if the mutation that was drawn does not make this pair wrong.
    std::optional<LabelledPair> mutate(const Pair& pair) {
        if (!pair.behaviour.threw()) {
            return m_random.chance(0.5) ? throwAnother(pair, "add to behaviour") : addClause(pair);
        }
        if (!isListed(pair.behaviour, pair.promise)) {
            return std::nullopt;
        }
        switch (m_random.below(4)) {
        case 0:
            return throwAnother(pair, "swap in behaviour");
        case 1:
            return LabelledPair{
                {pair.method, pair.call, pair.promise, {{}, pair.behaviour.oddities}},
                "remove from behaviour"};
        case 2:
            return rewriteClauses(pair, m_random.pick(m_thrown).behaviour.exception());
        default:
            return rewriteClauses(pair, {});
        }
    }

private:
    /// One that threw for the same kind of input, or the wrong pair would be too easy to tell.
    const Pair* donorFor(const Pair& pair) {
        QList<const Pair*> alike;
        for (const Pair& other : std::as_const(m_thrown)) {
            if (other.behaviour.oddities.values() == pair.behaviour.oddities.values()) {
                alike.append(&other);
            }
        }
        return alike.isEmpty() ? nullptr : m_random.pick(alike);
    }

    std::optional<LabelledPair> throwAnother(Pair pair, const QString& mutation) {
        const Pair* donor = donorFor(pair);
        if (donor == nullptr) {
            return std::nullopt;
        }
        pair.behaviour.lineage = donor->behaviour.lineage;
        return isListed(pair.behaviour, pair.promise) ? std::nullopt
                                                      : std::optional(LabelledPair{pair, mutation});
    }

    /// It must speak of this call's input to be wrong.
    std::optional<LabelledPair> addClause(Pair pair) {
        const Pair* donor = pair.behaviour.oddities.isEmpty() ? nullptr : donorFor(pair);
        for (Clause clause : donor == nullptr ? QList<Clause>() : donor->promise.clauses) {
            const QRegularExpression name(
                "\\b" + QRegularExpression::escape(donor->behaviour.oddities.firstKey()) + "\\b");
            if (donor->behaviour.lineage.contains(clause.exception) && clause.text.contains(name)) {
                clause.text.replace(name, pair.behaviour.oddities.firstKey());
                pair.promise.clauses.append(clause);
                return LabelledPair{pair, "add to documentation"};
            }
        }
        return std::nullopt;
    }

    /// Without another exception, they go.
    static std::optional<LabelledPair> rewriteClauses(Pair pair, const QString& other) {
        QList<Clause> clauses;
        for (Clause clause : std::as_const(pair.promise.clauses)) {
            if (!pair.behaviour.lineage.contains(clause.exception)) {
                clauses.append(clause);
            } else if (!other.isEmpty()) {
                clauses.append({other, clause.text.replace(clause.exception, other)});
            }
        }
        pair.promise.clauses = clauses;
        const QString mutation =
            other.isEmpty() ? "remove from documentation" : "swap in documentation";
        return isListed(pair.behaviour, pair.promise) ? std::nullopt
                                                      : std::optional(LabelledPair{pair, mutation});
    }

    QList<Pair> m_thrown;
    generate::Random m_random{1};
};

} // namespace

QList<LabelledPair> withWrongPairs(const QList<Pair>& real) {
    constexpr int mostRounds = 20;
    Mutator mutator(real);
    generate::Random random(1);
    QList<LabelledPair> all;
    for (const Pair& pair : real) {
        all.append({pair});
    }
    for (qsizetype tries = 0; all.size() < 2 * real.size() && tries < mostRounds * real.size();
         ++tries) {
        if (const std::optional<LabelledPair> wrong = mutator.mutate(random.pick(real))) {
            all.append(*wrong);
        }
    }
    return all;
}

} // namespace invar::training
