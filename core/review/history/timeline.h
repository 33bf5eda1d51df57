#pragma once

#include "core/model/history.h"

#include <QRegularExpression>

namespace invar::review {

/// Follows the methods whose id matches a pattern through the reviews of a history.
class TimelineBuilder {
public:
    explicit TimelineBuilder(const QString& pattern) : m_pattern(pattern) {}

    /// One for each milestone, in their order.
    void add(const Report& report);
    QList<Timeline> timelines() const;

private:
    struct Moment {
        Method method;
        QString divergence;
    };
    /// By the index of the milestone.
    using Life = std::map<qsizetype, Moment>;

    Timeline timelineOf(const Life& life) const;

    QRegularExpression m_pattern;
    qsizetype m_milestones = 0;
    /// By the latest id.
    std::map<QString, Life> m_lives;
};

} // namespace invar::review
