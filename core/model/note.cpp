#include "core/model/note.h"

#include "core/model/report.h"

#include <QUuid>

#include <algorithm>
#include <ranges>

namespace invar {

Note Note::on(const Anchor& anchor, const Report& report) {
    const bool isOneCommit = report.commits.size() == 1;
    return {.id = QUuid::createUuid().toString(QUuid::WithoutBraces),
            .anchor = anchor,
            .created = QDateTime::currentDateTime(),
            .writtenIn = report.rangeId(),
            .commitSubject = isOneCommit ? report.commits.first().subject() : QString()};
}

bool Note::wasSentBefore(const Report& report) const {
    return !exportedWith.isEmpty() && exportedWith != report.rangeId();
}

Note descriptionIn(const QList<Note>& notes, const Report& report) {
    Note fresh = Note::on({AnchorKind::Description}, report);
    // One that was written for a single commit does not displace that of its branch.
    bool isOfSameKind = false;
    for (const Note& note : notes) {
        if (note.anchor.kind != AnchorKind::Description) {
            continue;
        }
        if (note.writtenIn == fresh.writtenIn) {
            return note;
        }
        const bool fits = note.commitSubject.isEmpty() == fresh.commitSubject.isEmpty();
        if (fits || !isOfSameKind) {
            fresh.text = note.text;
            isOfSameKind = fits;
        }
    }
    return fresh;
}

Note conclusionIn(const QList<Note>& notes, const Report& report) {
    for (const Note& note : std::views::reverse(notes)) {
        if (note.anchor.kind == AnchorKind::Conclusion && note.writtenIn == report.rangeId()) {
            return note;
        }
    }
    Note proposal = Note::on({AnchorKind::Conclusion}, report);
    if (std::ranges::any_of(notes, &Note::blocks)) {
        proposal.decision = Decision::RequestChanges;
    }
    return proposal;
}

} // namespace invar
