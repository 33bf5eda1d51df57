#include "core/infer/families/family.h"

#include <algorithm>

/// `x == y`, `x == orig(x)` and `a[] == b[]`.
namespace invar::infer {
namespace {

const Term* leaderOf(VariableId id, const Slice& slice) {
    const Term* term = id == trace::noVariable ? nullptr : slice.termOf(id);
    return term == nullptr || term->leader == nullptr ? term : term->leader;
}

/// No call can change it, short of replacing its owner.
bool isImmutable(const Variable& variable, const SampleTable& table) {
    const QString& ownerType = table.variables[variable.owner].declaredType;
    return variable.aspect == Variable::Aspect::Type || variable.type == CellType::TypeName
           || (variable.type == CellType::Text && ownerType == "java.lang.String")
           || (variable.aspect == Variable::Aspect::Size && ownerType.endsWith("[]"));
}

/// Both are one property of one object, and so are bound to agree.
bool followsFromOwners(const Variable& first, const Variable& second, const Slice& slice) {
    const Term* owner = leaderOf(first.owner, slice);
    if (owner == nullptr || owner != leaderOf(second.owner, slice)
        || first.aspect != second.aspect) {
        return false;
    }
    const bool areOfOneMoment = first.moment == second.moment
                                || first.moment == Variable::Moment::Throughout
                                || second.moment == Variable::Moment::Throughout;
    const bool isOfOwnerItself = first.depth == slice.table().variables[first.owner].depth;
    return (isOfOwnerItself ? first.type != CellType::Content : first.field == second.field)
           && first.owner != second.owner && (areOfOneMoment || isImmutable(first, slice.table()));
}

/// The fields of a collection's elements agree if the whole elements do.
bool followsFromContent(const Term& follower, const Term& other, const Slice& slice) {
    if (!follower.isSequence() || follower.type() == CellType::Content) {
        return false;
    }
    return std::ranges::any_of(slice.followers(), [&](const Term* whole) {
        return whole->type() == CellType::Content && whole->isSequence()
               && follower.source->name.startsWith(whole->source->name)
               && whole->source->moment == follower.source->moment
               && other.source->name.startsWith(whole->leader->source->name);
    });
}

bool isObvious(const Term& follower, const Term& other, const Slice& slice) {
    if (follower.isElement() && other.isElement()) {
        // That an element stays is said of the whole sequence.
        return follower.source->field == other.source->field;
    }
    if (!follower.isVariable()) {
        return false;
    }
    return followsFromContent(follower, other, slice)
           || followsFromOwners(*follower.source, *other.source, slice);
}

/// References without an identity only tell whether they are null.
bool isKnownExactly(const Term& term) {
    if (term.isSequence()) {
        return !term.source->isPartial;
    }
    return term.type() != CellType::Reference
           || std::ranges::count(term.cells, trace::someObject) == 0;
}

/// That no call on either side changes a field is the least of facts.
int weightOfUnchanged(const Variable& original) {
    return original.moment == Variable::Moment::Throughout ? -20 : 24;
}

} // namespace

Invariants proposeEqualities(const Slice& slice) {
    Proposals found(slice.table());
    for (const Term* follower : slice.followers()) {
        const bool isUnchanged = slice.isUnchanged(*follower);
        const Term* other =
            isUnchanged ? slice.termOf(follower->source->original) : follower->leader;
        if (follower->isAlias || !isKnownExactly(*follower)
            || isObvious(*follower, *other, slice)) {
            continue;
        }
        // Equal sequences have equal sizes, so they go first.
        const int weight = (isUnchanged ? weightOfUnchanged(*other->source) : 26)
                           + (follower->isSequence() ? 1 : 0);
        found.add(comparisonOf(*follower, Ordering::Equal, *other), weight);
    }
    return found.all();
}

} // namespace invar::infer
