#include "views/outline/outline_rows.h"

#include "core/model/tr.h"
#include "core/model/warning_wording.h"
#include "core/model/wording.h"
#include "core/model/work_wording.h"

namespace invar::views {
namespace {

using theme::Tone;

void addSection(QList<Row>& rows, const QString& title, const QList<Row>& items) {
    if (!items.isEmpty()) {
        rows.append({Row::Style::Section, title});
        rows += items;
    }
}

void markAsDone(Row& row) {
    row.style = Row::Style::Done;
    row.mark = "✓";
    row.tone = Tone::Good;
}

Tone toneOfRule(Rule rule) {
    if (isTestGap(rule) || isAdvisory(rule)) {
        return Tone::Warning;
    }
    return isMinor(rule) ? Tone::Accent : Tone::Bad;
}

Row findingRow(const Report& report, int index) {
    const Finding& finding = report.findings[index];
    const QString where = wording::whereabouts(finding, report);
    const QString place = where.isEmpty() ? wording::testGroup(finding.test) : where;
    const auto consequences = static_cast<int>(report.consequencesOf(finding).size());
    return {.title = finding.title,
            .detail = QString(place + '\n' + wording::history(finding, report)).trimmed(),
            .mark = wording::sign(finding.rule),
            .tone = toneOfRule(finding.rule),
            .badge = consequences == 0 ? QString() : Tr::tr("+%n caller(s)", nullptr, consequences),
            .target = Focus{.method = finding.method,
                            .file = finding.file,
                            .mode = report.defaultMode(),
                            .change = Focus::none,
                            .finding = index},
            .toolTip = finding.message};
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
        if (const Method* cause = report.findMethod(finding.method);
            cause != nullptr && !consequences.isEmpty()) {
            rows << Row{Row::Style::Section, Tr::tr("Consequences"),
                        Tr::tr("Because of %1").arg(cause->name)}
                 << consequences;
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

/// The tool tip has them all.
QString withFewParameters(const QString& name) {
    const auto commas = static_cast<int>(name.count(','));
    return commas < 3 ? name
                      : name.section(',', 0, 0) + ", " + Tr::tr("%n more", nullptr, commas) + ')';
}

class MethodRows {
public:
    MethodRows(const Report& report, const Notebook& notebook)
        : m_report(report), m_notebook(notebook) {}

    /// Those that behave differently come first.
    QList<Row> where(Mode mode, const std::function<bool(const Method&)>& isListed) const {
        QList<Row> differing;
        QList<Row> others;
        for (const Method& method : m_report.methods) {
            if (isListed(method)) {
                (m_report.behavesDifferently(method) ? differing : others)
                    .append(rowOf(method, mode));
            }
        }
        return differing + others;
    }

private:
    Row rowOf(const Method& method, Mode mode) const {
        Row row{.title = withFewParameters(m_report.distinctName(method)),
                .mark = "•",
                .badge = badgeOf(method, mode),
                .target = Focus{.method = method.id, .mode = mode},
                .toolTip = method.id + '\n' + wording::methodStatus(method, m_report)};
        if (m_notebook.isReviewed(method)) {
            markAsDone(row);
        } else if (m_report.behavesDifferently(method)) {
            row.mark = "●";
            row.tone = Tone::Bad;
        } else if (!method.wasExecuted) {
            row.mark = "○";
            row.tone = Tone::Warning;
        }
        return row;
    }

    const Report& m_report;
    const Notebook& m_notebook;
};

QList<Row> testRows(const Report& report, Mode mode) {
    QList<Row> rows;
    for (const int index : report.notableTests()) {
        const Test& test = report.tests[index];
        const bool isPlain = test.outcome == Sided<Outcome>{{Outcome::Passed, Outcome::Passed}};
        const bool fails =
            test.version != TestVersion::Old && test.outcome[Side::New] >= Outcome::Failed;
        rows.append({.title = wording::testLabel(test.id),
                     .detail = isPlain ? QString() : wording::outcomes(test),
                     .mark = wording::testSign(test, report),
                     .tone = fails ? Tone::Bad : Tone::Good,
                     .target = Focus{.method = test.method, .mode = mode, .test = index},
                     .toolTip = test.id});
    }
    return rows;
}

QString sizeOfChange(const SourceFile& file) {
    Sided<int> lines;
    for (const Hunk& hunk : file.hunks) {
        for (const Side side : allSides) {
            lines[side] += hunk.count[side];
        }
    }
    const auto part = [](const QString& sign, int count) {
        return count == 0 ? QString() : sign + QString::number(count);
    };
    return QString(part("−", lines[Side::Old]) + ' ' + part("+", lines[Side::New])).trimmed();
}

QList<Row> fileRows(const Report& report, Mode mode, const Notebook& notebook) {
    QList<Row> rows;
    if (!report.isWorkTree && !report.commits.isEmpty()) {
        rows.append({.title = Tr::tr("Commit message"),
                     .mark = "≡",
                     .target = Focus{.file = messagesPath, .mode = mode}});
    }
    for (const SourceFile& file : report.files) {
        if (!file.isChanged) {
            continue;
        }
        const bool isEdited = file.path[Side::Old] == file.path[Side::New];
        rows.append({.title = file.latestPath().section('/', -1),
                     .detail = isEdited ? QString() : wording::fileStatus(file),
                     .mark = "≡",
                     .badge = sizeOfChange(file),
                     .target = Focus{.file = file.latestPath(), .mode = mode},
                     .toolTip = file.latestPath()});
        if (notebook.isReviewed(file)) {
            markAsDone(rows.last());
        }
    }
    return rows;
}

QList<Row> roundRows(const Report& report, Mode mode) {
    if (!report.round) {
        return {};
    }
    const Round& round = *report.round;
    QList<Row> rows{
        {.style = Row::Style::Remark,
         .title =
             QString(wording::roundSummary(report) + ' ' + wording::conflictsOf(round)).trimmed(),
         .toolTip = wording::earlierRound(round)}};
    for (const SourceFile& file : round.files) {
        rows.append(
            {.title = file.latestPath().section('/', -1),
             .mark = "≡",
             .badge = sizeOfChange(file),
             .target = Focus{.file = file.latestPath(), .mode = mode, .isSinceLastRound = true},
             .toolTip = file.latestPath()});
    }
    for (const Finding& finding : round.fixed) {
        markAsDone(rows.emplace_back(
            Row{.title = Tr::tr("Fixed: %1").arg(finding.title), .toolTip = finding.message}));
    }
    return rows;
}

/// The new ones are among the findings.
QList<Row> warningRows(const Report& report, Mode mode) {
    const WarningChanges changes = report.warnings.value_or(WarningChanges());
    QList<Row> rows;
    if (!changes.analysers.isEmpty()) {
        rows.append({Row::Style::Remark, wording::warningSummary(changes)});
    }
    for (const Problem& failure : changes.failures) {
        rows.append({.title = failure.cause,
                     .detail = failure.remedy,
                     .mark = "!",
                     .tone = Tone::Bad,
                     .toolTip = failure.log});
    }
    for (const Warning& warning : changes.fixed) {
        Row& row = rows.emplace_back(Row{.title = Tr::tr("Fixed: %1").arg(warning.message),
                                         .detail = wording::placeOf(warning),
                                         .mark = "✓",
                                         .tone = Tone::Good,
                                         .toolTip = warning.message});
        if (const SourceFile* file = report.findFile(Side::Old, warning.file);
            file != nullptr && !warning.file.isEmpty()) {
            row.target = Focus{
                .file = file->latestPath(), .mode = mode, .side = Side::Old, .line = warning.line};
        }
    }
    return rows;
}

/// Each leads to the project's first call into it that ran.
QList<Row> dependencyRows(const Report& report, Mode mode) {
    QList<Row> rows;
    for (const Dependency& dependency : report.dependencies) {
        Row& row = rows.emplace_back(Row{
            .title = dependency.name.section(':', 1).isEmpty() ? dependency.name
                                                               : dependency.name.section(':', 1),
            .detail = wording::versions(dependency) + '\n' + wording::usage(dependency),
            .mark = dependency.wasLoaded ? "•" : "○",
            .tone = dependency.wasLoaded ? Tone::Neutral : Tone::Warning,
            .toolTip = dependency.name});
        const auto call = std::ranges::max_element(dependency.calls, {}, &LibraryCall::wasRun);
        if (call != dependency.calls.end()) {
            row.target = Focus{.method = call->caller, .mode = mode, .line = call->line};
        }
    }
    return rows;
}

/// Edited methods and files are what must be reviewed, so none of them is folded away.
qsizetype mostUnfoldedRows(const Row& section) {
    constexpr qsizetype few = 5;
    const bool isWhole = section.title == Tr::tr("Edited") || section.title == Tr::tr("Files")
                         || section.title == Tr::tr("Since the last review")
                         || section.title == Tr::tr("Not edited, behaves differently");
    return isWhole ? std::numeric_limits<int>::max() : few;
}

} // namespace

QList<Row> outlineRows(const Report& report, Mode mode, const Notebook& notebook) {
    const auto isEdited = [](const Method& method) {
        return !method.isTest && method.code != CodeState::Unchanged;
    };
    const auto isAffected = [&](const Method& method) {
        return !isEdited(method) && needsReview(method, report);
    };
    const auto isTestedDifferently = [&](const Method& method) {
        return !needsReview(method, report) && !method.modes[Mode::TestsOnNew].changes.isEmpty();
    };
    const MethodRows methods(report, notebook);
    QList<Row> rows;
    addSection(rows, Tr::tr("Since the last review"), roundRows(report, mode));
    addFindings(rows, report);
    addSection(rows, Tr::tr("Edited"), methods.where(mode, isEdited));
    addSection(rows, Tr::tr("Not edited, behaves differently"), methods.where(mode, isAffected));
    addSection(rows, Tr::tr("Warnings"), warningRows(report, mode));
    addSection(rows, Tr::tr("Dependencies"), dependencyRows(report, mode));
    // They have nothing to show in the source mode, so choosing one leaves it.
    addSection(rows, Tr::tr("Tested differently"),
               methods.where(mode == Mode::Source ? Mode::TestsOnNew : mode, isTestedDifferently));
    addSection(rows, Tr::tr("Tests"), testRows(report, mode));
    addSection(rows, Tr::tr("Files"), fileRows(report, mode, notebook));
    return rows;
}

QList<Row> filtered(const QList<Row>& rows, const QString& words) {
    const QStringList wanted = words.split(' ', Qt::SkipEmptyParts);
    QList<Row> kept;
    const Row* section = nullptr;
    for (const Row& row : rows) {
        const auto isThere = [&](const QString& word) {
            return row.plainText().contains(word, Qt::CaseInsensitive);
        };
        if (row.style == Row::Style::Section) {
            section = &row;
        } else if (std::ranges::all_of(wanted, isThere)) {
            if (section != nullptr) {
                kept.append(*std::exchange(section, nullptr));
            }
            kept.append(row);
        }
    }
    return kept.isEmpty() && !rows.isEmpty()
               ? QList<Row>{{Row::Style::Remark, Tr::tr("Nothing matches.")}}
               : kept;
}

QList<Row> folded(const QList<Row>& rows, const QStringList& unfolded, const Focus& focus,
                  const std::function<void(const QString&)>& unfold) {
    QList<Row> kept;
    for (auto section = rows.begin(); section != rows.end();) {
        const auto end =
            std::ranges::find(section + 1, rows.end(), Row::Style::Section, &Row::style);
        const auto cut = section + std::min(end - section, 1 + mostUnfoldedRows(*section));
        const bool hidesFocus = std::any_of(
            cut, end, [&](const Row& row) { return row.target && leadsTo(*row.target, focus); });
        const bool folds = end - cut > 1 && !hidesFocus && !unfolded.contains(section->title);
        kept.append(QList<Row>(section, folds ? cut : end));
        if (folds) {
            kept.append({.style = Row::Style::Link,
                         .title = Tr::tr("%n more", nullptr, static_cast<int>(end - cut)),
                         .mark = " ",
                         .action = [unfold, title = section->title] { unfold(title); }});
        }
        section = end;
    }
    return kept;
}

bool leadsTo(const Focus& target, const Focus& focus) {
    return target.method == focus.method && target.file == focus.file
           && target.finding == focus.finding && target.test == focus.test
           && target.isSinceLastRound == focus.isSinceLastRound;
}

bool needsReview(const Method& method, const Report& report) {
    return !method.isTest
           && (method.code != CodeState::Unchanged || report.behavesDifferently(method));
}

} // namespace invar::views
