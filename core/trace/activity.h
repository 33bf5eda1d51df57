#pragma once

#include "core/trace/call.h"

#include <map>
#include <set>

namespace invar::trace {

struct Edge {
    MethodId from = noMethod;
    MethodId to = noMethod;
    qint64 count = 0;
};

/// What one test, or one fixture, did with one method.
struct MethodActivity {
    qint64 calls = 0;
    qint64 recordedCalls = 0;
    /// The count of every exit that was taken, coded as in trace_format.h.
    std::map<int, qint64> exits;
    /// Distinct, in the order in which the process first made them.
    std::vector<Call> samples;

    bool isSampled() const { return recordedCalls < calls; }
};

/// The activities of the methods in one scope. They are packed, since a large suite has millions.
class PackedMethods {
public:
    PackedMethods(const Trace& trace, const std::map<MethodId, MethodActivity>& methods);

    void appendIds(std::vector<MethodId>& ids) const;
    void addTo(MethodActivity& activity, MethodId method) const;

private:
    /// A row's samples and exits begin where those of the row before it end.
    struct Row {
        qint64 calls = 0;
        qint64 recordedCalls = 0;
        MethodId method = noMethod;
        int samplesEnd = 0;
        int exitsEnd = 0;
    };

    const Trace* m_trace;
    std::vector<Row> m_rows;
    std::vector<Call::Ids> m_samples;
    std::vector<std::pair<int, qint64>> m_exits;
};

/// What one test, or one fixture, did.
class Activity {
public:
    /// From a caller to its callee.
    std::vector<Edge> calls;
    /// From a method to the one that its caller ran next.
    std::vector<Edge> successions;
    /// For the methods that the vocabulary names, the lines that ran.
    std::set<std::pair<MethodId, int>> lines;
    /// The paths of the files that were opened, each with the method that was running, if any.
    std::set<std::pair<QString, MethodId>> files;
    /// Those that ran source code.
    qint64 threads = 0;

    void add(const Trace& trace, Scope scope);

    /// Those that ran, in ascending order.
    std::vector<MethodId> methods() const;
    /// Empty for a method that did not run.
    MethodActivity of(MethodId method) const;

private:
    void addTally(const Trace& trace, const Tally& tally,
                  std::map<MethodId, MethodActivity>& methods);

    std::vector<PackedMethods> m_scopes;
};

} // namespace invar::trace
