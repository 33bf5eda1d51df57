#include "views/invariants/invariant_rows.h"

#include "core/model/proof_wording.h"
#include "core/model/tr.h"
#include "core/model/wording.h"

namespace invar::views {
namespace {

using Style = Row::Style;

Focus focusOn(const Focus& current, int change) {
    return {.method = current.method, .mode = current.mode, .change = change};
}

/// The two forms of a replaced invariant stand one above the other.
QString titleOfChange(const Change& change) {
    return change.kind == ChangeKind::Replaced
               ? change.text[Side::Old] + "\n→ " + change.text[Side::New]
               : wording::headline(change);
}

/// The terms in which a replaced invariant differs, within its title.
QList<TextRange> differingTerms(const Change& change) {
    if (change.kind != ChangeKind::Replaced) {
        return {};
    }
    Sided<QList<TextRange>> ranges = changedWords(change.text);
    for (TextRange& range : ranges[Side::New]) {
        range.start +=
            static_cast<int>(titleOfChange(change).size() - change.text[Side::New].size());
    }
    return ranges[Side::Old] + ranges[Side::New];
}

QList<Row> rowsOfOneWitness(const QList<Change>& changes, int first, const Focus& focus) {
    const Change& lead = changes[first];
    const auto count = static_cast<int>(std::ranges::count(changes, lead.row, &Change::row));
    const bool isUnfolded = focus.change >= first && focus.change < first + count;
    const QString caveat =
        lead.isOneSided ? ' ' + Tr::tr("(only one source ran this call)") : QString();
    QList<Row> rows{
        {.style = Style::Change,
         .title = titleOfChange(lead),
         .detail = wording::reading(lead) + caveat,
         .mark = wording::sign(lead.kind),
         .tone = toneOf(lead.kind),
         .badge = count > 1 && !isUnfolded ? Tr::tr("%n more", nullptr, count - 1) : QString(),
         .target = focusOn(focus, first),
         .stressed = differingTerms(lead)}};
    for (int index = first + 1; isUnfolded && index < first + count; ++index) {
        const Change& change = changes[index];
        rows.append({.style = Style::Code,
                     .title = titleOfChange(change),
                     .detail = Tr::tr("%1 · from the same call").arg(wording::point(change.point)),
                     .mark = wording::sign(change.kind),
                     .tone = toneOf(change.kind),
                     .target = focusOn(focus, index),
                     .stressed = differingTerms(change)});
    }
    return rows;
}

/// Collects rows under a band for each title, in the order in which the titles first come.
class Groups {
public:
    void add(const QString& title, const QList<Row>& rows) {
        if (!m_titles.contains(title)) {
            m_titles.append(title);
        }
        m_rows[title] += rows;
    }

    QList<Row> rows() const {
        QList<Row> all;
        for (const QString& title : m_titles) {
            all.append({Style::Band, title});
            all += m_rows[title];
        }
        return all;
    }

private:
    QStringList m_titles;
    QHash<QString, QList<Row>> m_rows;
};

QList<Row> changeRows(const QList<Change>& changes, const Focus& focus) {
    Groups groups;
    for (int index = 0; index < changes.size(); ++index) {
        if (index == 0 || changes[index].row != changes[index - 1].row) {
            groups.add(wording::point(changes[index].point),
                       rowsOfOneWitness(changes, index, focus));
        }
    }
    return groups.rows();
}

QList<Row> plainRows(const QList<Invariant>& invariants, const QString& heading,
                     const Selection& selection) {
    const Focus& focus = selection.focus();
    const Method& method = *selection.method();
    const QList<Invariant>& all = method.modes[focus.mode].invariants[method.latestSide()];
    Groups groups;
    for (const Invariant& invariant : invariants) {
        const auto index = static_cast<int>(all.indexOf(invariant));
        const Row row{.style = Style::Code,
                      .title = invariant.text,
                      .badge = Tr::tr("%n sample(s)", nullptr, invariant.samples),
                      .target = Focus{.method = focus.method,
                                      .mode = focus.mode,
                                      .change = Focus::none,
                                      .invariant = index}};
        groups.add(heading + " · " + wording::point(invariant.point), {row});
    }
    return groups.rows();
}

QList<Row> proofRows(const Selection& selection) {
    using Status = Proof::Status;
    const PerEnum<Status, theme::Tone> tones{
        {theme::Tone::Neutral, theme::Tone::Good, theme::Tone::Warning}};
    const QList<Invariant>& all =
        selection.method()->modes[selection.focus().mode].invariants[Side::New];
    QList<Row> rows;
    for (const Status status : {Status::Proved, Status::Refuted, Status::Unknown}) {
        QList<Invariant> some = all;
        some.removeIf(
            [&](const Invariant& each) { return !each.proof || each.proof->status != status; });
        for (Row& row : plainRows(some, wording::status(status), selection)) {
            if (row.target) {
                row.mark = wording::sign(status);
                row.tone = tones[status];
                row.toolTip = wording::grounds(all[row.target->invariant]);
            }
            rows.append(row);
        }
    }
    return rows;
}

QString whyNoMethod(const Selection& selection) {
    if (selection.isPending()) {
        return Tr::tr("Invariants appear here once the tests have run.");
    }
    if (const QString library = selection.library(); !library.isEmpty()) {
        return Tr::tr("This method is in %1, which is not traced.").arg(library);
    }
    if (!selection.focus().method.isEmpty() && !selection.report().extent.isWhole()) {
        return Tr::tr("This method can be analysed once all tests have run.");
    }
    if (!selection.focus().method.isEmpty()) {
        return selection.state() == Selection::State::Live
                   ? Tr::tr("This method is being analysed.")
                   : Tr::tr("This review does not hold this method. Analysing it needs the "
                            "repository.");
    }
    return selection.report().methods.isEmpty() ? wording::verdictDetail(selection.report())
                                                : Tr::tr("Choose a method to see its invariants.");
}

QString whyNoChange(const Method& method, Mode mode, const Report& report) {
    const ModeResult& result = method.modes[mode];
    const bool noTestChanged =
        std::ranges::count(report.tests, TestVersion::Both, &Test::version) == report.tests.size();
    if (method.isTest) {
        return Tr::tr("This is test code. Click one of its callees to see what it exercises.");
    }
    if (result.calls[Side::Old] + result.calls[Side::New] == 0) {
        return Tr::tr("No test runs this method in this mode, so nothing is known about it.");
    }
    if (method.code == CodeState::Added || method.code == CodeState::Removed) {
        return Tr::tr("Only one commit has this method, so there is nothing to compare it with.");
    }
    if (sourceOf(mode, Side::Old) == sourceOf(mode, Side::New) && noTestChanged) {
        return Tr::tr("No test changed, so the two sides of this mode are the same.");
    }
    if (sourceOf(mode, Side::Old) != sourceOf(mode, Side::New) && report.diverges(method.id)) {
        return Tr::tr("No invariant changed, but a call ended differently. See the evidence.");
    }
    return Tr::tr("No invariant changed in %n call(s).", nullptr,
                  static_cast<int>(result.calls[Side::New]));
}

} // namespace

QList<Row> invariantRows(const Selection& selection, bool showsUnchanged, bool showsProofs) {
    const Method* method = selection.method();
    if (method == nullptr) {
        return {{Style::Remark, whyNoMethod(selection)}};
    }
    const ModeResult& result = method->modes[selection.focus().mode];
    QList<Row> rows = changeRows(result.changes, selection.focus());
    if (rows.isEmpty()) {
        rows.append(
            {Style::Remark, whyNoChange(*method, selection.focus().mode, selection.report())});
    }
    if (const QList<Row> proofs = showsProofs ? proofRows(selection) : QList<Row>();
        !proofs.isEmpty()) {
        return rows + proofs;
    }
    const bool isRemoved = method->code == CodeState::Removed;
    QList<Invariant> ofNewCode = result.invariants[method->latestSide()];
    ofNewCode.removeIf([](const Invariant& invariant) { return !invariant.isOfNewCode; });
    rows +=
        plainRows(ofNewCode, isRemoved ? Tr::tr("removed code") : Tr::tr("new code"), selection);
    if (showsUnchanged) {
        rows += plainRows(unchangedInvariants(result), Tr::tr("unchanged"), selection);
    } else if (selection.focus().mode != Mode::Source
               && result.calls[Side::New] > result.calls[Side::Old]) {
        rows += plainRows(result.kept(PointKind::Entry), Tr::tr("still holds"), selection);
    } else if (result.changes.isEmpty() && method->code != CodeState::Unchanged) {
        rows += plainRows(result.kept(PointKind::Exit), Tr::tr("still holds"), selection);
    }
    return rows;
}

QList<Row> brokenInvariantRows(const Selection& selection) {
    const Method* method = selection.method();
    if (method == nullptr) {
        return {};
    }
    const ModeResult& result = method->modes[selection.focus().mode];
    QList<Row> rows = plainRows(result.broken(), Tr::tr("true only of the tests"), selection);
    for (Row& row : rows) {
        if (row.target) {
            row.detail = result.invariants[Side::New][row.target->invariant].counterexample;
            row.mark = "✗";
            row.tone = theme::Tone::Warning;
        }
    }
    return rows;
}

QList<Invariant> unchangedInvariants(const ModeResult& result) {
    QList<Invariant> unchanged = result.invariants[Side::New];
    unchanged.removeIf([&](const Invariant& invariant) {
        return invariant.isOfNewCode
               || std::ranges::any_of(result.changes, [&](const Change& change) {
                      return change.text[Side::New] == invariant.text
                             && change.point.kind == invariant.point.kind
                             && change.point.line[Side::New] == invariant.point.line[Side::New];
                  });
    });
    return unchanged;
}

theme::Tone toneOf(ChangeKind kind) {
    using theme::Tone;
    const PerEnum<ChangeKind, Tone> tones{
        {Tone::Bad, Tone::Good, Tone::Warning, Tone::Good, Tone::Bad}};
    return tones[kind];
}

} // namespace invar::views
