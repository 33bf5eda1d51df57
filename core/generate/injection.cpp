#include "core/generate/injection.h"

#include "core/generate/judge.h"
#include "core/generate/kinds.h"
#include "core/generate/signatures.h"
#include "core/generate/steering.h"

#include <QRegularExpression>

namespace invar::generate {
namespace {

/// The real code gets so many tries to reach every changed line.
constexpr int triesBeforeReplacing = 300;
constexpr qsizetype mostSetUps = 4;
constexpr int triesToDiffer = 5;

QStringList namesInChange(const Setting& setting, const Subject& edited, Side side) {
    static const QRegularExpression gaps(R"(\W+)");
    QStringList names;
    for (const SourceFile& file : setting.files) {
        if (file.path[side] != edited.outline(setting, side).location.file) {
            continue;
        }
        const QStringList lines = file.lines(side);
        for (const int line : edited.changedLines.at(edited.methods.front())[side]) {
            names += lines.value(line - 1).split(gaps);
        }
    }
    return names;
}

/// A stand-in would tell apart two ways of using the real thing that come to the same.
void leaveRealWhatTheEditUses(const Setting& setting, const Subject& edited,
                              QList<Slot>& replacements) {
    const QStringList names =
        namesInChange(setting, edited, Side::Old) + namesInChange(setting, edited, Side::New);
    replacements.removeIf([&](const Slot& slot) { return names.contains(lastNameIn(slot.name)); });
}

void addBreakingValues(const QList<Term>& breaking, QList<Slot>& inputs) {
    for (Term term : breaking) {
        const auto slot = std::ranges::find(inputs, std::exchange(term.key, {}), &Slot::name);
        if (slot != inputs.end()) {
            slot->examples.append(term);
        }
    }
}

/// What the tests passed is known to be of a fitting kind.
void learnFromRecorded(const QList<Term>& values, const QString& prefix, QList<Slot>& inputs) {
    for (Term value : values) {
        const auto slot =
            std::ranges::find(inputs, prefix + std::exchange(value.key, {}), &Slot::name);
        if (slot == inputs.end()) {
            continue;
        }
        if (const QString kind = kindOf(value); !kind.isEmpty() && !slot->tested.contains(kind)) {
            slot->tested.append(kind);
            slot->declared += kind == "none" ? QStringList() : QStringList{kind};
        }
        learnFromRecorded(value.kind == Term::Kind::Object ? value.parts : QList<Term>(), ".",
                          slot->members);
    }
}

} // namespace

Injection::Injection(const Setting& setting, const Subject& edited, Side side,
                     const Sided<Surface>& surfaces, const Hints& hints)
    : m_random(setting.seed), m_surface(merged(surfaces)), m_values(m_random, false),
      m_maker(m_surface, m_values, m_random),
      m_seeds(edited.changedLines.at(edited.methods.front())[side]) {
    m_values.addLiteralsOf(m_surface);
    m_values.add(hints.breaking, Values::Nearness::Near);
    m_values.add(hints.recordedCalls, Values::Nearness::Far);
    m_values.addFormatsWithin(edited.outline(setting, side).id);
    leaveRealWhatTheEditUses(setting, edited, m_surface.replacements);
    addBreakingValues(hints.breaking, m_surface.operations.first().inputs);
    for (const Term& call : hints.recordedCalls) {
        learnFromRecorded(call.parts, {}, m_surface.operations.first().inputs);
        m_recorded.append(recorded(call));
    }
}

Trial Injection::next() {
    Trial trial = draft();
    for (int tries = 1;
         tries < triesToDiffer && m_tried.contains(hashOf(trial.steps + trial.globals)); ++tries) {
        m_maker.kinds().takeChoices();
        trial = draft();
    }
    m_tried.insert(hashOf(trial.steps + trial.globals));
    ++m_made;
    m_pending.emplace_back(trial, m_maker.kinds().takeChoices());
    return inOrder(trial);
}

double Injection::learn(const Observation& observation) {
    const auto [trial, choices] = m_pending.front();
    m_pending.pop_front();
    if (observation.steps.isEmpty()) {
        m_values.beModest();
        ++m_deaths;
    }
    const bool isFit = wasFit(observation);
    const bool reachesChange = m_seeds.reachesChange(observation);
    const bool hasReturned = isFit && observation.steps.last().ending == Ending::Returned;
    m_maker.kinds().learn(choices, hasReturned || (isFit && reachesChange), observation);
    const bool isReplaced = hasReplacements(trial);
    m_seeds.consider(trial, observation, isReplaced);
    const bool isNeedless = isReplaced && takesInput() && !m_seeds.breaksGround(observation);
    if (observation.steps.isEmpty() || isNeedless) {
        return 0;
    }
    const bool isDoubtful = hasBasis(trial, Term::Basis::Doubtful);
    return (reachesChange ? 1 : 0.001) * (isFit ? 1 : 0.05) * (isDoubtful ? 0.02 : 1);
}

bool Injection::isStale() const {
    constexpr int patience = 250;
    // A new process takes long to start, and to it all is new.
    constexpr int mostDeaths = 5;
    return m_deaths > mostDeaths
           || m_seeds.effortSinceNews() > (m_seeds.hasUnreachedLines() ? 4 * patience : patience);
}

Trial Injection::draft() {
    const int way =
        m_random.weighted({3, m_seeds.isEmpty() ? 0 : 7.0, m_recorded.isEmpty() ? 0 : 3.0});
    if (way == 0) {
        return fresh();
    }
    const Seeds::Seed seed =
        way == 1 ? m_seeds.pick(m_random) : Seeds::Seed{m_random.pick(m_recorded)};
    Trial trial = seed.trial;
    m_values.beginTrial(trial);
    for (int count = 1 + m_random.weighted({7, 2, 1}); count > 0; --count) {
        vary(trial, seed.observation);
    }
    return trial;
}

Trial Injection::fresh() {
    m_values.beginTrial();
    Trial trial{{m_maker.callOf(subject())}};
    while (m_random.chance(0.35)) {
        addSetUp(trial);
    }
    for (const Slot& global : std::as_const(m_surface.globals)) {
        addGlobal(trial, global);
    }
    const double share = mayReplace() ? m_random.pick(QList{0.0, 0.3, 0.9}) : 0;
    for (const Slot& replacement : std::as_const(m_surface.replacements)) {
        if (m_random.chance(share)) {
            addGlobal(trial, replacement);
        }
    }
    return trial;
}

Trial Injection::recorded(const Term& call) const {
    Term step{Term::Kind::Call, subject().id};
    for (const Slot& slot : subject().inputs) {
        const auto found =
            std::ranges::find(call.parts, QString(slot.name).remove('^'), &Term::key);
        Term value = found == call.parts.end() ? Term() : *found;
        value.key = slot.passing == Slot::Passing::Keyword ? slot.name : QString();
        if (slot.passing == Slot::Passing::Rest) {
            step.parts += value.parts;
        } else if (slot.passing != Slot::Passing::Keywords) {
            step.parts.append(value);
        }
    }
    return {{step}};
}

void Injection::vary(Trial& trial, const Observation& observation) {
    if (m_random.chance(0.3) && steer(trial, observation.comparisons, m_random)) {
        return;
    }
    const QList<Term*> literals = literalsIn(trial.steps) + literalsIn(trial.globals);
    const bool isStopped = !observation.blamed.isEmpty();
    const QStringList& suspected = isStopped ? observation.blamed : m_surface.decidingNames;
    const double ofLiterals = isStopped ? 1.5 : 4;
    const bool hasGlobals = mayReplace() || !m_surface.globals.isEmpty();
    const int way =
        m_random.weighted({literals.isEmpty() ? 0 : ofLiterals, 5, hasGlobals ? 2.5 : 0});
    if (way == 0) {
        Term& chosen = *m_random.pick(literals);
        chosen = m_values.varied(chosen);
    } else if (way == 1) {
        varyCalls(trial, suspected);
    } else {
        varyGlobals(trial, suspected);
    }
}

void Injection::varyCalls(Trial& trial, const QStringList& suspected) {
    if (subject().kind == Operation::Kind::Method && m_random.chance(0.15)) {
        addSetUp(trial);
        return;
    }
    Term& call = trial.steps[m_random.chance(0.6) ? 0 : m_random.below(trial.steps.size())];
    m_maker.varyCall(call, *m_surface.operation(call.text), suspected);
}

void Injection::varyGlobals(Trial& trial, const QStringList& suspected) {
    QList<const Slot*> all;
    for (const Slot& slot : std::as_const(m_surface.globals)) {
        all.append(&slot);
    }
    for (const Slot& slot : std::as_const(m_surface.replacements)) {
        if (mayReplace()) {
            all.append(&slot);
        }
    }
    const Slot& slot = *m_random.pick(
        all, [&](const Slot* each) { return suspected.contains(lastNameIn(each->name)) ? 10 : 1; });
    const auto given = std::ranges::find(trial.globals, slot.name, &Term::key);
    if (given == trial.globals.end()) {
        addGlobal(trial, slot);
    } else if (m_random.chance(0.15)) {
        trial.globals.erase(given);
    } else {
        m_maker.vary(*given, slot, suspected);
    }
}

/// Another method of the receiver, or an earlier call of the subject itself.
void Injection::addSetUp(Trial& trial) {
    QList<const Operation*> methods;
    for (const Operation& operation : std::as_const(m_surface.operations)) {
        if (operation.kind == Operation::Kind::Method) {
            methods.append(&operation);
        }
    }
    if (methods.isEmpty() || trial.steps.size() > mostSetUps) {
        return;
    }
    const Operation& method = *m_random.pick(methods);
    if (&method != &subject()) {
        trial.steps.append(m_maker.callOf(method));
    } else if (m_random.chance(0.4)) {
        trial.steps.append(m_random.chance(0.5) ? Term(trial.steps.first())
                                                : m_maker.callOf(method));
    }
}

void Injection::addGlobal(Trial& trial, const Slot& slot) {
    trial.globals.append(m_maker.valueFor(slot));
    trial.globals.last().key = slot.name;
}

bool Injection::takesInput() const {
    return !subject().inputs.isEmpty();
}

/// Without input, there is no other way to make a function do anything else.
bool Injection::mayReplace() const {
    const bool isStuck = m_made >= triesBeforeReplacing && m_seeds.hasUnreachedLines();
    return !m_surface.replacements.isEmpty() && (isStuck || !takesInput());
}

bool Injection::hasReplacements(const Trial& trial) const {
    return std::ranges::any_of(trial.globals, [&](const Term& global) {
        return std::ranges::count(m_surface.replacements, global.key, &Slot::name) > 0;
    });
}

Trial Injection::inOrder(Trial trial) const {
    if (subject().kind != Operation::Kind::Method || trial.steps.first().parts.isEmpty()) {
        return trial;
    }
    const Term receiver = trial.steps.first().parts.first();
    trial.steps.move(0, trial.steps.size() - 1);
    for (Term& call : trial.steps) {
        call.parts.remove(0, call.text == subject().id ? 1 : 0);
        call.parts.prepend(variableFor(0));
    }
    trial.steps.prepend(receiver);
    return trial;
}

} // namespace invar::generate
