#include "core/model/suite_wording.h"

#include "core/model/tr.h"
#include "core/model/wording.h"
#include "core/model/work_wording.h"

#include <cmath>

namespace invar::wording {
namespace {

QString figure(double number) {
    constexpr int digits = 6;
    return QString::number(number, 'g', digits);
}

QString headOf(const Commit& commit) {
    return commit.shortId() + ' ' + commit.subject();
}

QString callOf(const Witness& witness) {
    QStringList values;
    for (const WitnessValue& value : witness.values) {
        values += value.isInvolved ? QStringList{value.name + " = " + value.text[witness.source]}
                                   : QStringList();
    }
    return Tr::tr("In %1: %2").arg(shortTest(witness.test), values.join(", "));
}

} // namespace

QString seconds(double count) {
    constexpr double perMillisecond = 1000;
    // Rounded up, so that a budget of this size is enough.
    return Tr::tr("%1 s").arg(figure(std::ceil(count * perMillisecond - 1e-6) / perMillisecond));
}

QString summary(const TestSelection& selection) {
    QString share = Tr::tr("The change can affect %1 of %n test(s).", nullptr,
                           static_cast<int>(selection.total()))
                        .arg(selection.chosen.size());
    if (selection.classLevel == selection.chosen.size()) {
        return share;
    }
    return share + ' ' + Tr::tr("Selecting by class would take %1.").arg(selection.classLevel);
}

QString kept(const Criteria& criteria) {
    const QString coverage =
        criteria.keepsBranches ? Tr::tr("the branch coverage") : Tr::tr("the statement coverage");
    const bool keepsCoverage = criteria.keepsStatements || criteria.keepsBranches;
    if (keepsCoverage && criteria.keepsInvariants) {
        return Tr::tr("%1 and the invariants").arg(coverage);
    }
    return keepsCoverage ? coverage : Tr::tr("the invariants");
}

QStringList summary(const Minimization& minimization) {
    constexpr double percent = 100;
    QStringList sentences{
        Tr::tr("%1 of %n test(s) stay.", nullptr, static_cast<int>(minimization.total()))
            .arg(minimization.chosen.size())};
    sentences << (minimization.isOptimal
                      ? Tr::tr("That is proved optimal.")
                      : Tr::tr("That is not proved optimal: the best may be up to %1% better.")
                            .arg(std::ceil(minimization.gap * percent)));
    if (minimization.greedySize > 0) {
        sentences << Tr::tr("A greedy choice keeps %1.").arg(minimization.greedySize);
    }
    if (minimization.lines > 0) {
        sentences << Tr::tr("They run the same %n line(s).", nullptr,
                            static_cast<int>(minimization.lines));
    }
    if (minimization.invariants > 0) {
        sentences << Tr::tr("They give the same %n invariant(s).", nullptr,
                            static_cast<int>(minimization.invariants));
    }
    for (const Minimization::Sum& sum : minimization.sums) {
        const auto show = sum.name == nameOf(Preference::Kind::Time) ? seconds : figure;
        sentences << Tr::tr("%1: %2 of %3.").arg(sum.name, show(sum.kept), show(sum.all));
    }
    return sentences;
}

QString status(const Milestone& milestone) {
    if (milestone.isSkipped()) {
        return Tr::tr("skipped");
    }
    return milestone.isUntested() ? Tr::tr("behaviour changed, and no test did")
                                  : shortVerdict(milestone.verdict);
}

QString sign(const Milestone& milestone) {
    if (milestone.isSkipped() || milestone.isUntested()) {
        return milestone.isSkipped() ? "✗" : "!";
    }
    return milestone.verdict == Verdict::BehaviourChanged ? "◆" : "·";
}

QString summary(const History& history) {
    const QList<Milestone>& all = history.milestones;
    return Tr::tr("%n commit(s). Behaviour changed: %1, without a changed test: %2. Skipped: %3.",
                  nullptr, static_cast<int>(all.size()))
        .arg(std::ranges::count(all, Verdict::BehaviourChanged, &Milestone::verdict))
        .arg(std::ranges::count_if(all, &Milestone::isUntested))
        .arg(std::ranges::count_if(all, &Milestone::isSkipped));
}

QString lane(const Timeline::Lane& lane) {
    return point(Point{lane.point}) + ": " + lane.invariant;
}

QStringList happenings(const Timeline& timeline, qsizetype index) {
    const Timeline::Event& event = timeline.events[index];
    QStringList lines;
    if (const CodeState code = event.code.value_or(CodeState::Unchanged);
        code != CodeState::Unchanged) {
        lines << codeState(code);
    }
    if (!event.divergence.isEmpty()) {
        lines << event.divergence;
    }
    return lines + event.changes;
}

QStringList summary(const Bisection& bisection) {
    const QString effort = Tr::tr("%1 of %n commit(s) were analysed.", nullptr, bisection.commits)
                               .arg(bisection.analysed);
    if (!bisection.first) {
        return {Tr::tr("It holds at the last commit that can be judged."), effort};
    }
    const QString where = bisection.wasBrokenBefore
                              ? Tr::tr("It fails before the first commit already, and at %1")
                              : Tr::tr("It first fails at %1");
    QStringList sentences{where.arg(headOf(bisection.first->commit))};
    if (bisection.witness) {
        sentences << callOf(*bisection.witness);
    }
    for (const Commit& commit : bisection.undecided) {
        sentences << Tr::tr("It could not be judged just before, at %1").arg(headOf(commit));
    }
    return sentences << effort;
}

} // namespace invar::wording
