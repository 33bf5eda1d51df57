#include "core/review/notes/recheck.h"

#include "core/model/tr.h"
#include "core/model/work_wording.h"
#include "core/review/inquiry.h"
#include "core/review/notes/anchors.h"

namespace invar::review {

QString recheck(const Note& note, const Report& report) {
    const Attachment& pinned = note.attachment;
    if (pinned.hypothesis.isEmpty() || note.writtenIn == report.rangeId()
        || !report.wasAnalysed()) {
        return {};
    }
    const Placement placement =
        place({.kind = AnchorKind::Method, .method = pinned.method}, report);
    const Method* method = report.findMethod(placement.method);
    if (method == nullptr || method->recordedCalls.isEmpty()) {
        return Tr::tr("Not checked again: this review holds no calls of its method.");
    }
    const Answer answer =
        Inquiry(*method, report.tests).ask(pinned.hypothesis, pinned.isAtEntry, Mode::Source);
    return answer.mistake
               ? Tr::tr("Not checked again: %1").arg(answer.mistake->message)
               : Tr::tr("Checked again: %1").arg(wording::score(answer.sides[Side::New]));
}

} // namespace invar::review
