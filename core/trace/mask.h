#pragma once

#include "core/trace/value.h"

namespace invar::trace {

/// Marks the parts of a value that differ between two runs of the same program. Its tree follows
/// the steps of the value's children.
struct Mask {
    enum class Level : std::uint8_t {
        Stable,
        /// Its number, text or size varies, but not its type or whether it is null.
        Content,
        Everything
    };

    Level level = Level::Stable;
    quint64 step = 0;
    /// How the step is written after its parent: `.count`, `[]`.
    QString label;
    std::vector<Mask> children;

    bool isEmpty() const { return level == Level::Stable && children.empty(); }
    /// An empty mask if nothing below the step is marked.
    const Mask& below(quint64 childStep) const;
    void merge(const Mask& other);
    /// The marked paths, each after the prefix.
    QStringList paths(const QString& prefix) const;

    static const Mask& none();
};

quint64 maskedDigest(const Value& value, const Mask& mask);

} // namespace invar::trace
