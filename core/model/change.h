#pragma once

#include "core/model/proof.h"
#include "core/model/side.h"

#include <QList>
#include <QStringList>

#include <algorithm>
#include <optional>

namespace invar {

enum class PointKind { Exit, Throw, Entry, Object };

template <>
struct EnumNames<PointKind> {
    static constexpr std::array names{"exit", "throw", "entry", "object"};
};

/// A place where invariants hold.
struct Point {
    PointKind kind = PointKind::Exit;
    /// For one return or throw, its line on each side of the mode. Zero for all of them together.
    Sided<int> line;

    bool isOneStatement() const { return line[Side::Old] != 0 || line[Side::New] != 0; }
    bool operator==(const Point&) const = default;
};

struct Invariant {
    Point point;
    QString text;
    /// The distinct samples that support it.
    int samples = 0;
    /// It describes an added method or a new exit, so there is nothing to compare it with.
    bool isOfNewCode = false;
    /// A generated call in which it fails, with the values. Empty if there is none.
    QString counterexample;
    /// Empty unless one was tried.
    std::optional<Proof> proof;

    bool operator==(const Invariant&) const = default;
};

struct WitnessValue {
    QString name;
    /// On each source. Empty where that source did not make the call.
    Sided<QString> text;
    /// The change or finding is about this value.
    bool isInvolved = false;
};

/// A recorded call that shows a difference.
struct Witness {
    QString test;
    /// The side of the mode that made the call.
    Side side = Side::New;
    /// The source that the call ran on.
    Side source = Side::New;
    /// The same test made the same call on the other source too.
    bool isOnBothSources = false;
    QList<WitnessValue> values;
    /// Method ids, innermost first.
    QStringList stack;

    /// Those that made the call.
    QList<Side> sources() const {
        return isOnBothSources ? QList{Side::Old, Side::New} : QList{source};
    }
    QList<WitnessValue> involvedFirst() const {
        QList<WitnessValue> sorted = values;
        std::ranges::stable_partition(sorted, &WitnessValue::isInvolved);
        return sorted;
    }
};

enum class ChangeKind { Lost, Gained, Replaced, Reached, Unreached };

template <>
struct EnumNames<ChangeKind> {
    static constexpr std::array names{"lost", "gained", "replaced", "reached", "unreached"};
};

/// How the new invariant stands to the one that it replaces.
enum class Relation { Stronger, Weaker, Incomparable };

template <>
struct EnumNames<Relation> {
    static constexpr std::array names{"stronger", "weaker", "incomparable"};
};

struct Change {
    Point point;
    ChangeKind kind = ChangeKind::Lost;
    Sided<QString> text;
    std::optional<Relation> relation;
    Witness witness;
    /// Only one source ran its witness: on the other, the test did not run or failed earlier.
    bool isOneSided = false;
    /// Changes that share a witness share a row. Rows count from zero, the most telling first.
    int row = 0;

    /// The same in any language, and wherever its line moves.
    QString key() const {
        return QStringList{nameOf(kind), text[Side::Old], text[Side::New]}.join('\n');
    }
};

} // namespace invar
