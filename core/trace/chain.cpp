#include "core/trace/chain.h"

#include <algorithm>

namespace invar::trace {

std::vector<int> linksOf(const Value& object) {
    std::vector<int> links;
    for (int i = 0; i < object.childCount(); ++i) {
        if (object.fields()[i].type == object.typeName()) {
            links.push_back(i);
        }
    }
    return links;
}

std::optional<std::vector<Value>> chainFrom(const Value& head, int link) {
    std::vector<Value> nodes;
    Value node = head;
    while (node.kind() == Kind::Object && &node.fields() == &head.fields()) {
        nodes.push_back(node);
        node = node.at(link);
    }
    const bool isRing = node.kind() == Kind::Cycle && node.payload() == std::ssize(nodes);
    return node.isNull() || isRing ? std::optional(nodes) : std::nullopt;
}

bool linksBack(const std::vector<Value>& nodes, int backLink) {
    // One level up is the node itself.
    constexpr qint64 levelsToPrevious = 2;
    return std::all_of(nodes.begin() + 1, nodes.end(), [&](const Value& node) {
        const Value previous = node.at(backLink);
        return previous.kind() == Kind::Cycle && previous.payload() == levelsToPrevious;
    });
}

} // namespace invar::trace
