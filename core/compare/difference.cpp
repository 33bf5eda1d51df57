#include "core/compare/difference.h"

#include "core/model/tr.h"
#include "core/trace/value_text.h"

#include <algorithm>

namespace invar::compare {
namespace {

using trace::Mask;
using trace::State;
using trace::Value;
using trace::format::FieldRole;
using Found = std::optional<Difference>;

/// Only those through fields that the other call's objects were read to have too.
QStringList aliasesOf(const trace::Call& call, const trace::Call& other,
                      const trace::Signature& signature) {
    const auto isInBoth = [&](const State::Place& place) {
        return place.field == nullptr
               || other.exit().slot(place.slot).shape() == call.exit().slot(place.slot).shape();
    };
    const auto nameOf = [&](const State::Place& place) {
        const QString slot = signature.slot(place.slot, call.threw()).name;
        return place.field == nullptr ? slot : slot + '.' + place.field->name;
    };
    QStringList aliases;
    for (const auto& [first, second] : call.exit().aliases()) {
        QStringList names{nameOf(first), nameOf(second)};
        names.sort();
        if (isInBoth(first) && isInBoth(second)) {
            aliases.append(names.join(" == "));
        }
    }
    return aliases;
}

Difference trueOnlyOn(Side side, const QString& claim, const trace::Call& call) {
    const trace::Dialect& dialect = call.exit().slot(0).dialect();
    Difference difference{.path = claim, .place = Difference::Place::State};
    difference.text[side] = dialect.yes;
    difference.text[opposite(side)] = dialect.no;
    return difference;
}

Found compareAliasing(const Sided<const trace::Call*>& calls, const trace::Signature& signature) {
    for (const Side side : allSides) {
        const QStringList others = aliasesOf(*calls[opposite(side)], *calls[side], signature);
        for (const QString& alias : aliasesOf(*calls[side], *calls[opposite(side)], signature)) {
            if (!others.contains(alias)) {
                return trueOnlyOn(side, alias, *calls[side]);
            }
        }
    }
    return std::nullopt;
}

/// The path to a part of the holder that has the content of the other value.
std::optional<QString> pathToLike(const Value& held, const Value& holder) {
    std::optional<QString> path;
    holder.forEachChild([&](const trace::Child& child) {
        if (path) {
            return;
        }
        path = child.value.digest() == held.digest() ? QString() : pathToLike(held, child.value);
        if (path && child.field != nullptr) {
            path->prepend('.' + child.field->name);
        } else if (path && holder.isCollection()) {
            path->prepend("[]");
        }
    });
    return path;
}

/// One call keeps an object where the other keeps a copy. A holder without such a copy may reach
/// the object only through a field that the other commit lacks.
Found compareHoldings(const Sided<const trace::Call*>& calls, const trace::Signature& signature) {
    for (const Side side : allSides) {
        const State other = calls[opposite(side)]->exit();
        for (const auto& [holder, held] : calls[side]->exit().holdings()) {
            if (other.slot(holder).isTruncated()
                || std::ranges::count(other.holdings(), std::pair(holder, held)) > 0) {
                continue;
            }
            if (const auto path = pathToLike(other.slot(held), other.slot(holder))) {
                const bool threw = calls[side]->threw();
                return trueOnlyOn(side,
                                  signature.slot(holder, threw).name + *path
                                      + " == " + signature.slot(held, threw).name,
                                  *calls[side]);
            }
        }
    }
    return std::nullopt;
}

Found compareEffect(const Sided<const trace::Call*>& calls, Side side, const trace::Child& effect,
                    const Mask& mask) {
    const FieldRole role = effect.field->role;
    Found found;
    if (const std::optional<Value> twin = calls[opposite(side)]->effects().field(effect.step)) {
        Sided<Value> values{{*twin, *twin}};
        values[side] = effect.value;
        found = compareValues(values[Side::Old], values[Side::New], mask, effect.field->name);
    } else if (role != FieldRole::Order && mask.level != Mask::Level::Everything) {
        found = Difference{effect.field->name};
        found->text[side] = effect.value.isUnread() ? "…" : trace::show(effect.value);
        const QString unwritten = role == FieldRole::Growth ? "0" : Tr::tr("left as it was");
        found->text[opposite(side)] = role == FieldRole::Output ? Tr::tr("nothing") : unwritten;
    }
    if (found && role != FieldRole::Order) {
        found->place =
            role == FieldRole::Output ? Difference::Place::Output : Difference::Place::State;
    }
    return found;
}

Found compareEffects(const Sided<const trace::Call*>& calls, const Mask& mask) {
    Found found;
    for (const Side side : allSides) {
        calls[side]->effects().forEachChild([&](const trace::Child& effect) {
            if (!found) {
                found = compareEffect(calls, side, effect, mask.below(effect.step));
            }
        });
    }
    return found;
}

Found compareSlots(const trace::Call& before, const trace::Call& after,
                   const trace::Signature& signature, const Mask& mask) {
    const auto compareSlot = [&](int slot) {
        return compareValues(before.exit().slot(slot), after.exit().slot(slot),
                             mask.below(static_cast<quint64>(slot)),
                             signature.slot(slot, before.threw()).name);
    };
    const trace::Parameter outcome = signature.slot(signature.resultSlot(), before.threw());
    if (Found found = outcome.name.isEmpty() ? Found() : compareSlot(signature.resultSlot())) {
        found->place = found->path == outcome.name ? Difference::Place::WholeOutcome : found->place;
        return found;
    }
    for (int slot = 0; slot < signature.resultSlot(); ++slot) {
        if (Found found = compareSlot(slot)) {
            found->place = Difference::Place::State;
            return found;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Difference> firstDifference(const Sided<const trace::Call*>& calls,
                                          const trace::Signature& signature,
                                          const trace::CallMask& mask) {
    const trace::Call& before = *calls[Side::Old];
    const trace::Call& after = *calls[Side::New];
    if (before.threw() != after.threw()) {
        return Difference{"return",
                          {{showOutcome(before, signature), showOutcome(after, signature)}},
                          Difference::Place::WholeOutcome};
    }
    Found found = compareSlots(before, after, signature, mask.exit);
    found = found ? found : compareEffects(calls, mask.effects);
    if (found || !mask.exit.below(State::aliasingStep).isEmpty()) {
        return found;
    }
    found = compareAliasing(calls, signature);
    return found ? found : compareHoldings(calls, signature);
}

QString showOutcome(const trace::Call& call, const trace::Signature& signature) {
    if (!call.threw() && signature.resultType.isEmpty()) {
        return Tr::tr("a normal return");
    }
    return trace::show(call.exit().slot(call.exit().slotCount() - 1));
}

} // namespace invar::compare
