#include "core/review/rounds/rounds.h"

#include "core/git/revision.h"
#include "core/model/tr.h"
#include "core/review/rounds/interdiff.h"
#include "core/review/rounds/round_store.h"

namespace invar::review::rounds {
namespace {

void compareFindings(QList<std::pair<QString, Finding>> earlier, Report& report, Round& round) {
    for (Finding& finding : report.findings) {
        const auto same = std::ranges::find(earlier, identityOf(finding, report),
                                            &std::pair<QString, Finding>::first);
        finding.novelty = same == earlier.end() ? Novelty::New : Novelty::Remaining;
        if (same != earlier.end()) {
            earlier.erase(same);
        }
    }
    for (const auto& [identity, finding] : std::as_const(earlier)) {
        const bool wasNotLookedFor = finding.rule == Rule::NewWarning && !report.warnings;
        if (!finding.isConsequence() && !wasNotLookedFor) {
            round.fixed.append(finding);
        }
    }
}

/// The head of an earlier round may be gone from the repository, and then only its id names it.
QString chosenHeadOf(const Review& review) {
    const QString& name = review.options().since;
    try {
        return name.isEmpty() ? name : git::resolveCommit(review.repository(), name).id;
    } catch (const Failure&) {
        return name;
    }
}

/// The review is of use without its rounds.
void unlessNotesFail(Report& report, const std::function<void()>& work) {
    try {
        work();
    } catch (const Failure& failure) {
        if (failure.problem().stage == "usage") {
            throw;
        }
        report.limits.append(
            Tr::tr("Rounds of this review are not compared. %1").arg(failure.problem().cause));
        report.limits.removeDuplicates();
    }
}

} // namespace

void compareWithEarlier(Report& report, const Review& review) {
    unlessNotesFail(report, [&] {
        const std::optional<Snapshot> earlier = earlierThan(report, chosenHeadOf(review));
        if (!earlier) {
            return;
        }
        Round round{.earlierHead = earlier->head,
                    .earlierTime = earlier->time,
                    .comparesFindings = earlier->isComplete && report.isComplete()};
        const auto textOf = [&](const QString& path) {
            return review.unchangedFile(path).text[Side::New];
        };
        compareChanges(earlier->changedFiles, report.files, textOf, round);
        if (round.comparesFindings) {
            compareFindings(earlier->findings, report, round);
        }
        report.round = round;
    });
}

void remember(Report& report, const Options& options) {
    if (options.isRemembered && !report.isWorkTree) {
        unlessNotesFail(report, [&] { keep(report); });
    }
}

} // namespace invar::review::rounds
