#include "core/infer/comparability.h"
#include "core/infer/families/family.h"
#include "core/infer/formula/sequences.h"

/// `x in a[]` and `x not in a[]`.
namespace invar::infer {
namespace {

/// That a value of one row is in the sequence of another.
double chanceOfMembership(const Term& value, const Term& sequence, const Slice& slice) {
    if (value.type() == CellType::Reference) {
        return 0;
    }
    const std::unordered_map<Cell, qint64> counts(value.summary.values.begin(),
                                                  value.summary.values.end());
    qint64 hits = 0;
    for (const Cell cell : sequence.summary.sequences) {
        for (const auto& [element, times] : slice.pool().sequence(cell).counts) {
            const auto known = counts.find(element);
            hits += known == counts.end() ? 0 : known->second;
        }
    }
    return static_cast<double>(hits) / static_cast<double>(value.summary.total)
           / static_cast<double>(sequence.summary.sequences.size());
}

void proposeMember(const Term& value, const Term& sequence, const Slice& slice, Proposals& found) {
    std::optional<bool> isMember;
    qint64 samples = 0;
    const auto agrees = [&](Cell cell, Cell other) {
        const Sequence& elements = slice.pool().sequence(other);
        const bool isIn = contains(elements, cell, value.type());
        // Null is in most arrays, and nothing is in an empty one.
        samples += elements.size() > 0 && (!isObject(value.type()) || cell != 0) ? 1 : 0;
        return std::exchange(isMember, isIn).value_or(isIn) == isIn && (isIn || value.isSlot());
    };
    if (!allRows(agrees, value, sequence) || !slice.justifies(samples, 0.5)) {
        return;
    }
    const double chance = chanceOfMembership(value, sequence, slice);
    if (slice.justifies(samples, *isMember ? chance : 1 - chance)) {
        const Expression member =
            Expression::of(Op::Member, {value.expression, sequence.expression});
        found.add(*isMember ? member : negated(member), *isMember ? 22 : 16);
    }
}

} // namespace

void proposeMembership(const Slice& slice, Proposals& found) {
    for (const Term* sequence : slice.partners()) {
        if (!sequence->isSequence() || sequence->source->isPartial
            || sequence->type() == CellType::Boolean || sequence->type() == CellType::TypeName) {
            continue;
        }
        for (const Term* value : slice.partners()) {
            const bool isIdentity = value->type() == CellType::Reference;
            if (value->type() == sequence->type() && !value->isSequence() && value->isVariable()
                && (isIdentity || !value->isConstant) && !found.isExplained(*value, *sequence)
                && mayBeOrdered(*value, *sequence)) {
                proposeMember(*value, *sequence, slice, found);
            }
        }
    }
}

} // namespace invar::infer
