#pragma once

#include "core/model/method.h"

#include <QHash>

namespace invar {

/// A method of either commit, whether or not the review reports it.
struct MapMethod {
    QString id;
    /// For people: `Cart.add(String, int)`.
    QString name;
    /// In the latest commit that has it.
    Location location;
    bool isTest = false;
    bool wasExecuted = false;
    /// For a method of a changed library, the name of that. It has no location.
    QString library;

    /// `Cart.add`
    QString shortName() const { return name.section('(', 0, 0); }
};

struct MapCall {
    int caller = 0;
    int callee = 0;
    /// On each source, with both suites.
    Sided<qint64> count;
    /// In the caller. Zero if library code made the call on its behalf.
    int line = 0;
    /// A test ran the line of this call into a library. Such calls are not counted.
    bool wasRun = false;

    /// The code has this call, and no test made it.
    bool isStatic() const { return !wasRun && count[Side::Old] == 0 && count[Side::New] == 0; }
    int farEnd(Direction direction) const {
        return direction == Direction::Callers ? caller : callee;
    }
};

/// All methods of the project, the calls that the tests made between them, and the calls in the
/// code that lead to or from a method that never ran, or into a library that changed.
class CallMap {
public:
    static constexpr int unknown = -1;

    CallMap() = default;
    /// Calls that name no method of the list are dropped.
    CallMap(QList<MapMethod> methods, const QList<MapCall>& calls);

    const QList<MapMethod>& methods() const { return m_methods; }
    const QList<MapCall>& calls() const { return m_calls; }

    int indexOf(const QString& id) const { return m_indices.value(id, unknown); }
    const MapMethod* find(const QString& id) const;
    /// The direction is that of the callers or of the callees.
    QList<MapCall> callsOf(int method, Direction direction) const;
    /// The fewest calls that lead up to a test, beginning at the method. Empty if none does.
    QList<MapCall> pathToTest(int method) const;

private:
    bool isTestItself(int method) const;

    QList<MapMethod> m_methods;
    QList<MapCall> m_calls;
    QHash<QString, int> m_indices;
    /// For each method, indices into the calls.
    QList<QList<int>> m_incoming;
    QList<QList<int>> m_outgoing;
};

} // namespace invar
