#include "core/model/call_map.h"

#include <algorithm>
#include <queue>

namespace invar {

CallMap::CallMap(QList<MapMethod> methods, const QList<MapCall>& calls)
    : m_methods(std::move(methods)), m_incoming(m_methods.size()), m_outgoing(m_methods.size()) {
    for (int index = 0; index < m_methods.size(); ++index) {
        m_indices.insert(m_methods[index].id, index);
    }
    const auto isKnown = [&](int method) { return method >= 0 && method < m_methods.size(); };
    for (const MapCall& call : calls) {
        if (isKnown(call.caller) && isKnown(call.callee)) {
            m_incoming[call.callee].append(static_cast<int>(m_calls.size()));
            m_outgoing[call.caller].append(static_cast<int>(m_calls.size()));
            m_calls.append(call);
        }
    }
}

const MapMethod* CallMap::find(const QString& id) const {
    const int index = indexOf(id);
    return index == unknown ? nullptr : &m_methods[index];
}

QList<MapCall> CallMap::callsOf(int method, Direction direction) const {
    QList<MapCall> found;
    const QList<QList<int>>& links = direction == Direction::Callers ? m_incoming : m_outgoing;
    for (const int index : links.value(method)) {
        found.append(m_calls[index]);
    }
    return found;
}

QList<MapCall> CallMap::pathToTest(int method) const {
    // For each method that was reached, its call on the way down.
    QHash<int, MapCall> ways{{method, {}}};
    std::queue<int> frontier({method});
    for (; !frontier.empty() && !isTestItself(frontier.front()); frontier.pop()) {
        for (const MapCall& call : callsOf(frontier.front(), Direction::Callers)) {
            if (!call.isStatic() && !ways.contains(call.caller)) {
                ways.insert(call.caller, call);
                frontier.push(call.caller);
            }
        }
    }
    QList<MapCall> path;
    for (int at = frontier.empty() ? method : frontier.front(); at != method;
         at = ways[at].callee) {
        path.prepend(ways[at]);
    }
    return path;
}

/// Test code that only the framework calls, and so no helper.
bool CallMap::isTestItself(int method) const {
    return m_methods.value(method).isTest
           && std::ranges::all_of(callsOf(method, Direction::Callers), &MapCall::isStatic);
}

} // namespace invar
