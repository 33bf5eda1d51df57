#include "core/generate/signatures.h"

#include "core/generate/kinds.h"
#include "core/model/failure.h"
#include "core/model/tr.h"

#include <algorithm>

namespace invar::generate {
namespace {

using Passing = Slot::Passing;

template <typename Item>
void unite(QList<Item>& items, const QList<Item>& more) {
    for (const Item& item : more) {
        if (!items.contains(item)) {
            items.append(item);
        }
    }
}

void uniteSlots(QList<Slot>& own, const QList<Slot>& others);

void absorb(Slot& slot, const Slot& other) {
    QStringList common = slot.possible;
    common.removeIf([&](const QString& kind) { return !other.possible.contains(kind); });
    // An edit that lets the code take a further kind says so, and that kind is then tested for.
    const bool nowIterates = other.possible.contains("iterator") && !common.contains("iterator")
                             && isMeantForIterators(slot);
    slot.possible = common.isEmpty() ? slot.possible + other.possible : common;
    if (nowIterates) {
        slot.possible.append("iterator");
    }
    const auto isNew = [&](const QString& kind) { return !slot.tested.contains(kind); };
    if (std::ranges::any_of(other.tested, isNew)) {
        slot.uses.append(newlyTested);
    }
    unite(slot.uses, other.uses);
    unite(slot.declared, other.declared);
    unite(slot.tested, other.tested);
    unite(slot.classes, other.classes);
    unite(slot.examples, other.examples);
    unite(slot.guesses, other.guesses);
    uniteSlots(slot.members, other.members);
}

void uniteSlots(QList<Slot>& own, const QList<Slot>& others) {
    for (Slot& slot : own) {
        const auto twin = std::ranges::find(others, slot.name, &Slot::name);
        if (twin == others.end()) {
            slot.uses.append(usedByOneSide);
        } else {
            absorb(slot, *twin);
        }
    }
    for (const Slot& other : others) {
        if (std::ranges::count(own, other.name, &Slot::name) == 0) {
            own.emplace_back(other).uses.append(usedByOneSide);
        }
    }
}

QList<Slot> commonSlots(const QList<Slot>& before, const QList<Slot>& after) {
    QList<Slot> common;
    for (const Slot& slot : before) {
        if (const auto twin = std::ranges::find(after, slot.name, &Slot::name);
            twin != after.end()) {
            absorb(common.emplace_back(slot), *twin);
        }
    }
    return common;
}

bool hasPosition(const Slot& slot) {
    return slot.passing == Passing::Position || slot.passing == Passing::Either;
}

/// The one of its name, or else a renamed one in its place.
qsizetype twinOf(qsizetype index, const QList<Slot>& before, const QList<Slot>& after) {
    const auto isIn = [](const QList<Slot>& all, const Slot& slot) {
        return std::ranges::count(all, slot.name, &Slot::name) > 0;
    };
    if (isIn(after, before[index])) {
        return std::ranges::find(after, before[index].name, &Slot::name) - after.begin();
    }
    const bool isRenamed = index < after.size() && !isIn(before, after[index])
                           && after[index].passing == before[index].passing
                           && before[index].passing != Passing::Keyword;
    return isRenamed ? index : -1;
}

/// Empty if one side needs an input that the other does not take.
std::optional<QList<Slot>> commonInputs(const QList<Slot>& before, const QList<Slot>& after) {
    QList<Slot> common;
    QList<bool> isMatched(after.size());
    for (qsizetype index = 0; index < before.size(); ++index) {
        const qsizetype twin = twinOf(index, before, after);
        if (twin < 0 && !before[index].isOptional) {
            return std::nullopt;
        }
        if (twin < 0) {
            continue;
        }
        Slot& slot = common.emplace_back(before[index]);
        absorb(slot, after[twin]);
        isMatched[twin] = true;
        slot.isOptional = slot.isOptional || after[twin].isOptional;
        if (hasPosition(slot)
            && (twin != index || common.size() <= index || !hasPosition(after[twin]))) {
            slot.passing = Passing::Keyword;
        } else if (hasPosition(slot) && slot.name != after[twin].name) {
            slot.passing = Passing::Position;
        }
    }
    for (qsizetype index = 0; index < after.size(); ++index) {
        if (!isMatched[index] && !after[index].isOptional) {
            return std::nullopt;
        }
    }
    return common;
}

} // namespace

Surface merged(const Sided<Surface>& surfaces) {
    const Surface& after = surfaces[Side::New];
    Surface both = surfaces[Side::Old];
    both.operations.clear();
    for (Operation operation : surfaces[Side::Old].operations) {
        const auto twin = std::ranges::find(after.operations, operation.id, &Operation::id);
        const bool isAlike = twin != after.operations.end() && twin->kind == operation.kind;
        if (const auto inputs =
                isAlike ? commonInputs(operation.inputs, twin->inputs) : std::nullopt) {
            operation.inputs = *inputs;
            both.operations.append(operation);
        } else if (both.operations.isEmpty()) {
            throw Failure(
                {.stage = "generate",
                 .cause = Tr::tr("Its parameters changed, so no call fits both versions.")});
        }
    }
    uniteSlots(both.globals, after.globals);
    both.replacements = commonSlots(both.replacements, after.replacements);
    both.decidingNames += after.decidingNames;
    both.changedLiterals += after.changedLiterals;
    both.nearLiterals += after.nearLiterals;
    both.farLiterals += after.farLiterals;
    return both;
}

} // namespace invar::generate
