#include "core/review/suite/borrowing.h"

namespace invar::review {
namespace {

using compare::MethodPair;

/// Beyond that, reading the traces of earlier commits takes longer than a new run.
constexpr qsizetype mostLenders = 6;

/// Then its recorded calls are those of the new code too, once their lines are moved.
bool staysTheSame(const MethodPair& pair) {
    return !pair.isEdited() && !pair.hasOtherConstants()
           && pair.outline[Side::Old]->key == pair.outline[Side::New]->key
           && pair.outline[Side::Old]->lines.size() == pair.outline[Side::New]->lines.size();
}

bool runsOnlyTheSame(const trace::Activity& activity, const compare::Correspondence& methods) {
    return std::ranges::all_of(activity.methods(), [&](compare::MethodId method) {
        const compare::MethodOutline& outline = methods[method].latest();
        const bool leavesNothing = outline.kind == compare::MethodOutline::Kind::Initializer
                                   && (outline.isTest || outline.lines.isEmpty());
        return leavesNothing || staysTheSame(methods[method]);
    });
}

trace::MovedLines movedLinesOf(const compare::Correspondence& methods) {
    trace::MovedLines moved;
    for (const compare::MethodId method : methods.methodsWhere(staysTheSame)) {
        const QList<int>& before = methods[method].outline[Side::Old]->lines;
        const QList<int>& after = methods[method].outline[Side::New]->lines;
        for (qsizetype index = 0; index < before.size() && before != after; ++index) {
            moved[methods[method].latest().key].insert(before[index], after[index]);
        }
    }
    return moved;
}

/// Those that run no edited method at all, since a review wants its calls on both sides.
QSet<QString> unitsApart(const trace::Recording& suite, const compare::Correspondence& methods) {
    QSet<QString> all;
    QSet<QString> near;
    for (const auto& [id, test] : suite.tests) {
        (runsOnlyTheSame(test.activity, methods) ? all : near).insert(test.result.name.unit);
    }
    for (const auto& [unit, activity] : suite.fixtures) {
        (runsOnlyTheSame(activity, methods) ? all : near).insert(unit);
    }
    all.remove(QString());
    const bool isAllNear =
        near.contains(QString()) || !runsOnlyTheSame(suite.classInitialization, methods);
    return isAllNear ? QSet<QString>() : all - near;
}

void keepUnaffected(const TestSelection& selection, const QList<trace::TestResult>& tests,
                    QSet<QString>& units) {
    QSet<QString> unaffected;
    for (const ChosenTest& test : selection.leftOut) {
        unaffected.insert(test.id);
    }
    for (const ChosenTest& test : selection.chosen) {
        units.remove(test.unit);
    }
    for (const trace::TestResult& test : tests) {
        // What fails may do so by chance, and would then fail for good.
        if (!unaffected.contains(test.name.id) || isBad(test.outcome)) {
            units.remove(test.name.unit);
        }
    }
}

std::chrono::microseconds timeOf(const QList<trace::TestResult>& tests,
                                 const QSet<QString>* units = nullptr) {
    std::chrono::microseconds time{};
    for (const trace::TestResult& test : tests) {
        time += units == nullptr || units->contains(test.name.unit) ? test.duration
                                                                    : std::chrono::microseconds();
    }
    return time;
}

qsizetype lendersOf(const trace::StoredRun& stored) {
    QSet<QString> clones;
    for (const std::optional<trace::Provenance>& provenance : stored.traces) {
        clones.insert(provenance ? provenance->clone : QString());
    }
    return clones.size();
}

} // namespace

void borrowUnaffectedUnits(const RunStore& runs, const compare::Correspondence& methods,
                           const std::function<TestSelection()>& select,
                           std::chrono::milliseconds leastSaving) {
    const languages::RunRequest ofOld = runs.requestFor(Side::Old, Side::Old);
    if (runs.stateOf(Side::Old, ofOld) != RunStore::State::Recorded
        || runs.stateOf(Side::New, runs.requestFor(Side::New, Side::New))
               != RunStore::State::Absent) {
        return;
    }
    const trace::StoredRun stored = trace::StoredRun::read(runs.folderOf(Side::Old, ofOld));
    const QList<trace::TestResult>& tests = stored.result.tests;
    if (timeOf(tests) < leastSaving || lendersOf(stored) >= mostLenders) {
        return;
    }
    QSet<QString> units =
        unitsApart(runs.load(Side::Old, ofOld, methods.vocabulary(Side::Old)), methods);
    const auto isWorthIt = [&] { return !units.isEmpty() && timeOf(tests, &units) >= leastSaving; };
    if (isWorthIt()) {
        keepUnaffected(select(), tests, units);
    }
    if (isWorthIt()) {
        runs.recordWithLoan({units, ofOld.source.clone(), movedLinesOf(methods)});
    }
}

} // namespace invar::review
