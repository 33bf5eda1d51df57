#pragma once

#include "core/model/report.h"

namespace invar {

/// One commit of a history.
struct Milestone {
    Commit commit;
    /// What it is compared with: its parent, or else the last commit before it that builds.
    QString base;
    Verdict verdict = Verdict::NotAnalysed;
    /// Why it was skipped.
    QList<Problem> problems;
    /// The titles of the findings that show a change of behaviour, the causes first.
    QStringList differences;
    bool changesTests = false;

    bool isSkipped() const { return !problems.isEmpty(); }
    bool isUntested() const { return verdict == Verdict::BehaviourChanged && !changesTests; }
    QString revision() const { return revisionOf(base, commit.id); }
};

/// How a statement fares in the recorded calls of one commit.
enum class Standing : std::uint8_t { Unknown, Holds, Fails };

template <>
struct EnumNames<Standing> {
    static constexpr std::array names{"unknown", "holds", "fails"};
};

/// What became of one method. Its lists have an entry for each milestone.
struct Timeline {
    struct Event {
        /// Empty where the method is missing, or the commit was skipped.
        std::optional<CodeState> code;
        /// The title of its divergence, if it has one.
        QString divergence;
        /// The most telling changes of its invariants.
        QStringList changes;

        bool isNotable() const {
            return code.value_or(CodeState::Unchanged) != CodeState::Unchanged
                   || !divergence.isEmpty() || !changes.isEmpty();
        }
    };

    struct Lane {
        PointKind point = PointKind::Exit;
        QString invariant;
        /// With the tests of each side.
        QList<Sided<Standing>> standings;

        /// At that very commit.
        bool appears(qsizetype index) const {
            return standings[index][Side::New] == Standing::Holds
                   && standings[index][Side::Old] != Standing::Holds;
        }
        bool goes(qsizetype index) const {
            return standings[index][Side::Old] == Standing::Holds
                   && standings[index][Side::New] == Standing::Fails;
        }
    };

    /// The latest.
    QString method;
    QString name;
    QList<Event> events;
    QList<Lane> lanes;
};

struct History {
    /// The oldest first.
    QList<Milestone> milestones;
    QList<Timeline> timelines;
    QStringList limits;
};

struct Bisection {
    QString method;
    QString predicate;
    /// Empty if it holds at the end.
    std::optional<Milestone> first;
    /// A call of that commit in which it fails.
    std::optional<Witness> witness;
    /// It failed before the first commit already.
    bool wasBrokenBefore = false;
    /// Those just before the first that could not be judged. One of them may be to blame.
    QList<Commit> undecided;
    int analysed = 0;
    int commits = 0;
};

} // namespace invar
