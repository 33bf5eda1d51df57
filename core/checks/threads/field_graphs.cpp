#include "core/checks/threads/field_graphs.h"

#include "core/learn/models.h"

#include <set>

namespace invar::checks::threads {
namespace {

using java::Access;
using java::Declaration;
using Fields = std::set<const Declaration*>;

constexpr int kernelRounds = 2;

class GraphBuilder {
public:
    explicit GraphBuilder(const Sharing& sharing) : m_sharing(sharing) {}

    learn::Graph around(const Fields& fields) {
        for (const Declaration* field : fields) {
            addMember(field, "field");
            if (m_sharing.concurrentFields.contains(field)) {
                link(field, "holds", "concurrent object");
            }
        }
        for (const GuardedAccess& access : m_sharing.accesses) {
            if (fields.contains(access.field)) {
                addAccess(access);
            }
        }
        return m_graph;
    }

private:
    int addMember(const Declaration* member, const QString& label) {
        static const QList<std::pair<Access, QString>> modifiers{
            {Access::Public, "public"},     {Access::Private, "private"},
            {Access::Static, "static"},     {Access::Final, "final"},
            {Access::Volatile, "volatile"}, {Access::Synchronized, "synchronized"}};
        m_nodes[member] = m_graph.addNode(label);
        for (const auto& [flag, name] : modifiers) {
            // That no subclass overrides a method has no bearing on threads.
            if (member->is(flag) && (flag != Access::Final || label == "field")) {
                link(member, "is", name);
            }
        }
        return m_nodes[member];
    }

    int addRoutine(const java::Routine* routine) {
        if (m_nodes.contains(routine)) {
            return m_nodes[routine];
        }
        const int node =
            addMember(routine, routine->name.startsWith('<') ? "constructor" : "method");
        if (m_sharing.lockers.contains(routine)) {
            link(routine, "takes", "lock");
        }
        for (const InnerCall& call : m_sharing.calls) {
            if (call.callee == routine) {
                const int caller = addRoutine(call.caller);
                m_graph.edges.append({caller, node, call.isLocked ? "locked call" : "call"});
            }
        }
        return node;
    }

    /// It is a node, so that the kernel sees its kind alone as well as in its surroundings.
    void addAccess(const GuardedAccess& access) {
        const bool reads = access.kind == FieldAccess::Kind::Read;
        const int user = addRoutine(access.routine);
        const int node = m_graph.addNode(nameOf(access.guard) + (reads ? " read" : " write"));
        m_graph.edges.append({user, node, nameOf(access.kind)});
        m_graph.edges.append({m_nodes[access.field], node, nameOf(access.kind)});
        m_graph.edges.append({node, m_nodes[access.field], "of"});
    }

    void link(const Declaration* member, const QString& edge, const QString& leaf) {
        m_graph.edges.append({m_nodes[member], m_graph.addNode(leaf), edge});
    }

    const Sharing& m_sharing;
    learn::Graph m_graph;
    QHash<const Declaration*, int> m_nodes;
};

bool isConstant(const Declaration* field) {
    return field->is(Access::Static) && field->is(Access::Final);
}

std::set<Fields> focusesOf(const Sharing& sharing) {
    std::map<const java::Routine*, Fields> usedTogether;
    Fields relevant;
    for (const GuardedAccess& access : sharing.accesses) {
        usedTogether[access.routine].insert(access.field);
        if (!isConstant(access.field)
            || (access.kind == FieldAccess::Kind::Change && access.guard != Guard::SetUp)) {
            relevant.insert(access.field);
        }
    }
    std::set<Fields> focuses;
    for (auto& [routine, fields] : usedTogether) {
        std::erase_if(fields, [&](const Declaration* field) { return !relevant.contains(field); });
        for (const Declaration* first : fields) {
            for (const Declaration* second : fields) {
                focuses.insert({first, second});
            }
        }
    }
    return focuses;
}

} // namespace

std::vector<learn::Graph> fieldGraphsOf(const Sharing& sharing) {
    std::vector<learn::Graph> graphs;
    for (const Fields& fields : focusesOf(sharing)) {
        graphs.push_back(GraphBuilder(sharing).around(fields));
    }
    return graphs;
}

learn::Vector featuresOf(const Sharing& sharing) {
    const std::vector<learn::Graph> graphs = fieldGraphsOf(sharing);
    learn::Vector features;
    for (const learn::Graph& graph : graphs) {
        const learn::Vector patterns = learn::subtreePatterns(graph, kernelRounds);
        for (const auto& [pattern, value] : patterns.asKeyValueRange()) {
            features["mean " + pattern] += value / static_cast<double>(graphs.size());
            double& greatest = features["most " + pattern];
            greatest = std::max(greatest, value);
        }
    }
    return features;
}

bool seemsThreadSafe(const Sharing& sharing) {
    static const learn::Svm model = learn::Svm::fromText(learn::shippedModel("thread-safety.tsv"));
    return model.score(featuresOf(sharing)) > 0;
}

} // namespace invar::checks::threads
