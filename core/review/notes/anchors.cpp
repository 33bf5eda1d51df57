#include "core/review/notes/anchors.h"

#include "core/model/tr.h"
#include "core/model/wording.h"

#include <algorithm>

namespace invar::review {
namespace {

const Placement outdated{.isOutdated = true};

Placement placeLine(const Anchor& anchor, const Report& report) {
    const SourceFile* file = report.findFile(anchor.side, anchor.file);
    file = file != nullptr ? file : report.findFile(opposite(anchor.side), anchor.file);
    if (file == nullptr) {
        // The file of an unedited method is known only after the analysis.
        return report.wasAnalysed() ? outdated : Placement();
    }
    const int line = findLine(anchor, file->lines(anchor.side));
    return line == 0 ? outdated : Placement{file->path[anchor.side], anchor.side, line};
}

/// A method that the review does not report may still exist.
Placement placeMethod(const QString& id, const Report& report) {
    if (id.isEmpty()) {
        return outdated;
    }
    const auto renamed = std::ranges::find(report.methods, id, &Method::oldId);
    const Method* method = report.findMethod(id);
    method = method == nullptr && renamed != report.methods.end() ? &*renamed : method;
    if (method != nullptr) {
        const Location& location = method->latestLocation();
        return {.file = location.file,
                .side = method->latestSide(),
                .line = location.line,
                .method = method->id};
    }
    if (const MapMethod* known = report.calls.find(id)) {
        return {.file = known->location.file, .line = known->location.line, .method = id};
    }
    return outdated;
}

Placement placeInvariant(const Anchor& anchor, const Report& report) {
    Placement placement = placeMethod(anchor.method, report);
    const Method* method = report.findMethod(placement.method);
    if (method == nullptr) {
        return placement;
    }
    const ModeResult& result = method->modes[anchor.mode];
    const auto change = std::ranges::find_if(result.changes, [&](const Change& other) {
        return other.point.kind == anchor.point && other.key() == anchor.invariant;
    });
    const QList<Invariant> all = result.invariants[Side::New] + result.invariants[Side::Old];
    const auto invariant = std::ranges::find_if(all, [&](const Invariant& other) {
        return other.point.kind == anchor.point && other.text == anchor.invariant;
    });
    if (change == result.changes.end() && invariant == all.end()) {
        return outdated;
    }
    const Point& point = change != result.changes.end() ? change->point : invariant->point;
    placement.change =
        change != result.changes.end() ? static_cast<int>(change - result.changes.begin()) : -1;
    if (point.line[Side::New] != 0) {
        placement.side = sourceOf(anchor.mode, Side::New);
        placement.file = method->location[placement.side].file;
        placement.line = point.line[Side::New];
    }
    return placement;
}

Placement placeFinding(const Anchor& anchor, const Report& report) {
    const auto found = std::ranges::find_if(report.findings, [&](const Finding& finding) {
        return nameOf(finding.rule) == anchor.rule && finding.method == anchor.method
               && finding.file == anchor.file
               && (finding.rule != Rule::TestOutcome || finding.test == anchor.test);
    });
    if (found == report.findings.end()) {
        return report.extent.isWhole() ? outdated : placeMethod(anchor.method, report);
    }
    const auto sameLine = std::find_if(found, report.findings.end(), [&](const Finding& finding) {
        return finding.subject() == found->subject() && finding.line != 0
               && finding.line == anchor.line;
    });
    const auto best = sameLine == report.findings.end() ? found : sameLine;
    const Test* test = report.findTest(best->test);
    Placement placement = placeMethod(
        best->method.isEmpty() && test != nullptr ? test->method : best->method, report);
    placement.file = best->file.isEmpty() ? placement.file : best->file;
    placement.line = best->line == 0 ? placement.line : best->line;
    placement.finding = static_cast<int>(best - report.findings.begin());
    placement.isOutdated = false;
    return placement;
}

} // namespace

Anchor anchorAt(const SourceFile& file, Side side, int line) {
    const QStringList lines = file.lines(side);
    return {.kind = AnchorKind::Line,
            .file = file.path[side],
            .side = side,
            .line = line,
            .context = {lines.value(line - 2), lines.value(line - 1), lines.value(line)}};
}

Anchor anchorAt(const Method& method) {
    return {.kind = AnchorKind::Method, .title = method.name, .method = method.id};
}

Anchor anchorAt(const Method& method, Mode mode, PointKind point, const QString& invariant) {
    return {.kind = AnchorKind::Invariant,
            .title = method.name + ": " + invariant,
            .method = method.id,
            .mode = mode,
            .invariant = invariant,
            .point = point};
}

Anchor anchorAt(const Method& method, Mode mode, const Change& change) {
    Anchor anchor = anchorAt(method, mode, change.point.kind, wording::headline(change));
    anchor.invariant = change.key();
    return anchor;
}

Anchor anchorAt(const Finding& finding) {
    return {.kind = AnchorKind::Finding,
            .title = finding.title,
            .file = finding.file,
            .line = finding.line,
            .method = finding.method,
            .rule = nameOf(finding.rule),
            .test = finding.test};
}

Placement place(const Anchor& anchor, const Report& report) {
    if (anchor.kind == AnchorKind::Line) {
        return placeLine(anchor, report);
    }
    if (anchor.kind == AnchorKind::Review || anchor.kind >= AnchorKind::Description
        || !report.wasAnalysed()) {
        return {};
    }
    if (anchor.kind == AnchorKind::Method) {
        return placeMethod(anchor.method, report);
    }
    return anchor.kind == AnchorKind::Invariant ? placeInvariant(anchor, report)
                                                : placeFinding(anchor, report);
}

QString titleOf(const Anchor& anchor, const Placement& placement) {
    if (anchor.kind == AnchorKind::Review) {
        return Tr::tr("the whole review");
    }
    if (anchor.kind != AnchorKind::Line) {
        return anchor.title;
    }
    const bool isPlaced = placement.line != 0;
    const QString place = (isPlaced ? placement.file : anchor.file).section('/', -1) + ':'
                          + QString::number(isPlaced ? placement.line : anchor.line);
    return anchor.side == Side::Old ? Tr::tr("%1 (old)").arg(place) : place;
}

int findLine(const Anchor& anchor, const QStringList& lines) {
    const auto isSame = [&](qsizetype index, int part) {
        return lines.value(index).trimmed() == anchor.context.value(part).trimmed();
    };
    // By the neighbours that agree, and then by nearness.
    std::map<std::pair<int, qsizetype>, int> candidates;
    for (int index = 0; index < lines.size(); ++index) {
        if (isSame(index, 1)) {
            const int agreeing = (isSame(index - 1, 0) ? 1 : 0) + (isSame(index + 1, 2) ? 1 : 0);
            candidates.emplace(std::pair(-agreeing, std::abs(qsizetype(index) + 1 - anchor.line)),
                               index + 1);
        }
    }
    if (candidates.empty()) {
        return 0;
    }
    // A line such as `}` says nothing by itself.
    const auto& [rank, line] = *candidates.begin();
    const bool isDistinct =
        candidates.size() == 1
        && std::ranges::any_of(anchor.context.value(1), [](QChar unit) { return unit.isLetter(); });
    return rank.first < 0 || isDistinct ? line : 0;
}

} // namespace invar::review
