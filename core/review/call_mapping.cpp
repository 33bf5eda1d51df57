#include "core/review/call_mapping.h"

#include <QRegularExpression>
#include <algorithm>

namespace invar::review {
namespace {

class CallMapper {
public:
    explicit CallMapper(const compare::Experiment& experiment)
        : m_methods(experiment.methods), m_graph(experiment.graph) {
        for (compare::MethodId id = 0; id < std::ssize(m_methods.methods()); ++id) {
            for (const compare::MethodOutline* outline : m_methods[id].outline.values) {
                m_ids.insert(outline, id);
            }
        }
    }

    MapMethod describe(compare::MethodId id) const {
        const compare::MethodOutline& method = m_methods[id].latest();
        const QString parameters = method.shortSignature().mid(method.name.size());
        return {m_methods[id].id, method.shortName() + parameters, method.location, method.isTest,
                m_graph.wasExecuted(id) || !method.runs};
    }

    QList<MapCall> callsFrom(compare::MethodId caller) const {
        const std::map<compare::MethodId, int> written = linesOfCallees(caller);
        const auto& made = m_graph.neighbours(caller, Direction::Callees);
        QList<MapCall> calls;
        for (const auto& [callee, count] : made) {
            const int line =
                written.contains(callee) ? written.at(callee) : lineByName(caller, callee);
            calls.append({caller, callee, count, line});
        }
        for (const auto& [callee, line] : written) {
            if (!m_graph.wasExecuted(caller) || !m_graph.wasExecuted(callee)) {
                calls.append({caller, callee, {}, line});
            }
        }
        return calls;
    }

private:
    /// For each, the first line that may call it.
    std::map<compare::MethodId, int> linesOfCallees(compare::MethodId caller) const {
        const Side side = m_methods[caller].code == CodeState::Removed ? Side::Old : Side::New;
        const std::vector<compare::MethodOutline>& outlines = m_methods.outline(side).methods;
        std::map<compare::MethodId, int> lines;
        for (const languages::CallSite& site : m_methods[caller].latest().calls) {
            for (const int target : site.targets) {
                if (const auto id = m_ids.find(&outlines.at(target)); id != m_ids.end()) {
                    lines.try_emplace(*id, site.line);
                }
            }
        }
        return lines;
    }

    /// A call through a library's type has no known target.
    int lineByName(compare::MethodId caller, compare::MethodId callee) const {
        const QList<languages::CallSite>& sites = m_methods[caller].latest().calls;
        const auto found = std::ranges::find_if(sites, [&](const languages::CallSite& site) {
            return site.targets.isEmpty() && site.name == m_methods[callee].latest().name;
        });
        return found == sites.end() ? 0 : found->line;
    }

    const compare::Correspondence& m_methods;
    const trace::CallGraph& m_graph;
    QHash<const compare::MethodOutline*, compare::MethodId> m_ids;
};

/// `Joiner.join(Iterable)`
QString withoutPackages(QString id) {
    static const QRegularExpression packages(R"((?<![\w$.])(\p{Ll}\w*\.)+(?=[\w$]+[.,)\[]))");
    return id.remove(packages).replace(',', ", ");
}

/// One node for each method of a library, and one edge for each of its callers.
void addLibraries(const QList<Dependency>& dependencies, QList<MapMethod>& methods,
                  QList<MapCall>& calls) {
    QHash<QString, int> indices;
    for (int index = 0; index < methods.size(); ++index) {
        indices.insert(methods[index].id, index);
    }
    std::map<std::pair<int, int>, MapCall> edges;
    for (const Dependency& dependency : dependencies) {
        for (const LibraryCall& call : dependency.calls) {
            if (!indices.contains(call.callee)) {
                indices.insert(call.callee, static_cast<int>(methods.size()));
                methods.append({.id = call.callee,
                                .name = withoutPackages(call.callee),
                                .library = dependency.name});
            }
            const int caller = indices[call.caller];
            const int callee = indices[call.callee];
            methods[callee].wasExecuted = methods[callee].wasExecuted || call.wasRun;
            if (MapCall& edge = edges[{caller, callee}]; !edge.wasRun) {
                edge = {caller, callee, {}, call.line, call.wasRun};
            }
        }
    }
    for (const auto& [ends, edge] : edges) {
        calls.append(edge);
    }
}

} // namespace

CallMap mapCalls(const compare::Experiment& experiment, const QList<Dependency>& dependencies) {
    const CallMapper mapper(experiment);
    QList<MapMethod> methods;
    QList<MapCall> calls;
    for (compare::MethodId id = 0; id < std::ssize(experiment.methods.methods()); ++id) {
        methods.append(mapper.describe(id));
        calls += mapper.callsFrom(id);
    }
    addLibraries(dependencies, methods, calls);
    return {methods, calls};
}

} // namespace invar::review
