#include "core/generate/sequences.h"

#include "core/model/tr.h"

#include <cmath>

namespace invar::generate {
namespace {

constexpr qsizetype longestExtended = 30;
constexpr qsizetype mostKept = 600;

bool differsInState(const Observations& observations) {
    return !observations[Side::Old].steps.isEmpty()
           && !std::ranges::equal(observations[Side::Old].steps, observations[Side::New].steps, {},
                                  &StepResult::state, &StepResult::state);
}

/// No step would be taken after an accident.
Trial usablePart(Trial trial, const Observation& observation) {
    const auto isAccident = [](const StepResult& step) {
        return step.ending == Ending::Slipped || step.ending == Ending::Aborted;
    };
    trial.steps.resize(std::ranges::find_if(observation.steps, isAccident)
                       - observation.steps.begin());
    return trial;
}

/// A size that would break an invariant comes as a text of that length, and as a number.
QList<Term> withTextsOfSizes(QList<Term> breaking) {
    for (const Term& term : QList(breaking)) {
        if (term.key.startsWith("size(")) {
            breaking.append({Term::Kind::Text, QString(term.text.toInt(), 'a')});
        }
    }
    return breaking;
}

} // namespace

Sequences::Sequences(const Setting& setting, const Subject& subject, const Sided<Surface>& surfaces,
                     const Hints& hints)
    : m_random(setting.seed),
      m_catalogue(surfaces[subject.isAdded ? Side::New : Side::Old], surfaces[Side::New]),
      m_values(m_random, true),
      m_builder(m_catalogue, m_values, m_random,
                [this](const Operation& each) { return interestIn(each); }),
      m_entries(subject.entries), m_unit(subject.outline(setting, Side::New).unit) {
    for (const Surface& surface : surfaces.values) {
        m_values.add(surface.nearLiterals, true);
        m_values.add(surface.farLiterals, false);
    }
    m_values.add(withTextsOfSizes(hints.breaking), true);
    m_values.add(hints.recordedCalls, false);
    for (const compare::MethodId method : subject.methods) {
        m_editedNames.append(setting.methods[method].latest().name);
    }
    for (const Operation& operation : m_catalogue.surface().operations) {
        m_nearness.insert(&operation, nearnessOf(operation));
        const bool isOwn = operation.owner == m_unit || operation.owner.startsWith(m_unit + '$');
        if (!operation.isPlatform
            && ((isOwn && operation.name != "close") || m_nearness[&operation] > 1)) {
            m_targets.append(&operation);
        }
    }
    if (m_targets.isEmpty()) {
        throw Failure(
            {.stage = "generate",
             .cause = Tr::tr("No method that both commits let a test call leads to it.")});
    }
}

Trial Sequences::next() {
    const QList<Trial>& kept = m_others.isEmpty() || (!m_reaching.isEmpty() && m_random.chance(0.8))
                                   ? m_reaching
                                   : m_others;
    if (kept.isEmpty() || m_random.chance(0.45)) {
        m_builder.begin({});
        addTarget();
        addFollowUps();
    } else {
        m_builder.begin(m_random.pick(kept));
        extend();
    }
    return m_builder.trial();
}

void Sequences::learn(const Trial& trial, const Observations& observations) {
    const Observation& seen = observations[Side::New];
    for (qsizetype index = 0; index < seen.steps.size(); ++index) {
        const StepResult& step = seen.steps[index];
        if (const Operation* operation = m_catalogue.operation(trial.steps[index].text);
            operation != nullptr && step.ending != Ending::Skipped) {
            m_builder.learn(*operation, step.ending == Ending::Returned);
            m_reach[operation].add(step.line != 0);
        }
    }
    const bool isNovel = seen.isNovel || observations[Side::Old].isNovel;
    QList<Trial>& kept = seen.lines.isEmpty() ? m_others : m_reaching;
    if (isNovel
        || (kept.size() < mostKept && differsInState(observations) && m_random.chance(0.1))) {
        kept.append(usablePart(trial, seen));
        // A literal of the step that failed may be all that is wrong.
        kept += kept.last() == trial ? QList<Trial>() : QList{trial};
    }
}

double Sequences::nearnessOf(const Operation& operation) const {
    constexpr double ofTheEdit = 24;
    if (m_entries.contains(operation.id)) {
        return std::max(2.0, ofTheEdit / std::pow(3, m_entries[operation.id]));
    }
    const QStringList& edited = m_catalogue.surface().editedTypes;
    if (m_editedNames.contains(operation.name) && edited.contains(operation.owner)) {
        return ofTheEdit;
    }
    // A view or an iterator is reached only through the method that gives it out.
    const bool mayGiveIt =
        edited.contains(operation.result) && !m_catalogue.isVague(operation.result)
        && operation.owner.startsWith(m_unit) && operation.owner != operation.result
        && operation.kind != Operation::Kind::Constructor;
    return mayGiveIt ? ofTheEdit / 3 : 1;
}

double Sequences::interestIn(const Operation& operation) const {
    constexpr double ofReaching = 4;
    const Record reach = m_reach.value(&operation);
    return m_nearness.value(&operation) + (reach.successes > 0 ? ofReaching * reach.rate() : 0);
}

void Sequences::addTarget() {
    m_builder.call(*m_random.pick(m_targets, [&](const Operation* target) {
        const bool canBeCalled = m_catalogue.effortOf(*target) < Catalogue::impossible;
        return std::pow(interestIn(*target), 1.5) * (canBeCalled ? 1 : 0.1);
    }));
}

/// They show what the earlier calls did to their objects, and what their results are good for.
void Sequences::addFollowUps() {
    for (int count = m_random.weighted({3, 3, 2, 1, 1, 0.5}); count > 0; --count) {
        const QList<Term>& steps = m_builder.trial().steps;
        if (steps.isEmpty()) {
            return;
        }
        const Term receiver = steps.last().parts.value(0);
        const bool hasMethods = !m_catalogue.methodsOf(steps.last().type).isEmpty();
        if (hasMethods && m_random.chance(0.6)) {
            m_builder.use(variableFor(steps.size() - 1), false);
        } else if (receiver.kind == Term::Kind::Variable && m_random.chance(0.8)) {
            m_builder.use(receiver, false);
        } else {
            m_builder.use(variableFor(m_random.below(steps.size())), false);
        }
    }
}

void Sequences::extend() {
    QList<Term>& steps = m_builder.trial().steps;
    const int way = steps.size() > longestExtended ? 0 : m_random.weighted({4, 3, 2, 2});
    if (way == 0) {
        for (int count = m_random.between(1, 3); count > 0; --count) {
            m_builder.varyLiteral(steps);
        }
    } else if (way == 1 || steps.isEmpty()) {
        addTarget();
    } else if (way == 2) {
        m_builder.use(variableFor(m_random.below(steps.size())), true);
        QList<Term> again{m_random.pick(steps)};
        m_builder.varyLiteral(m_random.chance(0.5) ? again : steps);
        steps += again;
    }
    if (way != 0) {
        addFollowUps();
    }
}

} // namespace invar::generate
