#include "core/review/text_sections.h"

#include "core/model/proof_wording.h"
#include "core/model/tr.h"
#include "core/model/warning_wording.h"
#include "core/model/wording.h"
#include "core/model/work_wording.h"

namespace invar::review {
namespace {

constexpr int mostLinesOfRound = 60;

int changedLinesIn(const SourceFile& file) {
    int lines = 0;
    for (const Hunk& hunk : file.hunks) {
        lines += hunk.count[Side::Old] + hunk.count[Side::New];
    }
    return lines;
}

/// Those of an object are the same for each method of its class, so they are written only once.
void writeProofsOf(Page& page, const Method& method, Proof::Status status, bool isComplete,
                   QSet<QString>& writtenOfObjects) {
    const PerEnum<Proof::Status, Ink> inks{{Ink::Faint, Ink::Green, Ink::Yellow}};
    const PerEnum<Proof::Status, qsizetype> most{{1, 3, 2}};
    QList<Invariant> invariants = method.withProof(status);
    invariants.removeIf([&](const Invariant& invariant) {
        const QString key = method.name.section('.', 0, -2) + ' ' + invariant.text;
        return invariant.point.kind == PointKind::Object && writtenOfObjects.contains(key);
    });
    for (const Invariant& invariant : invariants.mid(0, isComplete ? -1 : most[status])) {
        page.line(4, {{wording::sign(status) + ' ', inks[status]},
                      {invariant.text},
                      {"  " + wording::point(invariant.point), Ink::Faint}});
        page.paragraph(6, {wording::grounds(invariant), Ink::Faint});
        if (invariant.point.kind == PointKind::Object) {
            writtenOfObjects.insert(method.name.section('.', 0, -2) + ' ' + invariant.text);
        }
    }
}

} // namespace

Ink inkOf(Verdict verdict) {
    const PerEnum<Verdict, Ink> inks{{Ink::Yellow, Ink::Red, Ink::Yellow, Ink::Blue, Ink::Green}};
    return inks[verdict];
}

void writeFile(Page& page, const SourceFile& file) {
    page.line(2, {{file.latestPath(), Ink::Bold}, {"  " + wording::fileStatus(file), Ink::Faint}});
    const Sided<QStringList> lines{{file.lines(Side::Old), file.lines(Side::New)}};
    for (const Hunk& hunk : file.hunks) {
        for (const Side side : allSides) {
            for (int line = hunk.start[side]; line < hunk.start[side] + hunk.count[side]; ++line) {
                const QString sign = side == Side::Old ? " − " : " + ";
                page.line(2, {{QString::number(line).rightJustified(5), Ink::Faint},
                              {sign + lines[side].value(line - 1),
                               side == Side::Old ? Ink::Red : Ink::Green}});
            }
        }
    }
}

void writeRound(Page& page, const Report& report, bool isComplete) {
    if (!report.round) {
        return;
    }
    const Round& round = *report.round;
    page.heading(Tr::tr("Since the last review"), wording::earlierRound(round));
    page.paragraph(
        2, {QString(wording::roundSummary(report) + ' ' + wording::conflictsOf(round)).trimmed()});
    for (const Finding& finding : round.fixed) {
        page.line(2, {{"✓ ", Ink::Green}, {Tr::tr("Fixed: %1").arg(finding.title)}});
    }
    int room = mostLinesOfRound;
    for (const SourceFile& file : round.files) {
        const int lines = changedLinesIn(file);
        if (isComplete || lines <= room) {
            writeFile(page, file);
            room -= lines;
        } else {
            page.line(2,
                      {{file.latestPath(), Ink::Bold},
                       {"  " + Tr::tr("%n line(s), with --complete", nullptr, lines), Ink::Faint}});
        }
    }
}

void writeExamples(Page& page, const Finding& finding, int indent) {
    for (const Example& example : finding.examples) {
        for (const QString& call : example.calls) {
            page.paragraph(indent, {call, Ink::Blue});
        }
        const QString caveats = wording::caveats(example);
        page.paragraph(indent + 2, {caveats.isEmpty() ? example.outcome
                                                      : example.outcome + " (" + caveats + ')'});
    }
}

void writeCounterexamples(Page& page, const Report& report, bool isComplete) {
    constexpr qsizetype mostOfAMethod = 4;
    bool hasHeading = false;
    for (const Method& method : report.methods) {
        const QList<Invariant> refuted = method.modes[Mode::Commit].broken();
        if (refuted.isEmpty() || method.hasProofs()) {
            continue;
        }
        if (!std::exchange(hasHeading, true)) {
            page.heading(Tr::tr("True only of the tests"), Tr::tr("A generated call breaks each"));
        }
        page.line(2, {{report.distinctName(method), Ink::Bold}});
        for (const Invariant& invariant : refuted.mid(0, isComplete ? -1 : mostOfAMethod)) {
            page.line(4, {{invariant.text}, {"  " + wording::point(invariant.point), Ink::Faint}});
            page.paragraph(6, {invariant.counterexample, Ink::Faint});
        }
        if (const auto more = static_cast<int>(refuted.size() - mostOfAMethod);
            more > 0 && !isComplete) {
            page.line(4, {{Tr::tr("… and %n more, with --complete", nullptr, more), Ink::Faint}});
        }
    }
}

void writeProofs(Page& page, const Report& report, bool isComplete) {
    constexpr qsizetype mostProvedMethods = 10;
    QList<Method> methods = report.methods;
    methods.removeIf([](const Method& method) { return !method.hasProofs(); });
    if (methods.isEmpty()) {
        return;
    }
    page.heading(Tr::tr("Proofs"), isComplete ? QString() : Tr::tr("--complete lists them all"));
    QSet<QString> writtenOfObjects;
    for (const Method& method : methods.mid(0, isComplete ? -1 : mostProvedMethods)) {
        page.line(2, {{report.distinctName(method), Ink::Bold},
                      {"  " + wording::proofSummary(method), Ink::Faint}});
        for (const Proof::Status status :
             {Proof::Status::Proved, Proof::Status::Refuted, Proof::Status::Unknown}) {
            writeProofsOf(page, method, status, isComplete, writtenOfObjects);
        }
    }
    if (const auto more = static_cast<int>(methods.size() - mostProvedMethods);
        more > 0 && !isComplete) {
        page.line(2, {{Tr::tr("… and %n more, with --complete", nullptr, more), Ink::Faint}});
    }
}

void writeHowToDismiss(Page& page, const Report& report) {
    const auto first = std::ranges::find_if(report.findings, isSuggestion, &Finding::rule);
    const Method* method =
        first == report.findings.end() ? nullptr : report.findMethod(first->method);
    if (method != nullptr) {
        const QString command = "invar dismiss " + nameOf(first->rule) + ' ' + method->name;
        page.paragraph(2,
                       {Tr::tr("To silence a suggestion for good: %1").arg(command), Ink::Faint});
    }
}

void writeWarnings(Page& page, const Report& report, bool isComplete) {
    constexpr qsizetype mostFixedWarnings = 8;
    if (!report.warnings) {
        return;
    }
    page.heading(Tr::tr("Warnings"), wording::warningSummary(*report.warnings));
    for (const Warning& warning :
         report.warnings->fixed.mid(0, isComplete ? -1 : mostFixedWarnings)) {
        page.paragraph(2, {"✓ " + Tr::tr("Fixed: %1").arg(warning.message), Ink::Green});
        page.line(4, {{wording::placeOf(warning), Ink::Faint}});
    }
    if (const auto more = static_cast<int>(report.warnings->fixed.size() - mostFixedWarnings);
        more > 0 && !isComplete) {
        page.line(2, {{Tr::tr("… and %n more, with --complete", nullptr, more), Ink::Faint}});
    }
    for (const Problem& failure : report.warnings->failures) {
        page.paragraph(2, {failure.cause, Ink::Red});
        for (const QString& line : failure.log.split('\n', Qt::SkipEmptyParts)) {
            page.line(4, {{line, Ink::Faint}});
        }
    }
}

void writeSteps(Page& page, const Report& report) {
    if (report.steps.isEmpty()) {
        return;
    }
    if (!report.steps.first().verdict) {
        page.heading(Tr::tr("Commits"), Tr::tr("--each-commit reviews them one by one"));
        return;
    }
    page.heading(Tr::tr("Commits"));
    for (const Step& step : report.steps) {
        const Verdict verdict = step.verdict.value_or(Verdict::NotAnalysed);
        page.line(2, {{step.commit.shortId() + ' ', Ink::Blue},
                      {step.commit.subject()},
                      {"  " + wording::shortVerdict(verdict), inkOf(verdict)}});
        QList<Finding> leading = step.findings;
        leading.removeIf([](const Finding& finding) { return finding.isConsequence(); });
        for (const Finding& finding : leading.mid(0, 3)) {
            page.line(4, {{wording::sign(finding.rule) + ' ' + finding.title, Ink::Faint}});
        }
    }
}

} // namespace invar::review
