#include "core/generate/sequences.h"

#include "core/generate/judge.h"
#include "core/generate/steering.h"
#include "core/model/tr.h"

#include <cmath>

namespace invar::generate {
namespace {

constexpr qsizetype longestExtended = 30;
constexpr int mostPartedAtALine = 12;

/// The step after which the objects of the two sides first differ, or the number of steps.
qsizetype partingStep(const Observations& observations) {
    const QList<StepResult>& before = observations[Side::Old].steps;
    const QList<StepResult>& after = observations[Side::New].steps;
    const auto [first, second] =
        std::ranges::mismatch(before, after, {}, &StepResult::state, &StepResult::state);
    return first == before.end() ? after.size() : second - after.begin();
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

/// Without the calls that failed or only asked, and those that have nothing to do with the edit.
Trial essentialPart(const Trial& trial, const Observation& observation) {
    const auto ranEdit = [](const StepResult& step) { return step.line != 0; };
    const qsizetype end =
        observation.steps.rend()
        - std::ranges::find_if(observation.steps.rbegin(), observation.steps.rend(), ranEdit);
    const QList<Term> steps = trial.steps.first(end);
    QList<bool> isKept(end);
    for (qsizetype step = end - 1; step >= 0; --step) {
        const StepResult& result = observation.steps[step];
        const Term receiver = steps[step].parts.value(0);
        const bool setsUp =
            receiver.kind == Term::Kind::Variable && isKept[receiver.text.toInt()]
            && result.ending == Ending::Returned
            && !looksLikeQuery(steps[step].text.section('(', 0, 0).section('.', -1));
        if (setsUp || step == end - 1) {
            std::ranges::transform(stepsNeededBy(steps, step), isKept, isKept.begin(),
                                   std::logical_or());
        }
    }
    return {keptSteps(steps, isKept)};
}

/// So that `isDeprecated` and `deprecate` have one.
QStringList stemsOf(const QString& names) {
    static const QStringList common{"with", "value", "strin", "init", "appen", "lengt", "equal"};
    QStringList stems = wordsOf(names);
    std::ranges::transform(stems, stems.begin(), [](const QString& word) { return word.left(5); });
    stems.removeIf([](const QString& stem) { return stem.size() < 4 || common.contains(stem); });
    return stems;
}

/// By its name, it sets something that the edited methods ask for.
bool maySet(const Operation& operation, const QStringList& decidingStems) {
    const bool isSetter = operation.kind == Operation::Kind::Method && !operation.isPlatform
                          && operation.inputs.size() <= 2
                          && (operation.result.isEmpty() || operation.result == operation.owner);
    const QStringList stems = isSetter ? stemsOf(operation.name) : QStringList();
    return std::ranges::find_first_of(stems, decidingStems) != stems.end();
}

/// With the methods that take a builder or a parser with such a setter, and make something by it.
QSet<const Operation*> settersIn(const Surface& surface) {
    const QStringList decidingStems = stemsOf(surface.decidingNames.join(' '));
    QSet<const Operation*> setters;
    QSet<QString> tools;
    for (const Operation& operation : surface.operations) {
        if (maySet(operation, decidingStems)) {
            setters.insert(&operation);
            tools.insert(operation.owner);
        }
    }
    const auto isTool = [&](const Slot& slot) { return tools.contains(slot.type); };
    for (const Operation& operation : surface.operations) {
        const bool makes =
            operation.name.startsWith("parse") || operation.owner.endsWith("Builder");
        if (makes && operation.result != operation.owner
            && std::ranges::any_of(operation.inputs, isTool)) {
            setters.insert(&operation);
        }
    }
    return setters;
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
        m_values.addLiteralsOf(surface);
    }
    m_values.add(withTextsOfSizes(hints.breaking), Values::Nearness::Near);
    m_values.add(hints.recordedCalls, Values::Nearness::Far);
    m_values.addFormatsWithin(m_unit);
    for (const compare::MethodId method : subject.methods) {
        m_editedNames.append(setting.methods[method].latest().name);
        m_changedLines += subject.changedLines.at(method)[Side::New];
    }
    m_setters = settersIn(m_catalogue.surface());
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
    if (!m_parted.isEmpty() && m_random.chance(0.2)) {
        m_builder.begin(m_random.pick(m_parted));
        addFollowUps();
        addFollowUps();
        return m_builder.trial();
    }
    QList<double> weights{1.2, 2.5, 2.5};
    for (qsizetype tier = 0; tier < weights.size(); ++tier) {
        weights[tier] *= m_kept.at(tier).isEmpty() ? 0 : 1;
    }
    constexpr double ofFresh = 3;
    const auto tier = static_cast<size_t>(m_random.weighted(weights << ofFresh));
    if (tier == m_kept.size()) {
        m_builder.begin({});
        addTarget();
        addFollowUps();
    } else {
        const Kept first = m_random.pick(m_kept.at(tier));
        const Kept second = m_random.pick(m_kept.at(tier));
        // A change to a short trial is likelier to matter.
        const Kept& kept = second.trial.steps.size() < first.trial.steps.size() ? second : first;
        m_builder.begin(kept.trial);
        extend(kept.comparisons);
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
    spareTime(seen);
    keepIfParted(trial, observations);
    const bool isNovel = seen.isNovel || observations[Side::Old].isNovel;
    if (isNovel) {
        QList<Kept>& kept = keptLike(seen);
        kept.append({usablePart(trial, seen), seen.comparisons});
        // A literal of the step that failed may be all that is wrong.
        const Trial other = seen.lines.isEmpty() ? trial : essentialPart(trial, seen);
        if (kept.last().trial != other) {
            kept.append({other, seen.comparisons});
        }
    }
}

/// Code that takes a number for a size spends the whole budget on a few huge ones.
void Sequences::spareTime(const Observation& observation) {
    constexpr int mostAborted = 12;
    const bool wasAborted =
        observation.steps.isEmpty() || observation.steps.last().ending == Ending::Aborted;
    m_abortedLately = wasAborted ? m_abortedLately + 1 : m_abortedLately * 0.995;
    if (m_abortedLately > mostAborted) {
        m_values.beModest();
    }
}

void Sequences::keepIfParted(const Trial& trial, const Observations& observations) {
    const qsizetype step = partingStep(observations);
    const int line = observations[Side::New].steps.value(step).line;
    if (line == 0 || m_timesParted.value(line) == mostPartedAtALine) {
        return;
    }
    Observation seen = observations[Side::New];
    seen.steps.resize(step + 1);
    if (const Trial essential = essentialPart(trial, seen); !m_parted.contains(essential)) {
        m_parted.append(essential);
        ++m_timesParted[line];
    }
}

QList<Sequences::Kept>& Sequences::keptLike(const Observation& observation) {
    if (observation.lines.isEmpty()) {
        return m_kept[0];
    }
    return m_kept[ranOneOf(observation, m_changedLines) ? 2 : 1];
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
    const double ofSetting = m_setters.contains(&operation) ? 15 : 0;
    return m_nearness.value(&operation) + ofSetting
           + (reach.successes > 0 ? ofReaching * reach.rate() : 0);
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

void Sequences::extend(const QList<Comparison>& comparisons) {
    if (m_random.chance(0.15) && steer(m_builder.trial(), comparisons, m_random)) {
        return;
    }
    QList<Term>& steps = m_builder.trial().steps;
    const double growing = steps.size() > longestExtended ? 0 : 1;
    const double ofSome = steps.isEmpty() ? 0 : growing;
    switch (m_random.weighted(
        {4, 2.5 * ofSome, 2 * ofSome, 1.5 * ofSome, 2.5 * growing, 1.5 * growing})) {
    case 0:
        for (int count = m_random.between(1, 3); count > 0; --count) {
            m_builder.varyLiteral(steps);
        }
        return;
    case 1:
        m_builder.insertSetUp();
        return;
    case 2:
        m_builder.remakeArgument();
        return;
    case 3:
        repeatStep();
        break;
    case 4:
        addTarget();
        break;
    default:
        break;
    }
    addFollowUps();
}

void Sequences::repeatStep() {
    QList<Term>& steps = m_builder.trial().steps;
    m_builder.use(variableFor(m_random.below(steps.size())), true);
    QList<Term> again{m_random.pick(steps)};
    m_builder.varyLiteral(m_random.chance(0.5) ? again : steps);
    steps += again;
}

} // namespace invar::generate
