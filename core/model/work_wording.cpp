#include "core/model/work_wording.h"

#include "core/model/tr.h"

#include <algorithm>

namespace invar::wording {

QString shortVerdict(Verdict verdict) {
    const PerEnum<Verdict, QString> texts{{Tr::tr("not analysed"), Tr::tr("behaviour changed"),
                                           Tr::tr("not exercised"), Tr::tr("new code"),
                                           Tr::tr("no difference seen")}};
    return texts[verdict];
}

QString origin(const Finding& finding, const Report& report) {
    const Step* step = report.findStep(finding.commit);
    if (step == nullptr) {
        return {};
    }
    const QString text =
        finding.isSeenInCommit ? Tr::tr("caused by %1") : Tr::tr("last edited in %1");
    return text.arg(step->commit.shortId() + ' ' + step->commit.subject());
}

QString history(const Finding& finding, const Report& report) {
    const PerEnum<Novelty, QString> novelties{
        {QString(), Tr::tr("new this round"), Tr::tr("remaining")}};
    QStringList parts{novelties[finding.novelty], origin(finding, report)};
    parts.removeAll(QString());
    return parts.join(" · ");
}

QString roundSummary(const Report& report) {
    const Round round = report.round.value_or(Round());
    const auto files = static_cast<int>(round.files.size());
    const QString code = files == 0 ? Tr::tr("The change is the same.")
                                    : Tr::tr("%n file(s) changed.", nullptr, files);
    if (!round.comparesFindings) {
        return code + ' ' + Tr::tr("Findings are compared once both analyses are complete.");
    }
    const auto count = [&](Novelty novelty) {
        return std::ranges::count_if(report.findings, [&](const Finding& finding) {
            return finding.novelty == novelty && !finding.isConsequence();
        });
    };
    return code + ' '
           + Tr::tr("Findings: %1 new, %2 fixed, %3 remaining.")
                 .arg(count(Novelty::New))
                 .arg(round.fixed.size())
                 .arg(count(Novelty::Remaining));
}

QString earlierRound(const Round& round) {
    return Tr::tr("%1, reviewed on %2")
        .arg(round.earlierHead.left(7), round.earlierTime.toString("yyyy-MM-dd hh:mm"));
}

QString conflictsOf(const Round& round) {
    return round.conflicts.isEmpty()
               ? QString()
               : Tr::tr("The rebase met conflicts, whose resolution shows as a change: %1.")
                     .arg(round.conflicts.join(", "));
}

QString versions(const Dependency& dependency) {
    const Sided<QString>& version = dependency.version;
    if (version[Side::Old].isEmpty()) {
        return Tr::tr("%1, added").arg(version[Side::New]);
    }
    return version[Side::New].isEmpty() ? Tr::tr("%1, removed").arg(version[Side::Old])
                                        : version[Side::Old] + " → " + version[Side::New];
}

QString usage(const Dependency& dependency) {
    if (!dependency.wasInstalled) {
        return Tr::tr("Not exercised: both commits ran with the version that you have.");
    }
    if (!dependency.wasLoaded) {
        return Tr::tr("Not exercised: no test loaded it.");
    }
    if (dependency.calls.isEmpty()) {
        return Tr::tr("The tests loaded it. The source does not call it directly.");
    }
    return Tr::tr("The tests ran %1 of the source's %n call(s) into it.", nullptr,
                  static_cast<int>(dependency.calls.size()))
        .arg(std::ranges::count(dependency.calls, true, &LibraryCall::wasRun));
}

QString score(const Score& score) {
    const int applicable = score.holds + score.fails;
    if (applicable == 0) {
        return score.doesNotApply == 0
                   ? Tr::tr("no calls")
                   : Tr::tr("applies to none of %n call(s)", nullptr, score.doesNotApply);
    }
    const QString verdict =
        score.fails == 0
            ? Tr::tr("holds in all %n call(s)", nullptr, applicable)
            : Tr::tr("fails in %1 of %n call(s)", nullptr, applicable).arg(score.fails);
    return score.doesNotApply == 0
               ? verdict
               : Tr::tr("%1, and does not apply to %n more", nullptr, score.doesNotApply)
                     .arg(verdict);
}

QString decision(Decision decision) {
    const PerEnum<Decision, QString> texts{
        {Tr::tr("Comment"), Tr::tr("Approve"), Tr::tr("Request changes")}};
    return texts[decision];
}

QStringList statesOf(const Note& note, const Placement& placement) {
    QStringList states{note.blocks() ? Tr::tr("Blocking") : QString(),
                       note.isResolved ? Tr::tr("resolved") : QString(),
                       placement.isOutdated ? Tr::tr("outdated") : QString()};
    states.removeAll(QString());
    return states;
}

QStringList ownStatesOf(const Note& note, const Placement& placement) {
    QStringList states = statesOf(note, placement);
    if (!note.exportedWith.isEmpty()) {
        states.append(Tr::tr("exported"));
    }
    return states;
}

QString timeLeft(std::chrono::seconds time) {
    using namespace std::chrono_literals;
    // The estimate is too rough for single seconds.
    constexpr std::chrono::seconds grain = 10s;
    if (time < 50s) {
        return Tr::tr("about %1 s left").arg((time / grain + 1) * grain.count());
    }
    return Tr::tr("about %1 min left").arg(std::chrono::round<std::chrono::minutes>(time).count());
}

} // namespace invar::wording
