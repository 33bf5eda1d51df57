#include "core/trace/activity.h"

#include <algorithm>

namespace invar::trace {
namespace {

void addSample(const Call& call, qint64 count, std::map<MethodId, MethodActivity>& methods) {
    if (call.method() == noMethod) {
        return;
    }
    MethodActivity& method = methods[call.method()];
    method.recordedCalls += count;
    if (method.samples.empty() || method.samples.back().identity() != call.identity()) {
        method.samples.push_back(call);
    }
}

} // namespace

PackedMethods::PackedMethods(const Trace& trace, const std::map<MethodId, MethodActivity>& methods)
    : m_trace(&trace) {
    m_rows.reserve(methods.size());
    for (const auto& [method, activity] : methods) {
        std::ranges::transform(activity.samples, std::back_inserter(m_samples), &Call::ids);
        m_exits.insert(m_exits.end(), activity.exits.begin(), activity.exits.end());
        m_rows.push_back({activity.calls, activity.recordedCalls, method,
                          static_cast<int>(m_samples.size()), static_cast<int>(m_exits.size())});
    }
    m_samples.shrink_to_fit();
    m_exits.shrink_to_fit();
}

void PackedMethods::appendIds(std::vector<MethodId>& ids) const {
    std::ranges::transform(m_rows, std::back_inserter(ids), &Row::method);
}

void PackedMethods::addTo(MethodActivity& activity, MethodId method) const {
    const auto row = std::ranges::lower_bound(m_rows, method, {}, &Row::method);
    if (row == m_rows.end() || row->method != method) {
        return;
    }
    const Row before = row == m_rows.begin() ? Row() : *std::prev(row);
    activity.calls += row->calls;
    activity.recordedCalls += row->recordedCalls;
    for (int i = before.samplesEnd; i < row->samplesEnd; ++i) {
        activity.samples.emplace_back(m_trace, m_samples[i].call, m_samples[i].stack);
    }
    for (int i = before.exitsEnd; i < row->exitsEnd; ++i) {
        activity.exits[m_exits[i].first] += m_exits[i].second;
    }
}

void Activity::add(const Trace& trace, Scope scope) {
    std::ranges::sort(scope.tallies, {}, [](const Tally& tally) {
        return std::tuple(tally.kind, tally.first, tally.second);
    });
    std::map<MethodId, MethodActivity> methods;
    for (const Tally& tally : scope.tallies) {
        addTally(trace, tally, methods);
    }
    m_scopes.emplace_back(trace, methods);
    if (scope.kind == format::ScopeKind::Test) {
        calls.shrink_to_fit();
        successions.shrink_to_fit();
    }
}

void Activity::addTally(const Trace& trace, const Tally& tally,
                        std::map<MethodId, MethodActivity>& methods) {
    const bool joinsKnownMethods = tally.first != noMethod && tally.second != noMethod;
    if (tally.kind == format::TallyKind::Sampled) {
        addSample(Call(&trace, tally.first, tally.second), tally.count, methods);
    } else if (tally.kind == format::TallyKind::Left && tally.first != noMethod) {
        methods[tally.first].exits[tally.second] += tally.count;
    } else if (tally.kind == format::TallyKind::Followed && joinsKnownMethods) {
        successions.push_back({tally.first, tally.second, tally.count});
    } else if (tally.kind == format::TallyKind::Called && tally.second != noMethod) {
        methods[tally.second].calls += tally.count;
        calls.push_back({tally.first, tally.second, tally.count});
    } else if (tally.kind == format::TallyKind::Covered) {
        lines.emplace(tally.first, tally.second);
    } else if (tally.kind == format::TallyKind::Opened) {
        files.emplace(trace.strings[tally.second], tally.first);
    } else if (tally.kind == format::TallyKind::Thread) {
        threads += tally.count;
    }
}

std::vector<MethodId> Activity::methods() const {
    std::vector<MethodId> ids;
    for (const PackedMethods& scope : m_scopes) {
        scope.appendIds(ids);
    }
    std::ranges::sort(ids);
    ids.erase(std::ranges::unique(ids).begin(), ids.end());
    return ids;
}

MethodActivity Activity::of(MethodId method) const {
    MethodActivity activity;
    for (const PackedMethods& scope : m_scopes) {
        scope.addTo(activity, method);
    }
    return activity;
}

} // namespace invar::trace
