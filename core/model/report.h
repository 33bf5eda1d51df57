#pragma once

#include "core/model/call_map.h"
#include "core/model/commit.h"
#include "core/model/dependency.h"
#include "core/model/failure.h"
#include "core/model/finding.h"
#include "core/model/method.h"
#include "core/model/round.h"
#include "core/model/source_file.h"
#include "core/model/warning.h"

namespace invar {

enum class Verdict { NotAnalysed, BehaviourChanged, NotExercised, NewCode, NoDifferenceObserved };

template <>
struct EnumNames<Verdict> {
    static constexpr std::array names{"not-analysed", "behaviour-changed", "not-exercised",
                                      "new-code", "no-difference-observed"};
};

/// The lines of one file that have code, each list ascending.
struct LineCoverage {
    QList<int> run;
    QList<int> missed;
};

/// How much of the two suites a report rests on.
struct Extent {
    int classes = 0;
    /// Those that have not run, or not to their end.
    QStringList classesLeft;

    bool isWhole() const { return classesLeft.isEmpty(); }
};

/// One commit of a branch, reviewed by itself.
struct Step {
    Commit commit;
    /// Empty until it has been analysed.
    std::optional<Verdict> verdict;
    /// Without their witnesses.
    QList<Finding> findings;
};

/// Everything that a review shows.
struct Report {
    // What git says. It is known at once.
    Sided<Commit> sides;
    /// The commits under review, newest first.
    QList<Commit> commits;
    /// The changed files, then the unchanged ones that hold a reported method.
    QList<SourceFile> files;
    bool isWorkTree = false;
    /// Of the whole history. Empty if it is not known.
    QString firstCommit;

    // What the analysis found.
    Verdict verdict = Verdict::NotAnalysed;
    QList<Method> methods;
    /// Sorted by id.
    QList<Test> tests;
    /// Ranked.
    QList<Finding> findings;
    QList<Dependency> dependencies;
    Extent extent;
    QStringList limits;
    /// What stopped the analysis.
    QList<Problem> problems;
    bool wasSandboxed = false;
    CallMap calls;
    /// By path, for the files of the reported methods: what each commit's own suite ran.
    Sided<QMap<QString, LineCoverage>> coverage;
    /// Empty unless the static analysers were asked for.
    std::optional<WarningChanges> warnings;

    // What other reviews add.
    /// For a range of several commits, those on its line of first parents, the oldest first.
    QList<Step> steps;
    /// Empty unless the user has reviewed an earlier version of this work.
    std::optional<Round> round;

    /// Its code was built and outlined, whatever came of the tests.
    bool wasAnalysed() const { return !calls.methods().isEmpty(); }
    /// All tests ran, and nothing stopped the analysis.
    bool isComplete() const { return wasAnalysed() && extent.isWhole() && problems.isEmpty(); }
    const Method* findMethod(const QString& id) const;
    /// Its short name, with its parameters if another reported method has that name too.
    QString distinctName(const Method& method) const;
    const SourceFile* findFile(Side side, const QString& path) const;
    const Step* findStep(const QString& commit) const;
    /// `OLD..NEW`, with whole ids.
    QString rangeId() const { return sides[Side::Old].id + ".." + sides[Side::New].id; }
    /// The same test made the same call of the method on both sources, and got another result.
    bool diverges(const QString& methodId) const;
    /// The indices of the findings that are consequences of this one, the nearest first.
    QList<int> consequencesOf(const Finding& finding) const;
    /// The method diverges, or its invariants change with the source.
    bool behavesDifferently(const Method& method) const;
    /// Source only if source methods were edited, and else the commit as a whole.
    Mode defaultMode() const;
    /// Tests that appear in two versions count once.
    int testCount() const;
    /// The indices of those that changed or that have another outcome, the latter first. Of a test
    /// in two versions, the old one is listed only if its outcome differs between the sources.
    QList<int> notableTests() const;
    /// Its newest version. Null if there is none.
    const Test* findTest(const QString& id) const;
    bool hasTest(const QString& id, TestVersion version) const;
};

} // namespace invar
