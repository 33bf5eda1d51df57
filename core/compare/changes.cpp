#include "core/compare/changes.h"

#include "core/compare/witness.h"
#include "core/infer/conditions.h"
#include "core/infer/formula/evaluation.h"
#include "core/infer/formula/notation.h"
#include "core/infer/logic/implication.h"

#include <algorithm>
#include <span>

namespace invar::compare {
namespace {

constexpr int costOfObjectPoint = 10;
/// A guarantee that is gone matters more than a new one.
constexpr int costOfGain = 12;
/// How many calls are searched for one that the other source made too.
constexpr std::size_t mostTriedWitnesses = 32;

QString textOf(const infer::Invariant& invariant, const trace::SampleTable& table,
               const Point& point) {
    return infer::textOf(invariant.formula, table, point.kind == PointKind::Entry);
}

bool areAboutTheSame(const infer::Invariant& first, const infer::Invariant& second) {
    const infer::Expression& left = first.formula;
    const infer::Expression& right = second.formula;
    const bool areUnderOneCondition = left.isConditional() == right.isConditional()
                                      && (!left.isConditional() || left[0] == right[0]);
    return areUnderOneCondition && std::ranges::is_permutation(left.variables(), right.variables());
}

/// It rests on a sample or two, or only lists the values that the tests chose.
bool isSlight(const infer::Invariant& invariant, const SiteView& view,
              const trace::SampleTable& table) {
    constexpr int fewestSamples = 3;
    const auto support = std::ranges::count_if(view.rows, [&](trace::RowId row) {
        return infer::check(invariant.formula, table, row) == infer::Truth::Holds;
    });
    return support < fewestSamples || infer::isAccident(invariant.formula);
}

/// The entry says it for all of a method's exits. That one statement is reached says less than, for
/// instance, that an argument is now null, which is often the reason.
int interestOfReach(const Point& point) {
    if (point.isOneStatement()) {
        return 40;
    }
    return point.kind == PointKind::Entry ? 64 : 63;
}

/// The test failed on the other source, having made only calls of the method that it makes here
/// too.
bool wasCutShortOnTheOtherSource(const Occurrence& occurrence) {
    const TestCase& test = *occurrence.test;
    const Side other = opposite(occurrence.source);
    if (test.outcome(other) != Outcome::Failed
        || test.outcome(occurrence.source) != Outcome::Passed) {
        return false;
    }
    return std::ranges::all_of(test.samples(other, occurrence.call.method()),
                               [&](const trace::Call& call) {
                                   return findCounterpart({0, &test, other, call}).has_value();
                               });
}

/// Whether the other source had the chance to make the call.
class Fairness {
public:
    bool operator()(const Occurrence* occurrence) {
        if (!occurrence->test->isTwoSided()) {
            return false;
        }
        const auto [known, isNew] =
            m_wasCutShort.try_emplace({occurrence->test, occurrence->call.method()});
        if (isNew) {
            known->second = wasCutShortOnTheOtherSource(*occurrence);
        }
        return !known->second || findCounterpart(*occurrence).has_value();
    }

private:
    std::map<std::pair<const TestCase*, MethodId>, bool> m_wasCutShort;
};

quint64 keyOf(const Occurrence& occurrence) {
    const trace::CallMask& mask = occurrence.test->mask(occurrence.call.method());
    const quint64 call = run::mixHash(static_cast<quint64>(occurrence.call.method()),
                                      occurrence.call.entryDigest(mask));
    return run::mixHash(run::hashText(occurrence.test->name.id), call);
}

} // namespace

ChangeFinder::ChangeFinder(const Experiment& experiment, const Samples& samples, Mode mode)
    : m_experiment(experiment), m_samples(samples), m_mode(mode) {}

void ChangeFinder::compare(const Point& point, const Sided<const SiteView*>& views) {
    compareReach(point, views);
    std::vector<Candidate> gained = violatedBy(Side::Old, point, views);
    for (Candidate& lost : violatedBy(Side::New, point, views)) {
        const auto partner = std::ranges::find_if(gained, [&](const Candidate& other) {
            return areAboutTheSame(*lost.violated, *other.violated);
        });
        if (partner == gained.end()) {
            findImpliedPartner(lost, *views[Side::New]);
        } else {
            replaceWith(lost, *partner->violated, Relation::Incomparable);
            gained.erase(partner);
        }
        m_candidates.push_back(std::move(lost));
    }
    for (Candidate& candidate : gained) {
        findImpliedPartner(candidate, *views[Side::Old]);
        m_candidates.push_back(std::move(candidate));
    }
}

void ChangeFinder::compareReach(const Point& point, const Sided<const SiteView*>& views) {
    for (const Side side : allSides) {
        if (point.kind != PointKind::Object && !views[side]->rows.empty()
            && !views[opposite(side)]->wasReached) {
            const ChangeKind kind = side == Side::New ? ChangeKind::Reached : ChangeKind::Unreached;
            m_candidates.push_back(
                {{point, kind}, interestOfReach(point), side, views[side]->rows});
        }
    }
}

std::vector<ChangeFinder::Candidate>
ChangeFinder::violatedBy(Side side, const Point& point, const Sided<const SiteView*>& views) const {
    const trace::SampleTable& table = m_samples.table;
    std::vector<Candidate> found;
    for (const infer::Invariant& invariant : views[opposite(side)]->invariants) {
        Candidate candidate{.side = side, .violated = &invariant};
        std::ranges::copy_if(
            views[side]->rows, std::back_inserter(candidate.rows), [&](trace::RowId row) {
                return infer::check(invariant.formula, table, row) == infer::Truth::Fails;
            });
        if (!candidate.rows.empty()) {
            candidate.change = {point, side == Side::New ? ChangeKind::Lost : ChangeKind::Gained};
            candidate.change.text[opposite(side)] = textOf(invariant, table, point);
            candidate.isSlight = isSlight(invariant, *views[opposite(side)], table);
            candidate.interest = invariant.interest
                                 - (point.kind == PointKind::Object ? costOfObjectPoint : 0)
                                 - (side == Side::Old ? costOfGain : 0);
            found.push_back(std::move(candidate));
        }
    }
    return found;
}

void ChangeFinder::replaceWith(Candidate& candidate, const infer::Invariant& other,
                               Relation relation) const {
    candidate.change.kind = ChangeKind::Replaced;
    candidate.change.relation = relation;
    candidate.change.text[candidate.side] = textOf(other, m_samples.table, candidate.change.point);
}

/// The side that violates an invariant may still keep a weaker one.
void ChangeFinder::findImpliedPartner(Candidate& candidate, const SiteView& otherSide) const {
    for (const infer::Invariant& other : otherSide.invariants) {
        if (areAboutTheSame(*candidate.violated, other)
            && infer::implies(candidate.violated->formula, other.formula, m_samples.table)) {
            replaceWith(candidate, other,
                        candidate.side == Side::New ? Relation::Weaker : Relation::Stronger);
            return;
        }
    }
}

std::vector<FoundChange> ChangeFinder::finish() {
    std::ranges::stable_sort(m_candidates, std::greater(), &Candidate::interest);
    std::vector<FoundChange> found;
    for (const Candidate& candidate : m_candidates) {
        const Occurrence* occurrence = chooseWitness(candidate);
        if (occurrence == nullptr) {
            ++m_unchecked;
            continue;
        }
        Change change = candidate.change;
        change.witness = describe(candidate, *occurrence);
        change.isOneSided = m_mode == Mode::Source && !Fairness()(occurrence);
        // Calls that one source never made are an effect of the tests, and show in their modes.
        if (change.isOneSided && candidate.isSlight) {
            continue;
        }
        found.push_back({std::move(change), candidate.interest, keyOf(*occurrence)});
    }
    return found;
}

/// The best first: those that the other source could have made, and then those that are witnesses
/// already.
std::vector<const Occurrence*> ChangeFinder::showing(const Candidate& candidate) const {
    std::vector<const Occurrence*> found;
    for (const Occurrence& occurrence : m_samples.occurrences) {
        if (std::ranges::binary_search(candidate.rows, occurrence.row)
            && m_experiment.takesPart(*occurrence.test, m_mode, candidate.side)) {
            found.push_back(&occurrence);
        }
    }
    std::ranges::stable_partition(found, [&](const Occurrence* occurrence) {
        return std::ranges::count(m_chosen, occurrence) > 0;
    });
    if (m_mode == Mode::Source) {
        std::ranges::stable_partition(found, Fairness());
    }
    return found;
}

const Occurrence* ChangeFinder::chooseWitness(const Candidate& candidate) {
    const std::vector<const Occurrence*> options = showing(candidate);
    const bool comparesSources = sourceOf(m_mode, Side::Old) != sourceOf(m_mode, Side::New);
    const auto tried = std::span(options).first(std::min(options.size(), mostTriedWitnesses));
    auto chosen = std::ranges::find_if(tried, [&](const Occurrence* occurrence) {
        return !comparesSources || std::ranges::count(m_chosen, occurrence) > 0
               || findCounterpart(*occurrence);
    });
    if (chosen == tried.end()) {
        // Reach is counted for every call. Values are not, so the twin may be among those dropped.
        chosen = std::ranges::find_if(tried, [&](const Occurrence* occurrence) {
            const trace::MethodActivity other =
                occurrence->test->activity(opposite(occurrence->source), occurrence->call.method());
            return candidate.violated == nullptr || !other.isSampled();
        });
    }
    if (chosen == tried.end()) {
        return nullptr;
    }
    m_chosen.push_back(*chosen);
    return *chosen;
}

Witness ChangeFinder::describe(const Candidate& candidate, const Occurrence& occurrence) const {
    const bool comparesSources = sourceOf(m_mode, Side::Old) != sourceOf(m_mode, Side::New);
    const auto counterpart = comparesSources ? findCounterpart(occurrence) : std::nullopt;
    Witness witness = describeCall(m_experiment, occurrence, counterpart);
    witness.side = candidate.side;
    if (candidate.violated == nullptr) {
        return witness;
    }
    const trace::SampleTable& table = m_samples.table;
    const auto twin = std::ranges::find_if(m_samples.occurrences, [&](const Occurrence& other) {
        return counterpart && other.test == occurrence.test
               && other.call.identity() == counterpart->identity();
    });
    const bool isObject = candidate.change.point.kind == PointKind::Object;
    for (const trace::VariableId variable : candidate.violated->formula.variables()) {
        Sided<QString> text;
        text[occurrence.source] = table.showCell(variable, occurrence.row);
        if (twin != m_samples.occurrences.end() && !isObject && table.has(variable, twin->row)) {
            text[twin->source] = table.showCell(variable, twin->row);
        }
        involve(witness, infer::textOf(infer::Expression::variable(variable, table), table, false),
                text);
    }
    return witness;
}

} // namespace invar::compare
