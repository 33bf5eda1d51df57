#include "core/generate/injection.h"

#include "core/generate/judge.h"
#include "core/generate/signatures.h"
#include <QRegularExpression>

namespace invar::generate {
namespace {

QStringList namesInChange(const Setting& setting, const Subject& edited) {
    static const QRegularExpression gaps(R"(\W+)");
    QStringList names;
    for (const SourceFile& file : setting.files) {
        for (const Side side : allSides) {
            const bool isItsFile = file.path[side] == edited.outline(setting, side).location.file;
            const QStringList lines = isItsFile ? file.lines(side) : QStringList();
            for (const int line : edited.changedLines.at(edited.methods.front())[side]) {
                names += lines.value(line - 1).split(gaps, Qt::SkipEmptyParts);
            }
        }
    }
    names.removeAll("self");
    return names;
}

double promiseOf(const QList<int>& lines, const QList<int>& changed) {
    double promise = 0.05;
    for (const int line : lines) {
        for (const int wanted : changed) {
            promise = std::max(promise, line <= wanted ? 3.0 / (1 + wanted - line) : 0);
        }
    }
    return promise;
}

void addBreakingValues(const QList<Term>& breaking, QList<Slot>& inputs) {
    for (Term term : breaking) {
        const auto slot = std::ranges::find(inputs, std::exchange(term.key, {}), &Slot::name);
        if (slot != inputs.end()) {
            slot->examples.append(term);
        }
    }
}

QString kindOf(const Term& term) {
    static const QMap<Term::Kind, QString> kinds{
        {Term::Kind::Boolean, "bool"}, {Term::Kind::Integer, "int"}, {Term::Kind::Real, "float"},
        {Term::Kind::Text, "str"},     {Term::Kind::Bytes, "bytes"}, {Term::Kind::Map, "dict"},
        {Term::Kind::Null, "none"}};
    return term.kind == Term::Kind::Sequence ? term.type : kinds.value(term.kind);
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

Injection::Injection(const Setting& setting, const Subject& edited, const Sided<Surface>& surfaces,
                     const Hints& hints)
    : m_random(setting.seed), m_surface(merged(surfaces)), m_values(m_random, false),
      m_maker(m_surface, m_values, m_random) {
    m_values.add(m_surface.nearLiterals + hints.breaking, true);
    m_values.add(m_surface.farLiterals + hints.recordedCalls, false);
    addBreakingValues(hints.breaking, m_surface.operations.first().inputs);
    for (const Term& call : hints.recordedCalls) {
        learnFromRecorded(call.parts, {}, m_surface.operations.first().inputs);
        m_recorded.append({recorded(call)});
    }
    m_changedLines = edited.changedLines.at(edited.methods.front())[Side::New];
    m_namesInChange = namesInChange(setting, edited);
}

Trial Injection::next() {
    Trial trial;
    const QList<Seed>& seeds = m_recorded.isEmpty() || m_random.chance(0.5) ? m_kept : m_recorded;
    if (seeds.isEmpty() || m_random.chance(0.4)) {
        trial = fresh();
    } else {
        const Seed seed = m_random.pick(seeds, std::mem_fn(&Seed::promise));
        trial = seed.trial;
        m_values.beginTrial(trial);
        vary(trial, seed.blamed);
    }
    const Trial whole = withSteps(trial);
    m_pending.emplace_back(trial, m_maker.kinds().takeChoices());
    return whole;
}

void Injection::learn(const Trial& /*trial*/, const Observations& observations) {
    const auto [trial, choices] = m_pending.front();
    m_pending.pop_front();
    const Observation& before = observations[Side::Old];
    const Observation& after = observations[Side::New];
    if (before.steps.isEmpty() || after.steps.isEmpty()) {
        m_values.beModest();
    }
    const auto isChanged = [&](int line) { return m_changedLines.contains(line); };
    const bool reachesChange = std::ranges::any_of(after.lines, isChanged);
    const bool hasReturned = wasFit(after) && after.steps.last().ending == Ending::Returned;
    const bool gotThere = reachesChange && (wasFit(before) || wasFit(after));
    m_maker.kinds().learn(choices, hasReturned || gotThere, after);
    const bool addsVariety = reachesChange && wasFit(after) && m_random.chance(0.1);
    if (before.isNovel || after.isNovel || addsVariety) {
        m_kept.append({trial, after.blamed, promiseOf(after.lines, m_changedLines)});
    }
}

Trial Injection::fresh() {
    m_values.beginTrial();
    Trial trial{{m_maker.callOf(subject())}};
    for (const Slot& global : std::as_const(m_surface.globals)) {
        trial.globals.append(m_maker.valueFor(global));
        trial.globals.last().key = global.name;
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

void Injection::vary(Trial& trial, const QStringList& blamed) {
    QList<Term*> literals = termsIn(trial);
    literals.removeIf([](const Term* term) { return !isLiteral(*term); });
    const int way = m_random.weighted({literals.isEmpty() ? 0
                                       : blamed.isEmpty() ? 4.0
                                                          : 1.0,
                                       5, m_surface.globals.isEmpty() ? 0 : 1.0});
    if (way == 0) {
        Term& chosen = *m_random.pick(literals);
        chosen = m_values.varied(chosen);
    } else if (way == 1) {
        m_maker.varyCall(trial.steps.first(), subject(),
                         blamed.isEmpty() ? m_namesInChange : blamed);
    } else {
        trial.globals = fresh().globals;
    }
    if (m_random.chance(0.3)) {
        vary(trial, blamed);
    }
}

Trial Injection::withSteps(Trial trial) {
    Term call = trial.steps.takeFirst();
    if (subject().kind != Operation::Kind::Method || call.parts.isEmpty()) {
        trial.steps.append(call);
        return trial;
    }
    trial.steps.append(std::exchange(call.parts.first(), variableFor(0)));
    if (m_random.chance(0.12)) {
        trial.steps.append(m_random.chance(0.5) ? call : m_maker.callOf(subject()));
        trial.steps.last().parts.first() = variableFor(0);
    }
    trial.steps.append(call);
    return trial;
}

} // namespace invar::generate
