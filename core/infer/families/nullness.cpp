#include "core/infer/families/family.h"
#include "core/infer/interest.h"

/// `x != null` and `x == null`, also of all elements or of one.
namespace invar::infer {

void proposeNullness(const Slice& slice, Proposals& found) {
    constexpr double usualChanceOfAnObject = 2.0 / 3;
    for (const Term* term : slice.subjects()) {
        if (!isObject(term->type()) || !term->source->canBeNull) {
            continue;
        }
        const Summary& summary = term->summary;
        const double nulls = summary.shareOf(0);
        // An element is news only if it stands out from the others.
        const double nullsAround = term->isElement() ? term->sequence->summary.shareOf(0) : 1;
        const Expression null = zeroOf(term->type());
        if (nulls == 1 && (!term->isElement() || slice.justifies(summary.total, nullsAround))) {
            found.add(related(term->expression, Ordering::Equal, null), weightOfNullness);
        } else if (nulls == 0
                   && slice.justifies(summary.samples,
                                      std::max(usualChanceOfAnObject, 1 - nullsAround))) {
            found.add(related(term->expression, Ordering::NotEqual, null), weightOfNullness);
        }
    }
}

} // namespace invar::infer
