#include "core/trace/mask.h"

#include <algorithm>

namespace invar::trace {

const Mask& Mask::below(quint64 childStep) const {
    if (level == Level::Everything) {
        return *this;
    }
    const auto found = std::ranges::find(children, childStep, &Mask::step);
    return found == children.end() ? none() : *found;
}

void Mask::merge(const Mask& other) {
    level = std::max(level, other.level);
    for (const Mask& child : other.children) {
        const auto found = std::ranges::find(children, child.step, &Mask::step);
        if (found == children.end()) {
            children.push_back(child);
        } else {
            found->merge(child);
        }
    }
}

QStringList Mask::paths(const QString& prefix) const {
    if (level != Level::Stable) {
        return {prefix};
    }
    QStringList found;
    for (const Mask& child : children) {
        found += child.paths(prefix + child.label);
    }
    return found;
}

const Mask& Mask::none() {
    static const Mask empty;
    return empty;
}

quint64 maskedDigest(const Value& value, const Mask& mask) {
    if (mask.isEmpty()) {
        return value.digest();
    }
    if (mask.level == Mask::Level::Everything) {
        return 0;
    }
    // How many elements there are must not show through their digests.
    const bool hidesElements =
        value.isCollection() && mask.below(Value::innerStep).level == Mask::Level::Everything;
    const quint64 content = mask.level == Mask::Level::Content ? 0 : value.content();
    if (hidesElements) {
        return run::mixHash(value.shape(), content);
    }
    return value.digestFrom(content, [&](const Child& child) {
        return maskedDigest(child.value, mask.below(child.step));
    });
}

} // namespace invar::trace
