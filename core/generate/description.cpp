#include "core/generate/description.h"

#include "core/model/tr.h"
#include "core/trace/value_text.h"

namespace invar::generate {
namespace {

using Aspect = Fact::Aspect;

constexpr qsizetype longestValue = 120;
constexpr qsizetype longestTitleValue = 24;

/// Two long values are shown from just before the place where they part.
Sided<QString> shortened(const Sided<QString>& values) {
    const QString& before = values[Side::Old];
    const qsizetype common = std::ranges::mismatch(before, values[Side::New]).in1 - before.begin();
    const qsizetype start =
        common < longestValue - longestTitleValue ? 0 : common - longestTitleValue;
    Sided<QString> shown;
    for (const Side side : allSides) {
        const QString part = values[side].mid(start, longestValue).replace('\n', ' ');
        shown[side] =
            (start > 0 ? "…" : "") + part + (values[side].size() > start + longestValue ? "…" : "");
    }
    return shown;
}

const StepResult& lastStep(const Suspect& suspect, Side side) {
    return suspect.observations[side].steps.last();
}

bool hasThrown(const Suspect& suspect, Side side) {
    return lastStep(suspect, side).ending != Ending::Returned;
}

Fact factOf(const Suspect& suspect, Side side) {
    return lastStep(suspect, side)
        .facts.value(suspect.fact,
                     {.value = lastStep(suspect, side).value, .aspect = Aspect::Exception});
}

/// The exception, or else the result.
QString endOf(const Suspect& suspect, Side side) {
    const QList<Fact>& facts = lastStep(suspect, side).facts;
    const Fact result = facts.value(1);
    return hasThrown(suspect, side)          ? facts.value(0).value
           : result.aspect == Aspect::Result ? result.value
                                             : QString();
}

QString sentenceOnEnds(const Suspect& suspect) {
    const Sided<QString> ends = shortened({{endOf(suspect, Side::Old), endOf(suspect, Side::New)}});
    const QString then = hasThrown(suspect, Side::Old) ? Tr::tr("threw %1") : Tr::tr("gave %1");
    const QString now = hasThrown(suspect, Side::New) ? Tr::tr("throws %1") : Tr::tr("gives %1");
    return Tr::tr("It %1, and now %2.")
        .arg(ends[Side::Old].isEmpty() ? Tr::tr("returned") : then.arg(ends[Side::Old]),
             ends[Side::New].isEmpty() ? Tr::tr("returns") : now.arg(ends[Side::New]));
}

bool isWholeOutcome(const Suspect& suspect) {
    return suspect.fact == 0
           || (suspect.fact == 1 && factOf(suspect, Side::Old).aspect == Aspect::Result);
}

QString outcomeOf(const Suspect& suspect) {
    if (isWholeOutcome(suspect)) {
        return sentenceOnEnds(suspect);
    }
    const Fact fact = factOf(suspect, Side::Old);
    const Sided<QString> values = shortened({{fact.value, factOf(suspect, Side::New).value}});
    const QString label = fact.aspect == Aspect::Calls ? Tr::tr("what stand-ins saw") : fact.label;
    if (suspect.fact < 0) {
        return Tr::tr("The message of its %1 was %2, and is now %3.")
            .arg(endOf(suspect, Side::Old), values[Side::Old], values[Side::New]);
    }
    const auto shown = [&](Side side) {
        return values[side].isEmpty() ? Tr::tr("empty") : values[side];
    };
    return Tr::tr("After it, %1 was %2, and is now %3.")
        .arg(label, shown(Side::Old), shown(Side::New));
}

QString titleOf(const QString& name, const Suspect& suspect) {
    const PerEnum<Aspect, QString> titles{
        {Tr::tr("%1: another result"), Tr::tr("%1: another exception"),
         Tr::tr("%1: prints something else"), Tr::tr("%1: makes other calls"),
         Tr::tr("%1: another state"), Tr::tr("%1: another state")}};
    if (hasThrown(suspect, Side::Old) != hasThrown(suspect, Side::New)) {
        return (hasThrown(suspect, Side::New) ? Tr::tr("%1: now throws")
                                              : Tr::tr("%1: no longer throws"))
            .arg(name);
    }
    const Fact before = factOf(suspect, Side::Old);
    const Fact after = factOf(suspect, Side::New);
    const bool isShort = std::max(before.value.size(), after.value.size()) <= longestTitleValue;
    if (suspect.fact == 1 && before.aspect == Aspect::Result && isShort && suspect.distance == 0) {
        return Tr::tr("%1: %2 became %3").arg(name, before.value, after.value);
    }
    return titles[before.aspect].arg(name);
}

bool restsOnStandIns(const Suspect& suspect) {
    const auto isInvented = [](const Term& term) {
        return term.type.isEmpty()
                   ? term.kind == Term::Kind::StandIn
                   : term.kind == Term::Kind::Object && term.basis != Term::Basis::Known;
    };
    return anyTerm(suspect.trial, isInvented) || !suspect.trial.globals.isEmpty()
           || suspect.observations[Side::Old].touchedStandIns;
}

} // namespace

Finding describeDivergence(const compare::MethodPair& cause, const QList<Suspect>& examples,
                           Bench& bench) {
    Finding finding{.rule = Rule::GeneratedDivergence,
                    .method = cause.id,
                    .title = titleOf(cause.latest().shortName(), examples.first()),
                    .distance = std::ranges::max(examples, {}, &Suspect::distance).distance};
    QJsonArray tests;
    for (const Suspect& suspect : examples) {
        finding.examples.append({statementsOf(suspect.observations[Side::Old]), outcomeOf(suspect),
                                 suspect.distance, restsOnStandIns(suspect)});
        QJsonObject test = suspect.trial.toJson();
        test["fact"] = suspect.fact;
        test["other"] = factOf(suspect, Side::New).value;
        test["comment"] = outcomeOf(suspect);
        tests.append(test);
    }
    finding.message = messageOf(finding.examples.first());
    const QString name = cause.latest().name;
    const QString stem = trace::showType(cause.latest().owner).section('$', 0, 0)
                         + name.left(1).toUpper() + name.mid(1);
    finding.reproducer = bench.write(tests, stem + "Difference");
    return finding;
}

QStringList statementsOf(const Observation& observation) {
    QStringList lines;
    for (const StepResult& step : observation.steps) {
        lines += step.ending == Ending::Skipped ? QStringList() : step.statement.split('\n');
    }
    return lines;
}

QString messageOf(const Example& example) {
    const QString message = example.calls.join("; ") + " — " + example.outcome;
    return example.restsOnStandIns ? message + ' ' + Tr::tr("This rests on invented stand-ins.")
                                   : message;
}

} // namespace invar::generate
