#include "views/evidence/evidence.h"

#include "core/model/proof_wording.h"
#include "core/model/tr.h"
#include "core/model/wording.h"
#include "core/model/work_wording.h"
#include "core/review/notes/anchors.h"

namespace invar::views {
namespace {

QString explain(const Witness& witness) {
    if (witness.isOnBothSources) {
        return Tr::tr("The same call on both sources.");
    }
    return witness.source == Side::Old ? Tr::tr("A call on the old source.")
                                       : Tr::tr("A call on the new source.");
}

QString explain(const Test& test) {
    QStringList lines{Tr::tr("It %1.").arg(wording::outcomes(test))};
    lines << test.failure[Side::Old] << test.failure[Side::New] << wording::coverage(test);
    lines.removeAll(QString());
    lines.removeDuplicates();
    return lines.join('\n');
}

QString explain(const Invariant& invariant) {
    const QString held =
        Tr::tr("It held in %n distinct sample(s), and no recorded call violates it.", nullptr,
               invariant.samples);
    if (invariant.proof) {
        const Proof::Status status = invariant.proof->status;
        return held + '\n' + wording::sign(status) + ' ' + wording::status(status) + " · "
               + wording::grounds(invariant);
    }
    const QString broken = Tr::tr("A generated call does: %1").arg(invariant.counterexample);
    return invariant.counterexample.isEmpty() ? held : held + '\n' + broken;
}

/// Without a change to show, a method's divergence is still evidence of what the source did.
const Finding* divergenceOf(const Selection& selection) {
    const Focus& focus = selection.focus();
    const auto& findings = selection.report().findings;
    const auto found = std::ranges::find_if(findings, [&](const Finding& finding) {
        return (finding.rule == Rule::Divergence || !finding.examples.isEmpty())
               && finding.method == focus.method;
    });
    const bool comparesSources = sourceOf(focus.mode, Side::Old) != sourceOf(focus.mode, Side::New);
    return found == findings.end() || !comparesSources ? nullptr : &*found;
}

Evidence evidenceOf(const Finding& finding) {
    return {finding.message,  finding.message,    finding.test,     finding.witness,
            finding.examples, finding.reproducer, finding.citations};
}

} // namespace

Evidence evidenceOf(const Selection& selection) {
    if (const Witness* witness = selection.counterexample()) {
        return {{},
                Tr::tr("A call in which the hypothesis fails.") + ' ' + explain(*witness),
                witness->test,
                *witness};
    }
    if (const Test* test = selection.test()) {
        return {wording::shortTest(test->id) + ' ' + wording::outcomes(*test), explain(*test),
                test->id};
    }
    if (const Finding* finding = selection.finding()) {
        return evidenceOf(*finding);
    }
    if (const Invariant* invariant = selection.invariant()) {
        return {invariant->text + " (" + wording::point(invariant->point) + ')',
                explain(*invariant)};
    }
    if (const Change* change = selection.change()) {
        return {wording::summary(*change).simplified() + " (" + wording::point(change->point) + ')',
                explain(change->witness), change->witness.test, change->witness};
    }
    if (const Finding* divergence = divergenceOf(selection)) {
        return evidenceOf(*divergence);
    }
    return {{},
            Tr::tr("Every change and finding comes with the call that shows it. Choose one to see "
                   "that call here.")};
}

Attachment attachmentOf(const Selection& selection) {
    const std::optional<Answer>& answer = selection.answer();
    if (!answer || answer->mistake) {
        const Evidence evidence = evidenceOf(selection);
        return {.claim = evidence.claim, .witness = evidence.witness};
    }
    Attachment pinned{
        answer->hypothesis, answer->hypothesis, answer->isAtEntry, {}, selection.focus().method};
    for (const Side side : allSides) {
        const Score& score = answer->sides[side];
        pinned.claim +=
            '\n' + wording::sideTitle(selection.focus().mode, side) + ": " + wording::score(score);
        if (!score.counterexamples.isEmpty()) {
            pinned.witness = score.counterexamples.first();
        }
    }
    if (const Witness* chosen = selection.counterexample()) {
        pinned.witness = *chosen;
    }
    return pinned;
}

QList<Anchor> anchorsOf(const Selection& selection) {
    QList<Anchor> anchors;
    if (const std::optional<SourceLine>& cursor = selection.cursor()) {
        if (const SourceFile* file = selection.report().findFile(cursor->side, cursor->file)) {
            anchors.append(review::anchorAt(*file, cursor->side, cursor->line));
        }
    }
    const Method* method = selection.method();
    const Mode mode = selection.focus().mode;
    if (const Finding* finding = selection.finding()) {
        anchors.append(review::anchorAt(*finding));
    } else if (const Invariant* invariant = selection.invariant()) {
        anchors.append(review::anchorAt(*method, mode, invariant->point.kind, invariant->text));
    } else if (const Change* change = selection.change();
               change != nullptr && !selection.answer()) {
        anchors.append(review::anchorAt(*method, mode, *change));
    }
    if (method != nullptr) {
        anchors.append(review::anchorAt(*method));
    }
    return anchors << Anchor();
}

} // namespace invar::views
