#include "core/review/branch.h"

#include <algorithm>

namespace invar::review {
namespace {

/// Some lines of a file, followed back through the commits.
struct Trail {
    Finding* finding;
    Location place;
};

bool touches(const Hunk& hunk, const Location& place) {
    return hunk.start[Side::New] <= place.lastLine
           && hunk.start[Side::New] + hunk.count[Side::New] > place.line;
}

/// Returns whether the files edit the place. If they do not, it moves to their old side.
bool crossCommit(Location& place, const QList<SourceFile>& files) {
    const auto file = std::ranges::find(files, place.file, &SourceFile::latestPath);
    if (file == files.end()) {
        return false;
    }
    int shift = 0;
    for (const Hunk& hunk : file->hunks) {
        if (touches(hunk, place)) {
            return true;
        }
        if (hunk.start[Side::New] <= place.line) {
            shift += hunk.count[Side::Old] - hunk.count[Side::New];
        }
    }
    place = {file->path[Side::Old], place.line + shift, place.lastLine + shift};
    return false;
}

/// Its method, the cause of that, or else the nearest edited method on the way to its call.
const Method* editBehind(const Finding& finding, const Report& range) {
    QStringList suspects{finding.method, finding.cause};
    if (finding.witness) {
        suspects += finding.witness->stack;
    }
    for (const QString& id : std::as_const(suspects)) {
        const Method* method = range.findMethod(id);
        if (method != nullptr && !method->isTest && method->code != CodeState::Unchanged
            && method->code != CodeState::Removed) {
            return method;
        }
    }
    return nullptr;
}

/// A gap is due to the first commit that has it. A method may diverge in several commits, of which
/// the last counts, and most of all one with the same values.
const Step* stepThatShows(const Finding& finding, const QList<Step>& steps) {
    const Step* best = nullptr;
    bool isAlike = false;
    for (const Step& step : steps) {
        for (const Finding& own : step.findings) {
            if (own.subject() != finding.subject()) {
                continue;
            }
            const bool hasSameTitle = own.title == finding.title;
            if (best == nullptr || (!isMinor(finding.rule) && (hasSameTitle || !isAlike))) {
                best = &step;
                isAlike = hasSameTitle;
            }
        }
    }
    return best;
}

} // namespace

QList<Step> stepsOf(const Report& range) {
    QList<Step> steps;
    QString id = range.sides[Side::New].id;
    for (auto found = std::ranges::find(range.commits, id, &Commit::id);
         found != range.commits.end(); found = std::ranges::find(range.commits, id, &Commit::id)) {
        steps.prepend({*found});
        id = found->parent;
    }
    return steps.size() > 1 ? steps : QList<Step>();
}

Options optionsOf(const Step& step, Options ofRange) {
    ofRange.revision = step.commit.id;
    ofRange.alsoAnalyse.clear();
    ofRange.since.clear();
    ofRange.isRemembered = false;
    return ofRange;
}

void nameEditingCommits(Report& range, const DiffOfStep& diffOf) {
    std::vector<Trail> trails;
    for (Finding& finding : range.findings) {
        if (const Method* method = editBehind(finding, range)) {
            trails.push_back({&finding, method->location[Side::New]});
        }
    }
    for (auto step = range.steps.crbegin(); step != range.steps.crend() && !trails.empty();
         ++step) {
        const std::optional<QList<SourceFile>> files = diffOf(*step);
        if (!files) {
            return;
        }
        for (Trail& trail : trails) {
            if (crossCommit(trail.place, *files)) {
                trail.finding->commit = step->commit.id;
            }
        }
        std::erase_if(trails, [](const Trail& trail) { return !trail.finding->commit.isEmpty(); });
    }
}

Step summaryOf(const Report& ofCommit) {
    Step step{ofCommit.sides[Side::New], ofCommit.verdict, ofCommit.findings};
    for (Finding& finding : step.findings) {
        finding.witness.reset();
    }
    return step;
}

void adoptStep(Report& range, const Step& step) {
    for (Step& known : range.steps) {
        if (known.commit.id == step.commit.id) {
            known = step;
        }
    }
    for (Finding& finding : range.findings) {
        if (const Step* cause = stepThatShows(finding, range.steps)) {
            finding.commit = cause->commit.id;
            finding.isSeenInCommit = true;
        }
    }
}

} // namespace invar::review
