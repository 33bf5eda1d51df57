#include "core/model/tr.h"
#include "core/model/warning_wording.h"
#include "core/model/wording.h"
#include "core/model/work_wording.h"
#include "core/review/exports/formats.h"
#include "core/review/exports/markup.h"
#include "core/run/files.h"

#include <algorithm>
#include <map>

// Resources of a static library are linked only if named, and only outside any namespace.
static void linkStyleSheet() {
    Q_INIT_RESOURCE(exports);
}

namespace invar::review {
namespace {

constexpr int htmlContextLines = 3;
constexpr qsizetype mostHtmlNeighbours = 12;

Html tag(const QString& name, const Html& content) {
    return Html::element(name, content);
}

Html faint(const QString& text) {
    return tag("span.faint", QString(' ' + text));
}

Html htmlSection(const QString& title, const Html& content) {
    return content.isEmpty() ? Html() : tag("section", tag("h2", title) + content);
}

Html noteHtml(const PlacedNote& placed) {
    const Note& note = placed.note;
    Html content = tag("h3", placed.heading());
    if (placed.placement.isOutdated && note.anchor.kind == AnchorKind::Line) {
        content += tag("pre", note.anchor.context.value(1).trimmed());
    }
    content += tag("p.text", note.text);
    if (!note.attachment.isEmpty()) {
        const std::optional<Witness>& witness = note.attachment.witness;
        content += tag(
            "pre", QString(note.attachment.claim + '\n' + (witness ? tableOf(*witness) : QString()))
                       .trimmed());
    }
    return tag(note.blocks() ? "div.note.blocking" : "div.note", content);
}

Html examplesHtml(const Finding& finding) {
    Html content;
    for (const Example& example : finding.examples) {
        content += tag("pre", example.calls.join('\n'));
        content += tag("p", tag("span", example.outcome) + faint(wording::caveats(example)));
    }
    const Reproducer& test = finding.reproducer;
    return test.text.isEmpty()
               ? content
               : content + Html::details(tag("code", test.path), tag("pre", test.text), false);
}

Html findingHtml(const Finding& finding, const Report& report) {
    const Html mark =
        tag(isMinor(finding.rule) || isAdvisory(finding.rule) ? "span.warning" : "span.bad",
            QString(wording::sign(finding.rule) + ' '));
    Html content = finding.examples.isEmpty() ? tag("p", finding.message) : examplesHtml(finding);
    if (const QString history = wording::history(finding, report); !history.isEmpty()) {
        content += tag("p.faint", history);
    }
    if (finding.witness) {
        content += tag("pre", tableOf(*finding.witness));
    }
    for (const int index :
         finding.isConsequence() ? QList<int>() : report.consequencesOf(finding)) {
        content += findingHtml(report.findings[index], report);
    }
    return Html::details(mark + finding.title + faint(wording::whereabouts(finding, report)),
                         content, false);
}

Html modeHtml(const ModeResult& result, Mode mode, bool isOpen) {
    const PerEnum<ChangeKind, QString> styles{
        {"li.lost", "li.gained", "li.replaced", "li.gained", "li.lost"}};
    Html items;
    for (const Change& change : result.changes) {
        items += tag(
            styles[change.kind],
            tag("code", QString(wording::sign(change.kind) + ' ' + wording::headline(change)))
                + faint(wording::point(change.point)) + tag("div.faint", wording::reading(change)));
    }
    for (const Invariant& invariant : result.invariants[Side::New]) {
        if (invariant.isOfNewCode && mode == Mode::Commit) {
            items += tag("li",
                         tag("code", invariant.text)
                             + faint(Tr::tr("new code") + " · " + wording::point(invariant.point)));
        }
    }
    const QString count = result.changes.isEmpty()
                              ? QString()
                              : Tr::tr("%n change(s)", nullptr, result.rowCount()) + " · ";
    const Html title =
        Html(wording::modeTitle(mode)) + faint(count + wording::modeExplanation(mode));
    return items.isEmpty() ? Html() : Html::details(title, tag("ul", items), isOpen);
}

Html neighboursHtml(const Method& method) {
    const PerEnum<Direction, QString> titles{
        {Tr::tr("callers"), Tr::tr("callees"), Tr::tr("just before"), Tr::tr("just after")}};
    Html rows;
    for (const Direction direction : allDirections) {
        const QList<Neighbour>& all = method.neighbours[direction];
        Html names;
        for (const Neighbour& neighbour : all.mid(0, mostHtmlNeighbours)) {
            names += tag("span.neighbour", tag("code", neighbour.name)
                                               + faint(Tr::tr("%1 → %2")
                                                           .arg(neighbour.calls[Side::Old])
                                                           .arg(neighbour.calls[Side::New])));
        }
        if (const auto more = static_cast<int>(all.size() - mostHtmlNeighbours); more > 0) {
            names += faint(Tr::tr("… and %n more", nullptr, more));
        }
        rows += all.isEmpty() ? Html() : tag("tr", tag("th", titles[direction]) + tag("td", names));
    }
    return tag("table.calls", rows);
}

Html modesHtml(const Method& method, Mode open) {
    Html content;
    QStringList quiet;
    for (const Mode mode : allModes) {
        const Html ofMode = modeHtml(method.modes[mode], mode, mode == open);
        content += ofMode;
        if (ofMode.isEmpty()) {
            quiet.append(wording::modeTitle(mode));
        }
    }
    return quiet.isEmpty()
               ? content
               : content + tag("p.empty", Tr::tr("No change: %1").arg(quiet.join(", ")));
}

/// Those that behave differently come first, and then the edited ones.
Html methodsHtml(const Report& report) {
    std::map<std::pair<bool, bool>, Html, std::greater<>> byWeight;
    for (const Method& method : report.methods) {
        const bool isEdited = method.code != CodeState::Unchanged;
        const bool hasChanges = std::ranges::any_of(method.modes.values, &ModeResult::rowCount);
        if (method.isTest || !(isEdited || hasChanges || report.diverges(method.id))) {
            continue;
        }
        const Html title =
            tag("code", report.distinctName(method)) + faint(wording::methodStatus(method, report));
        byWeight[{report.behavesDifferently(method), isEdited}] += Html::details(
            title, modesHtml(method, report.defaultMode()) + neighboursHtml(method), isEdited);
    }
    Html all;
    for (const auto& [weight, methods] : byWeight) {
        all += methods;
    }
    return all;
}

Html testsHtml(const Report& report) {
    Html items;
    for (const int index : report.notableTests()) {
        const Test& test = report.tests[index];
        items += tag("li", tag("code", QString(wording::testSign(test, report) + ' '
                                               + wording::shortTest(test.id)))
                               + faint(wording::outcomes(test)));
    }
    return report.tests.isEmpty() ? Html()
                                  : tag("p", wording::testSummary(report)) + tag("ul", items);
}

Html notesAt(const LinePair& pair, const SourceFile& file, const PlacedNotes& notes) {
    Html found;
    for (const PlacedNote& placed : notes) {
        const Placement& place = placed.placement;
        if (place.line != 0 && place.file == file.path[place.side]
            && place.line == pair.line[place.side]) {
            found += noteHtml(placed);
        }
    }
    return found;
}

Html pairHtml(const LinePair& pair, const Sided<QStringList>& lines) {
    Html cells;
    for (const Side side : allSides) {
        const int line = pair.line[side];
        QString style = line == 0 ? "div.cell.filler" : "div.cell";
        QString sign = " ";
        if (pair.isChanged && line != 0) {
            style += side == Side::Old ? ".lost" : ".gained";
            sign = side == Side::Old ? "−" : "+";
        }
        cells += tag(style, tag("span.number", line == 0 ? QString() : QString::number(line) + sign)
                                + tag("code", lines[side].value(line - 1)));
    }
    return tag("div.pair", cells);
}

Html fileHtml(const SourceFile& file, const PlacedNotes& notes) {
    const Sided<QStringList> lines{{file.lines(Side::Old), file.lines(Side::New)}};
    const QList<LinePair> pairs = file.linePairs();
    Html rows;
    bool isFolding = false;
    for (qsizetype index = 0; index < pairs.size(); ++index) {
        const Html written = notesAt(pairs[index], file, notes);
        const QList<LinePair> around =
            pairs.mid(index - htmlContextLines, 2 * htmlContextLines + 1);
        const bool isShown =
            !written.isEmpty() || std::ranges::any_of(around, &LinePair::isChanged);
        if (isShown) {
            rows += pairHtml(pairs[index], lines) + written;
        } else if (!isFolding) {
            rows += tag("div.fold", QString("⋯"));
        }
        isFolding = !isShown;
    }
    return Html::details(tag("code", file.latestPath()) + faint(wording::fileStatus(file)),
                         tag("div.diff", rows), true);
}

Html headerHtml(const Report& report) {
    const PerEnum<Verdict, QString> styles{{"h1.warning", "h1.bad", "h1.warning", "h1", "h1.good"}};
    Html header = tag(styles[report.verdict], wording::verdict(report))
                  + tag("p", wording::verdictDetail(report));
    for (const Commit& commit : report.commits) {
        header += Html::details(tag("code", commit.shortId()) + QString(' ' + commit.subject())
                                    + faint(commit.author),
                                tag("p.text", commit.message), false);
    }
    for (const Problem& problem : report.problems) {
        header += tag("pre", QStringList{problem.cause, problem.log, problem.remedy}.join('\n'));
    }
    return tag("header", header);
}

Html conclusionHtml(const Letter& letter) {
    return letter.isDecided ? tag("div.note", tag("b", wording::decision(letter.decision))
                                                  + tag("p.text", letter.summary))
                            : Html();
}

Html roundHtml(const Report& report) {
    if (!report.round) {
        return {};
    }
    Html content =
        tag("p.faint", wording::earlierRound(*report.round))
        + tag("p", wording::roundSummary(report) + ' ' + wording::conflictsOf(*report.round));
    for (const Finding& finding : report.round->fixed) {
        content += tag("p", Tr::tr("Fixed: %1").arg(finding.title));
    }
    for (const SourceFile& file : report.round->files) {
        content += fileHtml(file, {});
    }
    return content;
}

Html warningsHtml(const Report& report) {
    const WarningChanges changes = report.warnings.value_or(WarningChanges());
    Html content =
        changes.analysers.isEmpty() ? Html() : tag("p.faint", wording::warningSummary(changes));
    for (const Warning& warning : changes.fixed) {
        content += tag("p", Html(Tr::tr("Fixed: %1").arg(warning.message))
                                + faint(wording::placeOf(warning)));
    }
    return content;
}

Html dependenciesHtml(const Report& report) {
    Html content;
    for (const Dependency& dependency : report.dependencies) {
        content +=
            tag("p", tag("code", dependency.name) + QString(' ' + wording::versions(dependency)))
            + tag("p.faint", wording::usage(dependency));
    }
    return content;
}

} // namespace

QString toHtml(const Report& report, const Letter& letter) {
    const PlacedNotes& notes = letter.notes;
    const Html description =
        letter.description.isEmpty() ? Html() : tag("p.text", letter.description);
    Html written = conclusionHtml(letter);
    for (const PlacedNote& placed : notes) {
        written += noteHtml(placed);
    }
    Html findings;
    for (const Finding& finding : report.findings) {
        findings += finding.isConsequence() ? Html() : findingHtml(finding, report);
    }
    Html files;
    for (const SourceFile& file : report.files) {
        files += file.isChanged ? fileHtml(file, notes) : Html();
    }
    Html limits;
    for (const QString& limit : report.limits) {
        limits += tag("p.faint", limit);
    }
    const Html body = headerHtml(report) + htmlSection(Tr::tr("Description"), description)
                      + htmlSection(Tr::tr("Notes"), written)
                      + htmlSection(Tr::tr("Since the last review"), roundHtml(report))
                      + htmlSection(Tr::tr("Findings"), findings)
                      + htmlSection(Tr::tr("Warnings"), warningsHtml(report))
                      + htmlSection(Tr::tr("Dependencies"), dependenciesHtml(report))
                      + htmlSection(Tr::tr("Methods"), methodsHtml(report))
                      + htmlSection(Tr::tr("Source diff"), files)
                      + htmlSection(Tr::tr("Tests"), testsHtml(report))
                      + htmlSection(Tr::tr("Not seen"), limits);
    linkStyleSheet();
    return Html::page(wording::range(report) + ' ' + wording::subject(report),
                      QString::fromUtf8(run::readFile(":/exports/review.css")), body);
}

} // namespace invar::review
