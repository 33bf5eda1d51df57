#pragma once

#include "core/model/call_map.h"
#include "core/model/commit.h"
#include "core/model/failure.h"
#include "core/model/finding.h"
#include "core/model/method.h"
#include "core/model/source_file.h"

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

/// Everything that a review shows.
struct Report {
    // What git says. It is known at once.
    Sided<Commit> sides;
    /// The commits under review, newest first.
    QList<Commit> commits;
    /// The changed files, then the unchanged ones that hold a reported method.
    QList<SourceFile> files;
    bool isWorkTree = false;

    // What the analysis found.
    Verdict verdict = Verdict::NotAnalysed;
    QList<Method> methods;
    /// Sorted by id.
    QList<Test> tests;
    /// Ranked.
    QList<Finding> findings;
    QStringList limits;
    /// What stopped the analysis.
    QList<Problem> problems;
    bool wasSandboxed = false;
    CallMap calls;
    /// By path, for the files of the reported methods: what each commit's own suite ran.
    Sided<QMap<QString, LineCoverage>> coverage;

    /// Its code was built and outlined, whatever came of the tests.
    bool wasAnalysed() const { return !calls.methods().isEmpty(); }
    const Method* findMethod(const QString& id) const;
    /// Its short name, with its parameters if another reported method has that name too.
    QString distinctName(const Method& method) const;
    const SourceFile* findFile(Side side, const QString& path) const;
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
