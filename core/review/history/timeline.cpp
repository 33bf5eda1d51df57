#include "core/review/history/timeline.h"

#include "core/model/wording.h"
#include "core/review/inquiry.h"

namespace invar::review {
namespace {

using Lane = Timeline::Lane;

constexpr int mostRowsOfACommit = 3;
constexpr qsizetype mostLanes = 16;
/// Those that never changed show what the method is about.
constexpr qsizetype mostSteadyLanes = 3;

/// The first of each row. What the source did comes before what the tests did.
QList<Change> leadingChanges(const Method& method, std::initializer_list<Mode> modes) {
    QList<Change> leading;
    for (const Mode mode : modes) {
        int row = 0;
        for (const Change& change : method.modes[mode].changes) {
            if (change.row == row && row < mostRowsOfACommit) {
                leading.append(change);
                ++row;
            }
        }
    }
    return leading;
}

void addLane(const Point& point, const QString& text, QList<Lane>& lanes) {
    const auto isSame = [&](const Lane& lane) {
        return lane.point == point.kind && lane.invariant == text;
    };
    // Nothing tells which statement of another commit is the same one.
    if (!text.isEmpty() && !point.isOneStatement() && std::ranges::none_of(lanes, isSame)) {
        lanes.append({point.kind, text});
    }
}

/// The first of each commit come before the second of any.
QList<Lane> changedLanes(const QList<const Method*>& versions) {
    std::multimap<qsizetype, Change> byTurn;
    for (const Method* method : versions) {
        qsizetype turn = 0;
        QSet<int> rows;
        for (const Change& change : method->modes[Mode::Commit].changes) {
            if (!change.point.isOneStatement()) {
                byTurn.emplace(rows.contains(change.row) ? mostLanes + turn : turn, change);
                rows.insert(change.row);
                ++turn;
            }
        }
    }
    QList<Lane> lanes;
    for (const auto& [turn, change] : byTurn) {
        for (const QString& text : change.text.values) {
            addLane(change.point, text, lanes);
        }
    }
    return lanes.mid(0, mostLanes - mostSteadyLanes);
}

QList<Lane> lanesOf(const QList<const Method*>& versions) {
    QList<Lane> lanes = changedLanes(versions);
    const qsizetype most = lanes.size() + mostSteadyLanes;
    for (const Method* method : QList<const Method*>(versions.crbegin(), versions.crend())) {
        for (const Invariant& invariant : method->modes[Mode::Commit].invariants[Side::New]) {
            addLane(invariant.point, lanes.size() < most ? invariant.text : QString(), lanes);
        }
    }
    return lanes;
}

Standing standingOf(const Score& score) {
    if (score.fails > 0) {
        return Standing::Fails;
    }
    return score.holds > 0 ? Standing::Holds : Standing::Unknown;
}

QStringList summariesOf(const Method& method) {
    QStringList summaries;
    for (const Change& change : leadingChanges(method, {Mode::Source, Mode::Commit})) {
        summaries.append(wording::point(change.point) + ": " + wording::summary(change));
    }
    summaries.removeDuplicates();
    return summaries;
}

} // namespace

void TimelineBuilder::add(const Report& report) {
    for (const Method& method : report.methods) {
        const bool matches = method.id.contains(m_pattern) || m_lives.contains(method.oldId);
        if (m_pattern.pattern().isEmpty() || !matches || method.isTest) {
            continue;
        }
        if (auto earlier = m_lives.extract(method.oldId)) {
            m_lives[method.id].merge(earlier.mapped());
        }
        const auto divergence = std::ranges::find_if(report.findings, [&](const Finding& finding) {
            return finding.rule == Rule::Divergence && finding.method == method.id;
        });
        m_lives[method.id][m_milestones] = {
            method, divergence == report.findings.end() ? QString() : divergence->title};
    }
    ++m_milestones;
}

QList<Timeline> TimelineBuilder::timelines() const {
    QList<Timeline> all;
    for (const auto& [id, life] : m_lives) {
        all.append(timelineOf(life));
    }
    return all;
}

/// Each invariant is checked against the calls of every commit, whether it was inferred there or
/// not.
Timeline TimelineBuilder::timelineOf(const Life& life) const {
    QList<const Method*> versions;
    for (const auto& [index, moment] : life) {
        versions.append(&moment.method);
    }
    Timeline timeline{versions.last()->id, versions.last()->name,
                      QList<Timeline::Event>(m_milestones), lanesOf(versions)};
    for (Lane& lane : timeline.lanes) {
        lane.standings.resize(m_milestones);
    }
    for (const auto& [index, moment] : life) {
        timeline.events[index] = {moment.method.code, moment.divergence,
                                  summariesOf(moment.method)};
        const Inquiry inquiry(moment.method, {});
        for (Lane& lane : timeline.lanes) {
            const Answer answer = inquiry.ask(lane.invariant, Point{lane.point}, Mode::Commit);
            lane.standings[index] = {
                {standingOf(answer.sides[Side::Old]), standingOf(answer.sides[Side::New])}};
        }
    }
    return timeline;
}

} // namespace invar::review
