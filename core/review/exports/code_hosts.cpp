#include "core/model/json.h"
#include "core/review/exports/formats.h"

#include <algorithm>

// A comment that the host cannot place makes it refuse the whole review, so such notes go into the
// review's own text.
namespace invar::review {
namespace {

/// The unchanged lines that GitHub shows around each hunk.
constexpr int gitHubContext = 3;

const SourceFile* changedFileAt(const Placement& placement, const Report& report) {
    const SourceFile* file = report.findFile(placement.side, placement.file);
    const bool hasLine = file != nullptr && placement.line > 0
                         && placement.line <= file->lines(placement.side).size();
    return hasLine && file->isChanged ? file : nullptr;
}

bool isNearAHunk(const SourceFile& file, Side side, int line) {
    return std::ranges::any_of(file.hunks, [&](const Hunk& hunk) {
        return hunk.start[side] - gitHubContext <= line
               && line < hunk.start[side] + hunk.count[side] + gitHubContext;
    });
}

/// Only a removed line is on the left.
QJsonObject gitHubComment(const PlacedNote& placed, const SourceFile& file) {
    const Placement& placement = placed.placement;
    const int newLine =
        placement.side == Side::New ? placement.line : file.newLineOf(placement.line);
    return {{"path", file.latestPath()},
            {"side", newLine == 0 ? "LEFT" : "RIGHT"},
            {"line", newLine == 0 ? placement.line : newLine},
            {"body", toMarkdown(placed)}};
}

/// Lines count from 1, and characters from 0.
QJsonObject gerritComment(const PlacedNote& placed, const SourceFile& file) {
    const Placement& placement = placed.placement;
    const QString text = file.lines(placement.side).value(placement.line - 1);
    const auto indent = static_cast<int>(text.indexOf(text.trimmed()));
    return {{"side", placement.side == Side::Old ? "PARENT" : "REVISION"},
            {"line", placement.line},
            {"range", QJsonObject{{"start_line", placement.line},
                                  {"start_character", indent},
                                  {"end_line", placement.line},
                                  {"end_character", text.size()}}},
            {"message", toMarkdown(placed)},
            {"unresolved", placed.note.isBlocking}};
}

} // namespace

QJsonObject toGitHubReview(const Report& report, const Letter& letter) {
    QJsonArray comments;
    Letter others = letter;
    others.notes.clear();
    for (const PlacedNote& placed : letter.notes) {
        const SourceFile* file = changedFileAt(placed.placement, report);
        if (file != nullptr && isNearAHunk(*file, placed.placement.side, placed.placement.line)) {
            comments.append(gitHubComment(placed, *file));
        } else {
            others.notes.append(placed);
        }
    }
    const PerEnum<Decision, QString> events{{"COMMENT", "APPROVE", "REQUEST_CHANGES"}};
    QJsonObject review{{"event", events[letter.decision]},
                       {"body", toMarkdown(report, others)},
                       {"comments", comments}};
    // Uncommitted work has an id that no host knows.
    if (!report.isWorkTree) {
        review["commit_id"] = report.sides[Side::New].id;
    }
    return review;
}

QJsonObject toGerritReview(const Report& report, const Letter& letter) {
    QJsonObject comments;
    Letter others = letter;
    others.notes.clear();
    for (const PlacedNote& placed : letter.notes) {
        const SourceFile* file = changedFileAt(placed.placement, report);
        // The old side of a range is not the parent of its last commit.
        if (file != nullptr && (placed.placement.side == Side::New || report.commits.size() == 1)) {
            QJsonValueRef ofFile = comments[file->latestPath()];
            ofFile = ofFile.toArray() << gerritComment(placed, *file);
        } else {
            others.notes.append(placed);
        }
    }
    QJsonObject review{{"message", toMarkdown(report, others)}, {"comments", comments}};
    // Not +2, which takes a right that many reviewers lack, and lets the change be submitted.
    if (letter.isDecided && letter.decision != Decision::Comment) {
        review["labels"] =
            QJsonObject{{"Code-Review", letter.decision == Decision::Approve ? 1 : -1}};
    }
    return review;
}

} // namespace invar::review
