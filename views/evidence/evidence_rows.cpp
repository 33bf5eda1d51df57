#include "views/evidence/evidence_rows.h"

#include "core/model/tr.h"
#include "core/model/wording.h"
#include "core/model/work_wording.h"
#include "core/review/notes/anchors.h"
#include "views/evidence/evidence.h"
#include "views/evidence/example_rows.h"

#include <QApplication>
#include <QClipboard>
#include <QToolTip>

namespace invar::views {
namespace {

constexpr qsizetype mostSupportingTests = 100;

Focus focusOnTest(const Test& test, const Selection& selection) {
    const auto index = static_cast<int>(&test - selection.report().tests.data());
    return {.method = test.method, .mode = selection.focus().mode, .test = index};
}

QList<Row> valueRows(const Witness& witness) {
    const QList<Side> sources = witness.sources();
    QList<Row> rows{{Row::Style::TableHead, " "}};
    for (const Side source : sources) {
        rows.last().cells.append(wording::sideTitle(Mode::Source, source));
    }
    for (const WitnessValue& value : witness.involvedFirst()) {
        Row& row = rows.emplace_back(Row{Row::Style::TableRow, value.name});
        for (const Side source : sources) {
            row.cells.append(value.text[source]);
        }
        if (value.isInvolved) {
            row.tone = theme::Tone::Warning;
        }
        if (witness.isOnBothSources && value.text[Side::Old] != value.text[Side::New]) {
            row.title += " ≠";
        }
    }
    const qsizetype longest =
        std::ranges::max(rows, {}, [](const Row& row) { return row.title.size(); }).title.size();
    for (Row& row : rows) {
        row.titleColumns = longest;
    }
    return witness.values.isEmpty() ? QList<Row>() : rows;
}

/// Each caller leads to the line of its call.
QList<Row> stackRows(const Witness& witness, const Selection& selection) {
    const CallMap& map = selection.report().calls;
    QList<Row> rows;
    int callee = CallMap::unknown;
    for (const QString& id : witness.stack) {
        const int index = map.indexOf(id);
        const QList<MapCall> calls = map.callsOf(index, Direction::Callees);
        const auto call = std::ranges::find(calls, callee, &MapCall::callee);
        const int line = call == calls.end() ? 0 : call->line;
        rows.append({.title = map.methods().value(index, {id, id}).shortName(),
                     .mark = rows.isEmpty() ? "•" : "↑",
                     .badge = line == 0 ? QString() : Tr::tr("line %1").arg(line),
                     .target = Focus{.method = id, .mode = selection.focus().mode, .line = line},
                     .toolTip = id});
        callee = index;
    }
    return rows.isEmpty() ? rows : QList<Row>{{Row::Style::Section, Tr::tr("Call stack")}} + rows;
}

QList<Row> citationRows(const QList<Citation>& citations, const Selection& selection) {
    QList<Row> rows;
    for (const Citation& citation : citations) {
        Focus target = selection.focus();
        target.method = citation.method;
        target.line = citation.line;
        rows.append({.title = citation.text,
                     .mark = "•",
                     .badge = Tr::tr("line %1").arg(citation.line),
                     .target = target,
                     .toolTip = citation.method});
    }
    return rows;
}

QList<Row> commandRows(const QString& command) {
    const auto copy = [command] {
        QApplication::clipboard()->setText(command);
        QToolTip::showText(QCursor::pos(), Tr::tr("Copied."));
    };
    return {{Row::Style::Section, Tr::tr("Run this test")},
            {.style = Row::Style::Code,
             .title = command,
             .detail = Tr::tr("Click to copy."),
             .action = copy}};
}

} // namespace

QList<Row> witnessRows(const Selection& selection, QWidget* parent) {
    const Evidence evidence = evidenceOf(selection);
    if (!evidence.examples.isEmpty()) {
        return exampleRows(evidence.examples, evidence.reproducer, parent);
    }
    const Test* test = selection.report().findTest(evidence.test);
    if (test == nullptr) {
        return QList<Row>{{Row::Style::Remark, evidence.explanation}}
               + citationRows(evidence.citations, selection);
    }
    QList<Row> rows{{.style = Row::Style::Link,
                     .title = wording::shortTest(test->id),
                     .detail = evidence.explanation,
                     .target = focusOnTest(*test, selection),
                     .toolTip = test->id}};
    if (evidence.witness) {
        rows += valueRows(*evidence.witness) + stackRows(*evidence.witness, selection);
    }
    return test->command.isEmpty() ? rows : rows + commandRows(test->command);
}

QList<Row> supportRows(const QString& heading, const Score& score, const Selection& selection) {
    const QList<Test>& tests = selection.report().tests;
    QList<int> indices = score.support.keys();
    indices.removeIf([&](int index) { return index < 0 || index >= tests.size(); });
    std::ranges::stable_sort(indices, std::greater(),
                             [&](int index) { return score.support[index]; });
    QList<Row> rows{{Row::Style::Remark, heading}};
    for (const int index : indices.mid(0, mostSupportingTests)) {
        rows.append({.title = wording::shortTest(tests[index].id),
                     .badge = Tr::tr("%n call(s)", nullptr, score.support[index]),
                     .target = focusOnTest(tests[index], selection),
                     .toolTip = tests[index].id});
    }
    if (const auto more = static_cast<int>(indices.size() - mostSupportingTests); more > 0) {
        rows.append({Row::Style::Remark, Tr::tr("… and %n more", nullptr, more)});
    }
    return rows;
}

QList<Row> noteRows(const Notebook& notebook) {
    QList<Row> rows;
    for (const Note& note : notebook.notes()) {
        const Placement placement = notebook.placementOf(note);
        QStringList details{review::titleOf(note.anchor, placement),
                            placement.isOutdated ? note.anchor.context.value(1).trimmed()
                                                 : QString(),
                            notebook.recheckOf(note)};
        details.removeAll(QString());
        Row& row = rows.emplace_back(Row{
            .title = note.text.trimmed().isEmpty() ? note.attachment.claim : note.text.trimmed(),
            .detail = details.join('\n'),
            .mark = note.blocks() ? "!" : "✎",
            .tone = note.blocks() ? theme::Tone::Bad : theme::Tone::Accent,
            .badge = wording::ownStatesOf(note, placement).join(" · "),
            .target = notebook.focusOn(note)});
        if (note.isResolved) {
            row.style = Row::Style::Done;
            row.mark = "✓";
            row.tone = theme::Tone::Good;
        }
    }
    if (rows.isEmpty()) {
        rows.append({Row::Style::Remark, Tr::tr("No notes yet. Choose a line, an invariant, a "
                                                "finding or a method, and press c.")});
    }
    return rows;
}

QList<Row> limitRows(const Report& report) {
    QList<Row> rows;
    for (const QString& limit : report.limits) {
        rows.append({.title = limit, .mark = "▲", .tone = theme::Tone::Warning});
    }
    return rows << Row{Row::Style::Remark,
                       Tr::tr("Invar sees only the calls that tests make, or that it generates.")};
}

} // namespace invar::views
