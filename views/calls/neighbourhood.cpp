#include "views/calls/neighbourhood.h"

#include "core/model/tr.h"
#include "core/model/wording.h"

#include <algorithm>

namespace invar::views {
namespace {

using theme::Tone;

constexpr int fanFurtherOut = 2;
const QString differenceMark = "● ";

Tone toneOfEdit(CodeState code) {
    return code == CodeState::Removed ? Tone::Warning : Tone::Good;
}

GraphNode bundleOf(const QList<GraphNode>& nodes, const CallMap& map) {
    GraphNode bundle{.title = Tr::tr("%n more", nullptr, static_cast<int>(nodes.size())),
                     .detail = Tr::tr("click to expand"),
                     .direction = nodes.first().direction,
                     .parent = nodes.first().parent,
                     .isStatic = std::ranges::all_of(nodes, &GraphNode::isStatic)};
    for (const GraphNode& node : nodes) {
        bundle.calls[Side::Old] += node.calls[Side::Old];
        bundle.calls[Side::New] += node.calls[Side::New];
        if (const int index = map.indexOf(node.method); index != CallMap::unknown) {
            bundle.bundled.append(index);
        }
    }
    if (const auto differing =
            static_cast<int>(std::ranges::count(nodes, Tone::Bad, &GraphNode::tone))) {
        bundle.detail = Tr::tr("%n behave(s) differently", nullptr, differing);
    }
    return bundle;
}

class GraphBuilder {
public:
    GraphBuilder(const Report& report, const GraphOptions& options)
        : m_report(report), m_map(report.calls), m_options(options) {
        for (const Method& method : report.methods) {
            m_reported.insert(method.id, &method);
        }
    }

    Graph build(int centre) {
        m_graph = {nodeOf(centre)};
        if (m_options.showsPathToTest) {
            addPath(centre);
        } else {
            addTree(Direction::Callers);
            addBeside(Direction::Before);
            addBeside(Direction::After);
        }
        addTree(Direction::Callees);
        return m_graph;
    }

private:
    GraphNode nodeOf(int index) const {
        const MapMethod& known = m_map.methods()[index];
        const Method* method = m_reported.value(known.id);
        const bool isEdited = method != nullptr && method->code != CodeState::Unchanged;
        GraphNode node{known.id, known.shortName(),
                       known.wasExecuted ? wording::codeState(CodeState::Unchanged)
                                         : Tr::tr("never ran"),
                       isEdited ? toneOfEdit(method->code) : Tone::Neutral};
        if (!known.library.isEmpty()) {
            node.detail = Tr::tr("library · %1").arg(known.library.section(':', -1));
            node.tone = Tone::Accent;
        } else if (known.isTest) {
            node.detail = Tr::tr("test · %1")
                              .arg(isEdited ? wording::codeState(method->code)
                                            : node.title.section('.', 0, -2));
            node.title = withoutClass(node.title);
        } else if (method != nullptr) {
            node.detail = wording::methodStatus(*method, m_report).section(" · ", 0, 1);
            if (m_report.behavesDifferently(*method)) {
                node.title.prepend(differenceMark);
                node.tone = Tone::Bad;
            }
        }
        return node;
    }

    GraphNode nodeAlong(const MapCall& call, Direction direction, int parent) const {
        GraphNode node = nodeOf(call.farEnd(direction));
        node.direction = direction;
        node.parent = parent;
        node.calls = call.count;
        node.isStatic = call.isStatic();
        node.line = call.line;
        return node;
    }

    /// An unchanged method stays if it leads to one that is not.
    bool isWanted(int method, Direction direction, int levelsBeyond) const {
        if (m_map.methods()[method].isTest && !m_options.showsTests) {
            return false;
        }
        if (m_options.showsUnchanged || !m_map.methods()[method].library.isEmpty()) {
            return true;
        }
        const Method* reported = m_reported.value(m_map.methods()[method].id);
        if (reported != nullptr
            && (reported->code != CodeState::Unchanged || m_report.behavesDifferently(*reported))) {
            return true;
        }
        return levelsBeyond > 0
               && std::ranges::any_of(m_map.callsOf(method, direction), [&](const MapCall& call) {
                      return !call.isStatic()
                             && isWanted(call.farEnd(direction), direction, levelsBeyond - 1);
                  });
    }

    /// Level by level, so that a method stands where it is nearest.
    void addTree(Direction direction) {
        QSet<QString> placed;
        QList<int> level{0};
        for (int depth = 1; depth <= m_options.depth; ++depth) {
            const auto first = static_cast<int>(m_graph.size());
            for (const int parent : std::as_const(level)) {
                addSome(childrenOf(parent, direction, depth, placed),
                        depth == 1 ? m_options.fan : fanFurtherOut);
            }
            level.clear();
            for (int index = first; index < m_graph.size(); ++index) {
                if (!m_graph[index].method.isEmpty()
                    && m_graph[index].method != m_graph.first().method) {
                    level.append(index);
                }
            }
        }
    }

    QList<GraphNode> childrenOf(int parent, Direction direction, int depth,
                                QSet<QString>& placed) const {
        const int method = m_map.indexOf(m_graph[parent].method);
        QList<GraphNode> children;
        for (const MapCall& call : m_map.callsOf(method, direction)) {
            const int child = call.farEnd(direction);
            const QString& id = m_map.methods()[child].id;
            // Around a method that ran, calls that were never made matter only where they are new.
            const bool isIdle = call.isStatic() && m_map.methods()[method].wasExecuted
                                && nodeOf(child).tone == Tone::Neutral;
            if (!isIdle && !placed.contains(id)
                && isWanted(child, direction, m_options.depth - depth)) {
                placed.insert(id);
                children.append(nodeAlong(call, direction, parent));
            }
        }
        return children;
    }

    void addBeside(Direction direction) {
        const Method* centre = m_reported.value(m_graph.first().method);
        QList<GraphNode> nodes;
        for (const Neighbour& neighbour :
             centre == nullptr ? QList<Neighbour>() : centre->neighbours[direction]) {
            const int index = m_map.indexOf(neighbour.id);
            if (index != CallMap::unknown && neighbour.id != centre->id
                && isWanted(index, direction, 0)) {
                nodes.append(nodeAlong({index, index, neighbour.calls}, direction, 0));
            }
        }
        addSome(nodes, 2);
    }

    void addPath(int centre) {
        for (const MapCall& call : m_map.pathToTest(centre)) {
            m_graph.append(
                nodeAlong(call, Direction::Callers, static_cast<int>(m_graph.size()) - 1));
        }
    }

    /// Unless it is expanded, a crowd ends in one node that stands for the rest.
    void addSome(QList<GraphNode> nodes, int room) {
        std::ranges::stable_sort(nodes, std::greater(), [](const GraphNode& node) {
            return std::tuple(node.tone == Tone::Bad, node.tone != Tone::Neutral,
                              node.calls[Side::Old] != node.calls[Side::New],
                              node.calls[Side::New]);
        });
        const bool isBeside = !nodes.isEmpty() && nodes.first().direction > Direction::Callees;
        const bool fits =
            nodes.size() <= (isBeside ? 1 : room)
            || m_options.expanded.contains(
                {m_graph[nodes.first().parent].method, static_cast<int>(nodes.first().direction)});
        m_graph += fits ? nodes : nodes.first(room - 1) << bundleOf(nodes.sliced(room - 1), m_map);
    }

    const Report& m_report;
    const CallMap& m_map;
    const GraphOptions& m_options;
    QHash<QString, const Method*> m_reported;
    Graph m_graph;
};

} // namespace

QString withoutClass(const QString& title) {
    const QString mark = title.startsWith(differenceMark) ? differenceMark : QString();
    return title.endsWith('>') || !title.contains('.') ? title : mark + title.section('.', -1);
}

Graph neighbourhoodOf(const QString& method, const Report& report, const GraphOptions& options) {
    const int centre = report.calls.indexOf(method);
    return centre == CallMap::unknown ? Graph() : GraphBuilder(report, options).build(centre);
}

} // namespace invar::views
