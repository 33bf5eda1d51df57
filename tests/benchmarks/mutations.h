#pragma once

#include <QRandomGenerator>
#include <QStringList>

#include <optional>

namespace invar::mutations {

struct Mutation {
    QString kind;
    int line = 0;
    QString text;
};

/// One small edit of Java, Python or a file of properties. It may not compile. Empty if the kind
/// that was drawn fits no line.
std::optional<Mutation> mutate(const QString& path, const QString& text, QRandomGenerator& random);

} // namespace invar::mutations
