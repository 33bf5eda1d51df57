#include "core/review/history/history_output.h"

#include "core/model/json.h"
#include "core/model/suite_wording.h"
#include "core/model/tr.h"
#include "core/review/page.h"
#include "core/review/report_json.h"

namespace invar::review {
namespace {

constexpr qsizetype mostDifferences = 3;
/// More do not fit a line.
constexpr qsizetype mostColumns = 60;

Ink inkOfMilestone(const Milestone& milestone) {
    if (milestone.isUntested()) {
        return Ink::Red;
    }
    return milestone.verdict == Verdict::BehaviourChanged ? Ink::Yellow : Ink::Faint;
}

void addMilestone(const Milestone& milestone, const TextStyle& style, Page& page) {
    const Span sign{wording::sign(milestone) + ' ', inkOfMilestone(milestone)};
    page.line(0, {sign,
                  {milestone.commit.shortId() + "  ", Ink::Blue},
                  {milestone.commit.subject() + "  "},
                  {wording::status(milestone), sign.ink}});
    for (const QString& difference :
         milestone.differences.mid(0, style.isComplete ? -1 : mostDifferences)) {
        page.paragraph(4, {difference});
    }
    for (const Problem& problem : milestone.problems) {
        page.paragraph(4, {problem.cause, Ink::Faint});
    }
}

QString trackOf(const Timeline::Lane& lane) {
    QString track;
    for (const Sided<Standing>& standing : lane.standings) {
        track += QString("·━✗").at(static_cast<int>(standing[Side::New]));
    }
    return track;
}

void addTimeline(const Timeline& timeline, const History& history, Page& page) {
    page.heading(timeline.name, timeline.method);
    for (qsizetype index = 0; index < timeline.events.size(); ++index) {
        if (timeline.events[index].isNotable()) {
            const Commit& commit = history.milestones[index].commit;
            page.line(2, {{commit.shortId() + "  ", Ink::Blue}, {commit.subject()}});
        }
        for (const QString& line : wording::happenings(timeline, index)) {
            page.paragraph(6, {line});
        }
    }
    if (timeline.lanes.isEmpty() || timeline.events.size() > mostColumns) {
        return;
    }
    page.gap();
    page.line(
        2, {{Tr::tr("A column for each commit: ━ holds, ✗ fails, · no call tells"), Ink::Faint}});
    for (const Timeline::Lane& lane : timeline.lanes) {
        page.line(2, {{trackOf(lane) + "  "}, {wording::lane(lane)}});
    }
}

QJsonObject milestoneToJson(const Milestone& milestone) {
    return {{"commit", milestone.commit.id},
            {"base", milestone.base},
            {"subject", milestone.commit.subject()},
            {"verdict", nameOf(milestone.verdict)},
            {"skipped", milestone.isSkipped()},
            {"tests_changed", milestone.changesTests},
            {"untested_change", milestone.isUntested()},
            {"differences", QJsonArray::fromStringList(milestone.differences)},
            {"errors", json::toArray(milestone.problems, problemToJson)}};
}

QJsonObject laneToJson(const Timeline::Lane& lane, const History& history) {
    QJsonArray appeared;
    QJsonArray went;
    for (qsizetype index = 0; index < lane.standings.size(); ++index) {
        if (lane.appears(index) || lane.goes(index)) {
            (lane.goes(index) ? went : appeared).append(history.milestones[index].commit.id);
        }
    }
    const auto after = [](const Sided<Standing>& standing) { return nameOf(standing[Side::New]); };
    return {{"point", nameOf(lane.point)},
            {"text", lane.invariant},
            {"standings", json::toArray(lane.standings, after)},
            {"appeared", appeared},
            {"went", went}};
}

QJsonObject timelineToJson(const Timeline& timeline, const History& history) {
    QJsonArray events;
    for (qsizetype index = 0; index < timeline.events.size(); ++index) {
        const Timeline::Event& event = timeline.events[index];
        if (event.isNotable()) {
            events.append(QJsonObject{
                {"commit", history.milestones[index].commit.id},
                {"code", nameOf(event.code.value_or(CodeState::Unchanged))},
                {"divergence", event.divergence.isEmpty() ? QJsonValue() : event.divergence},
                {"changes", QJsonArray::fromStringList(event.changes)}});
        }
    }
    const auto withCommits = [&](const Timeline::Lane& lane) { return laneToJson(lane, history); };
    return {{"method", timeline.method},
            {"events", events},
            {"invariants", json::toArray(timeline.lanes, withCommits)}};
}

} // namespace

QString toText(const History& history, const TextStyle& style) {
    Page page(style);
    page.line(0, {{wording::summary(history), Ink::Bold}});
    page.gap();
    for (const Milestone& milestone : history.milestones) {
        addMilestone(milestone, style, page);
    }
    for (const Timeline& timeline : history.timelines) {
        addTimeline(timeline, history, page);
    }
    for (const QString& limit : history.limits) {
        page.gap();
        page.paragraph(0, {limit, Ink::Yellow});
    }
    return page.text();
}

QJsonObject toJson(const History& history) {
    const auto withCommits = [&](const Timeline& timeline) {
        return timelineToJson(timeline, history);
    };
    return {{"schema", 1},
            {"commits", json::toArray(history.milestones, milestoneToJson)},
            {"timelines", json::toArray(history.timelines, withCommits)},
            {"limits", QJsonArray::fromStringList(history.limits)}};
}

QJsonObject toJson(const Bisection& bisection) {
    return {
        {"schema", 1},
        {"method", bisection.method},
        {"predicate", bisection.predicate},
        {"first_break", bisection.first ? QJsonValue(bisection.first->commit.id) : QJsonValue()},
        {"witness", bisection.witness ? QJsonValue(toJson(*bisection.witness)) : QJsonValue()},
        {"broken_before", bisection.wasBrokenBefore},
        {"undecided",
         json::toArray(bisection.undecided, [](const Commit& commit) { return commit.id; })},
        {"analysed", bisection.analysed}};
}

} // namespace invar::review
