#include "views/outline/outline_rows.h"

#include "core/model/tr.h"
#include "core/model/wording.h"

namespace invar::views {
namespace {

using theme::Tone;

void addSection(QList<Row>& rows, const QString& title, const QList<Row>& items) {
    if (!items.isEmpty()) {
        rows.append({Row::Style::Section, title});
        rows += items;
    }
}

Row findingRow(const Report& report, int index) {
    const Finding& finding = report.findings[index];
    const QString where = wording::whereabouts(finding, report);
    const auto consequences = static_cast<int>(report.consequencesOf(finding).size());
    return {.title = finding.title,
            .detail = where.isEmpty() ? wording::shortTest(finding.test).section('#', 0, 0) : where,
            .mark = isTestGap(finding.rule) ? "◇" : "◆",
            .tone = isTestGap(finding.rule) ? Tone::Warning : Tone::Bad,
            .badge = consequences == 0 ? QString() : Tr::tr("+%n caller(s)", nullptr, consequences),
            .target = Focus{.method = finding.method, .change = Focus::none, .finding = index}};
}

/// Consequences stand below all the rest, under their cause.
void addFindings(QList<Row>& rows, const Report& report) {
    QList<Row> leading;
    for (int index = 0; index < report.findings.size(); ++index) {
        if (!report.findings[index].isConsequence()) {
            leading.append(findingRow(report, index));
        }
    }
    addSection(rows, Tr::tr("Findings"), leading);
    for (const Finding& finding : report.findings) {
        QList<Row> consequences;
        for (const int index : report.consequencesOf(finding)) {
            consequences.append(findingRow(report, index));
        }
        if (const Method* cause = report.findMethod(finding.method)) {
            addSection(rows, Tr::tr("Because of %1").arg(cause->name), consequences);
        }
    }
}

QString badgeOf(const Method& method, Mode mode) {
    if (!method.wasExecuted) {
        return Tr::tr("never ran");
    }
    if (method.code == CodeState::Added || method.code == CodeState::Removed) {
        return wording::codeState(method.code);
    }
    const int changes = method.modes[mode].rowCount();
    return changes == 0 ? QString() : Tr::tr("%n change(s)", nullptr, changes);
}

Row methodRow(const Method& method, const Report& report, Mode mode) {
    Row row{.title = report.distinctName(method),
            .mark = "✓",
            .tone = Tone::Good,
            .badge = badgeOf(method, mode)};
    if (!method.wasExecuted) {
        row.mark = "○";
        row.tone = Tone::Warning;
    } else if (report.behavesDifferently(method)) {
        row.mark = "●";
        row.tone = Tone::Bad;
    } else if (method.code == CodeState::Unchanged || !method.wasCompared()) {
        row.mark = "•";
        row.tone = Tone::Accent;
    }
    row.target = Focus{.method = method.id, .mode = mode};
    return row;
}

QList<Row> methodRows(const Report& report, Mode mode,
                      const std::function<bool(const Method&)>& isListed) {
    QList<Row> rows;
    for (const Method& method : report.methods) {
        if (isListed(method)) {
            rows.append(methodRow(method, report, mode));
        }
    }
    std::ranges::stable_partition(rows, [](const Row& row) { return row.tone == Tone::Bad; });
    return rows;
}

/// They have nothing to show in the source mode, so choosing one leaves it.
QList<Row> rowsOfTestEffects(const Report& report, Mode mode) {
    return methodRows(
        report, mode == Mode::Source ? Mode::TestsOnNew : mode, [&](const Method& method) {
            return method.code == CodeState::Unchanged && !report.behavesDifferently(method)
                   && !method.modes[Mode::TestsOnNew].changes.isEmpty();
        });
}

QList<Row> testRows(const Report& report, Mode mode) {
    QList<Row> rows;
    for (const int index : report.notableTests()) {
        const Test& test = report.tests[index];
        const bool isPlain = test.outcome == Sided<Outcome>{{Outcome::Passed, Outcome::Passed}};
        const bool fails =
            test.version != TestVersion::Old && test.outcome[Side::New] >= Outcome::Failed;
        rows.append({.title = test.id.section('#', 1),
                     .detail = isPlain ? QString() : wording::outcomes(test),
                     .mark = wording::testSign(test, report),
                     .tone = fails ? Tone::Bad : Tone::Good,
                     .target = Focus{.method = test.method, .mode = mode, .test = index}});
    }
    return rows;
}

QList<Row> fileRows(const Report& report, Mode mode) {
    QList<Row> rows;
    for (const SourceFile& file : report.files) {
        if (file.isChanged) {
            const bool isEdited = file.path[Side::Old] == file.path[Side::New];
            rows.append({.title = file.latestPath().section('/', -1),
                         .detail = isEdited ? QString() : wording::fileStatus(file),
                         .mark = "≡",
                         .target = Focus{.file = file.latestPath(), .mode = mode}});
        }
    }
    return rows;
}

} // namespace

QList<Row> outlineRows(const Report& report, Mode mode) {
    const auto isEdited = [](const Method& method) {
        return !method.isTest && method.code != CodeState::Unchanged;
    };
    const auto isAffected = [&](const Method& method) {
        return method.code == CodeState::Unchanged && report.behavesDifferently(method);
    };
    QList<Row> rows;
    addFindings(rows, report);
    addSection(rows, Tr::tr("Edited"), methodRows(report, mode, isEdited));
    addSection(rows, Tr::tr("Not edited, behaves differently"),
               methodRows(report, mode, isAffected));
    addSection(rows, Tr::tr("Tested differently"), rowsOfTestEffects(report, mode));
    addSection(rows, Tr::tr("Tests"), testRows(report, mode));
    addSection(rows, Tr::tr("Files"), fileRows(report, mode));
    return rows;
}

} // namespace invar::views
