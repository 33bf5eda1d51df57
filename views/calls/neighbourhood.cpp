#include "views/calls/neighbourhood.h"

#include "core/model/tr.h"
#include "core/model/wording.h"

namespace invar::views {
namespace {

using theme::Tone;

constexpr qsizetype shownInARow = 3;
constexpr qsizetype shownInAColumn = 2;

QString testName(const QString& methodName) {
    return methodName.endsWith('>') ? methodName : methodName.section('.', -1);
}

GraphNode nodeOfNeighbour(const Neighbour& neighbour, const Report& report) {
    const Method* method = report.findMethod(neighbour.id);
    GraphNode node{neighbour.id, neighbour.name, wording::codeState(CodeState::Unchanged)};
    if (method != nullptr) {
        node = nodeOf(*method, report);
    } else if (neighbour.isTest) {
        node = {neighbour.id, testName(neighbour.name), Tr::tr("test")};
    }
    node.calls = neighbour.calls;
    return node;
}

GraphNode bundleOf(const QList<GraphNode>& nodes) {
    GraphNode bundle{.title = Tr::tr("%n more", nullptr, static_cast<int>(nodes.size())),
                     .detail = Tr::tr("click to expand")};
    for (const GraphNode& node : nodes) {
        bundle.calls[Side::Old] += node.calls[Side::Old];
        bundle.calls[Side::New] += node.calls[Side::New];
    }
    return bundle;
}

} // namespace

GraphNode nodeOf(const Method& method, const Report& report) {
    const bool isEdited = method.code != CodeState::Unchanged;
    if (method.isTest) {
        const QString detail =
            isEdited ? Tr::tr("test · %1").arg(wording::codeState(method.code)) : Tr::tr("test");
        return {method.id, testName(method.name), detail, isEdited ? Tone::Good : Tone::Neutral};
    }
    if (report.behavesDifferently(method)) {
        return {method.id, "● " + method.name, wording::methodStatus(method, report), Tone::Bad};
    }
    return {method.id, method.name, wording::methodStatus(method, report),
            isEdited ? Tone::Good : Tone::Neutral};
}

QList<GraphNode> neighbourNodes(const Method& method, Direction direction, const Report& report,
                                bool showsTests, bool isExpanded) {
    const bool isBeside = direction == Direction::Before || direction == Direction::After;
    QList<GraphNode> nodes;
    for (const Neighbour& neighbour : method.neighbours[direction]) {
        if ((showsTests || !neighbour.isTest) && !(isBeside && neighbour.id == method.id)) {
            nodes.append(nodeOfNeighbour(neighbour, report));
        }
    }
    std::ranges::stable_sort(nodes, std::greater(), [](const GraphNode& node) {
        return std::tuple(node.tone == Tone::Bad, node.tone == Tone::Good,
                          node.calls[Side::Old] != node.calls[Side::New], node.calls[Side::New]);
    });
    const qsizetype room = isBeside ? shownInAColumn : shownInARow;
    if (isExpanded || nodes.size() <= room) {
        return nodes;
    }
    return nodes.first(room - 1) << bundleOf(nodes.sliced(room - 1));
}

} // namespace invar::views
