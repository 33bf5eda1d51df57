#include "core/model/tr.h"
#include "core/model/warning_wording.h"
#include "core/model/wording.h"
#include "core/model/work_wording.h"
#include "core/review/exports/formats.h"
#include "core/review/text_report.h"

#include <QRegularExpression>

#include <algorithm>

namespace invar::review {
namespace {

// GitHub takes 65,536 characters in a review's body, and Gerrit 16,384 by default. Notes are never
// cut.
constexpr qsizetype mostMarkdownFindings = 12;
constexpr qsizetype mostMarkdownMethods = 10;
constexpr int mostMarkdownRows = 3;

/// One line of prose.
QString literal(const QString& text) {
    static const QRegularExpression special(R"(([\\`*_\[\]<>|~&$#]|^[-+=]))");
    static const QRegularExpression listNumber(R"(^(\d+)([.)])(?=\s|$))");
    QString line = printable(text).replace('\n', ' ').trimmed();
    line.replace(special, R"(\\1)").replace(listNumber, R"(\1\\2)");
    // The joiner is invisible, and keeps `@Test` from notifying a user of that name.
    return line.replace('@', "@&#8288;");
}

QString fenceFor(const QString& text, qsizetype shortest) {
    QString fence(shortest, '`');
    while (text.contains(fence)) {
        fence += '`';
    }
    return fence;
}

QString codeSpan(const QString& text) {
    const QString line = printable(text).replace('\n', ' ');
    const QString fence = fenceFor(line, 1);
    const QString gap = line.contains('`') ? " " : "";
    return fence + gap + line + gap + fence;
}

QString codeBlock(const QString& text) {
    const QString fence = fenceFor(text, 3);
    return fence + '\n' + printable(text) + '\n' + fence;
}

/// With its line breaks.
QString literalLines(const QString& text) {
    QStringList lines;
    for (const QString& line : text.trimmed().split('\n')) {
        lines.append(literal(line));
    }
    static const QRegularExpression emptyLines(R"((  \n){2,})");
    return lines.join("  \n").replace(emptyLines, "\n\n");
}

QString moreItems(qsizetype count) {
    return "- " + literal(Tr::tr("… and %n more", nullptr, static_cast<int>(count)));
}

QStringList noteBlocks(const PlacedNote& placed) {
    const Note& note = placed.note;
    QStringList blocks{literalLines(note.text)};
    if (placed.placement.isOutdated && note.anchor.kind == AnchorKind::Line) {
        blocks.prepend(codeBlock(note.anchor.context.value(1).trimmed()));
    }
    const Attachment& attachment = note.attachment;
    QStringList evidence{attachment.claim,
                         attachment.witness ? tableOf(*attachment.witness) : QString()};
    evidence.removeAll(QString());
    if (!evidence.isEmpty()) {
        blocks.append(codeBlock(evidence.join('\n')));
    }
    blocks.removeAll(QString());
    return blocks;
}

QString findingList(const Report& report) {
    QList<Finding> findings = report.findings;
    findings.removeIf([](const Finding& finding) { return finding.isConsequence(); });
    QStringList items;
    for (const Finding& finding : findings.mid(0, mostMarkdownFindings)) {
        QString item = "- **" + literal(finding.title) + "**  \n  " + literal(finding.message);
        if (const auto callers = static_cast<int>(report.consequencesOf(finding).size())) {
            item += ' ' + literal(Tr::tr("It shows in %n caller(s) too.", nullptr, callers));
        }
        if (const QString history = wording::history(finding, report); !history.isEmpty()) {
            item += " (" + literal(history) + ')';
        }
        items.append(item);
    }
    if (findings.size() > items.size()) {
        items.append(moreItems(findings.size() - items.size()));
    }
    return items.join('\n');
}

QString changeItem(const Change& change) {
    const QString headline = change.text == Sided<QString>() ? literal(wording::headline(change))
                                                             : codeSpan(wording::headline(change));
    return "  - " + literal(wording::sign(change.kind)) + ' ' + headline + " ("
           + literal(wording::point(change.point)) + ")  \n    "
           + literal(wording::reading(change));
}

QString changeList(const Report& report, Mode mode) {
    QList<const Method*> methods;
    for (const Method& method : report.methods) {
        if (!method.modes[mode].changes.isEmpty()) {
            methods.append(&method);
        }
    }
    std::ranges::stable_partition(
        methods, [](const Method* method) { return method->code != CodeState::Unchanged; });
    QStringList items;
    for (const Method* method : methods.mid(0, mostMarkdownMethods)) {
        items.append("- " + codeSpan(report.distinctName(*method)) + ", "
                     + literal(wording::codeState(method->code)));
        int nextRow = 0;
        for (const Change& change : method->modes[mode].changes) {
            if (change.row == nextRow && nextRow < mostMarkdownRows) {
                items.append(changeItem(change));
                ++nextRow;
            }
        }
    }
    if (methods.size() > mostMarkdownMethods) {
        items.append(moreItems(methods.size() - mostMarkdownMethods));
    }
    return items.join('\n');
}

QString roundList(const Report& report) {
    if (!report.round) {
        return {};
    }
    QStringList items{literal(wording::roundSummary(report)) + '\n'};
    for (const Finding& finding : report.round->fixed.mid(0, mostMarkdownFindings)) {
        items.append("- " + literal(Tr::tr("Fixed: %1").arg(finding.title)));
    }
    return items.join('\n').trimmed();
}

QString warningList(const Report& report) {
    const WarningChanges changes = report.warnings.value_or(WarningChanges());
    QStringList items{literal(wording::warningSummary(changes)) + '\n'};
    for (const Warning& warning : changes.fixed.mid(0, mostMarkdownFindings)) {
        items.append("- "
                     + literal(Tr::tr("Fixed: %1").arg(warning.message) + " ("
                               + wording::placeOf(warning) + ')'));
    }
    return items.join('\n').trimmed();
}

QString dependencyList(const Report& report) {
    QStringList items;
    for (const Dependency& dependency : report.dependencies.mid(0, mostMarkdownMethods)) {
        items.append("- " + codeSpan(dependency.name) + ' ' + literal(wording::versions(dependency))
                     + "  \n  " + literal(wording::usage(dependency)));
    }
    if (report.dependencies.size() > items.size()) {
        items.append(moreItems(report.dependencies.size() - items.size()));
    }
    return items.join('\n');
}

QString limitList(const Report& report) {
    QStringList items;
    for (const QString& limit : report.limits.mid(0, mostMarkdownMethods)) {
        items.append("- " + literal(limit));
    }
    return items.join('\n');
}

} // namespace

QString toMarkdown(const Report& report, const Letter& letter) {
    QStringList blocks{"## " + literal(wording::verdict(report)),
                       codeSpan(wording::range(report)) + ' ' + literal(wording::subject(report))
                           + "  \n" + literal(wording::verdictDetail(report))};
    if (!letter.summary.isEmpty()) {
        blocks.prepend(literalLines(letter.summary));
    }
    if (letter.isDecided && letter.decision != Decision::Comment) {
        blocks.prepend("**" + literal(wording::decision(letter.decision)) + "**");
    }
    const auto addSection = [&](const QString& title, const QString& content) {
        if (!content.isEmpty()) {
            blocks << "### " + literal(title) << content;
        }
    };
    QStringList written;
    for (const PlacedNote& placed : letter.notes) {
        written << "**" + literal(placed.heading()) + "**" << noteBlocks(placed);
    }
    if (letter.earlierBlockers > 0) {
        written << literal(Tr::tr("%n blocking note(s) from before, still open.", nullptr,
                                  letter.earlierBlockers));
    }
    addSection(Tr::tr("Notes"), written.join("\n\n"));
    addSection(Tr::tr("Since the last review"), roundList(report));
    addSection(Tr::tr("Findings"), findingList(report));
    addSection(Tr::tr("Warnings"), warningList(report));
    addSection(Tr::tr("Dependencies"), dependencyList(report));
    const Mode mode = report.defaultMode();
    addSection(Tr::tr("Invariants") + " · " + wording::modeExplanation(mode),
               changeList(report, mode));
    addSection(Tr::tr("Not seen"), limitList(report));
    return blocks.join("\n\n") + '\n';
}

QString toMarkdown(const PlacedNote& placed) {
    QStringList blocks = noteBlocks(placed);
    if (placed.note.isBlocking) {
        blocks.prepend("**" + literal(Tr::tr("Blocking")) + "**");
    }
    return blocks.join("\n\n");
}

} // namespace invar::review
