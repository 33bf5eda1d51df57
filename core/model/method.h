#pragma once

#include "core/model/change.h"
#include "core/model/mode.h"
#include "core/model/search.h"

namespace invar {

enum class CodeState { Unchanged, Modified, Added, Removed, Renamed };

template <>
struct EnumNames<CodeState> {
    static constexpr std::array names{"unchanged", "modified", "added", "removed", "renamed"};
};

/// Where a neighbour stands in the call graph. Before and after are within a common caller.
enum class Direction { Callers, Callees, Before, After };

template <>
struct EnumNames<Direction> {
    static constexpr std::array names{"callers", "callees", "before", "after"};
};

inline constexpr std::array allDirections{Direction::Callers, Direction::Callees, Direction::Before,
                                          Direction::After};

struct Neighbour {
    QString id;
    QString name;
    bool isTest = false;
    /// On each source, with both suites.
    Sided<qint64> calls;
};

struct Location {
    QString file;
    int line = 0;
    int lastLine = 0;
};

/// A line of the new source that is new or edited, and has code.
struct ChangedLine {
    int line = 0;
    /// How many of the new commit's tests run it.
    int tests = 0;
    /// Also if only a fixture or a class initialiser did.
    bool wasRun = false;
};

struct ModeResult {
    /// Ranked, and so in the order of their rows.
    QList<Change> changes;
    /// The most telling first, and those of the object last.
    Sided<QList<Invariant>> invariants;
    Sided<qint64> calls;

    /// The most telling invariants that did not change. On entry they are what even new tests leave
    /// untried, and on exit what an edit preserves.
    QList<Invariant> kept(PointKind point) const;
    /// Those of the right side that fail in a generated call.
    QList<Invariant> broken() const;
    int rowCount() const { return changes.isEmpty() ? 0 : changes.last().row + 1; }
};

struct Method {
    QString id;
    /// Set if the method was renamed or moved.
    QString oldId;
    /// For people: `Cart.add`.
    QString name;
    /// For people: `add(String, int)`.
    QString signature;
    /// Empty on a side that lacks the method.
    Sided<Location> location;
    bool isTest = false;
    CodeState code = CodeState::Unchanged;
    /// Any test, fixture or class initialiser ran it.
    bool wasExecuted = false;
    QList<ChangedLine> changedLines;
    PerEnum<Direction, QList<Neighbour>> neighbours;
    PerMode<ModeResult> modes;
    /// Its recorded calls, packed until a plot or a hypothesis needs them. See trace/call_table.h.
    QByteArray recordedCalls;
    /// Empty unless calls were generated for it.
    std::optional<Search> search;

    /// Tests made calls on both sources.
    bool wasCompared() const {
        return modes[Mode::Source].calls[Side::Old] > 0 && modes[Mode::Source].calls[Side::New] > 0;
    }
    /// Those of the new commit for which a proof came to that.
    QList<Invariant> withProof(Proof::Status status) const;
    bool hasProofs() const;
    bool wasReachedBySearch() const {
        return search && search->result >= Search::Result::NothingFound;
    }
    Side latestSide() const { return code == CodeState::Removed ? Side::Old : Side::New; }
    const Location& latestLocation() const { return location[latestSide()]; }
};

} // namespace invar
