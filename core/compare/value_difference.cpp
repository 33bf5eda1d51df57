#include "core/compare/value_difference.h"

#include "core/model/tr.h"
#include "core/trace/value_text.h"

#include <algorithm>

namespace invar::compare {
namespace {

using trace::Kind;
using trace::Mask;
using trace::Value;
using Found = std::optional<Difference>;

/// Adds what the short form leaves out, where that alone differs.
Difference describe(const Value& before, const Value& after, const QString& path) {
    Difference difference{path, {{trace::show(before), trace::show(after)}}};
    if (difference.text[Side::Old] != difference.text[Side::New]) {
        return difference;
    }
    const auto* mismatch = std::ranges::mismatch(before.text(), after.text()).in1;
    constexpr qsizetype context = 20;
    const qsizetype from = std::max<qsizetype>(0, mismatch - before.text().begin() - context);
    for (const auto& [side, value] : {std::pair(Side::Old, before), std::pair(Side::New, after)}) {
        if (before.shape() != after.shape()) {
            difference.text[side] +=
                value.typeName().isEmpty() ? "" : " (" + trace::showType(value.typeName()) + ')';
        } else if (before.text() != after.text()) {
            difference.text[side] = "…" + trace::showText(value.text().mid(from));
        } else {
            difference.text[side] = Tr::tr("%1 (size %2, digest %3)")
                                        .arg(difference.text[side], QString::number(value.size()),
                                             QString::number(value.digest() & 0xFFFFFF, 16));
        }
    }
    return difference;
}

Found compareFields(const Value& before, const Value& after, const Mask& mask,
                    const QString& path) {
    for (int i = 0; i < before.childCount(); ++i) {
        const trace::Field& field = before.fields()[i];
        // A subclass may hide a field behind one of the same name, so the same place is tried
        // first.
        const bool isInPlace = i < after.childCount() && after.fields()[i].step == field.step;
        const auto index = isInPlace
                               ? i
                               : std::ranges::find(after.fields(), field.step, &trace::Field::step)
                                     - after.fields().begin();
        if (!field.isComparable || index == after.childCount()) {
            continue;
        }
        if (Found found = compareValues(before.at(i), after.at(static_cast<int>(index)),
                                        mask.below(field.step), path + '.' + field.name)) {
            return found;
        }
    }
    return std::nullopt;
}

Found compareInOrder(const Value& before, const Value& after, const Mask& mask,
                     const QString& path) {
    for (int i = 0; i < std::min(before.childCount(), after.childCount()); ++i) {
        const bool isTuple = before.kind() == Kind::Tuple;
        const Mask& below = mask.below(isTuple ? static_cast<quint64>(i) : Value::innerStep);
        const QString index =
            before.kind() == Kind::List ? '[' + QString::number(i) + ']' : QString();
        if (Found found = compareValues(before.at(i), after.at(i), below, path + index)) {
            return found;
        }
    }
    return std::nullopt;
}

std::vector<Value> elementsMissingFrom(const Value& other, const Value& collection,
                                       const Mask& mask) {
    std::vector<quint64> digests;
    other.forEachChild(
        [&](const trace::Child& child) { digests.push_back(maskedDigest(child.value, mask)); });
    std::vector<Value> missing;
    collection.forEachChild([&](const trace::Child& child) {
        if (std::ranges::count(digests, maskedDigest(child.value, mask)) == 0) {
            missing.push_back(child.value);
        }
    });
    return missing;
}

Found compareUnordered(const Value& before, const Value& after, const Mask& mask,
                       const QString& path) {
    const Mask& inner = mask.below(Value::innerStep);
    const std::vector<Value> come = elementsMissingFrom(before, after, inner);
    for (const Value& gone : elementsMissingFrom(after, before, inner)) {
        const auto differs = [&](const Value& other) {
            return compareValues(gone, other, inner, {}).has_value();
        };
        if (!std::ranges::all_of(come, differs)) {
            continue;
        }
        for (const Value& other : come) {
            if (before.kind() == Kind::Map && gone.childCount() == 2 && other.childCount() == 2
                && gone.at(0).digest() == other.at(0).digest()) {
                return compareValues(gone, other, inner,
                                     path + '[' + trace::show(gone.at(0)) + ']');
            }
        }
        return describe(before, after, path);
    }
    return std::nullopt;
}

/// How much of a generator was asked for is up to its caller.
bool mayBeOneSequence(const Value& beginning, const Value& other) {
    return beginning.isOpenEnded() && beginning.size() <= other.size();
}

} // namespace

Found compareValues(const Value& before, const Value& after, const Mask& mask,
                    const QString& path) {
    const bool isUnknown =
        (before.isUnread() && !after.isNull()) || (after.isUnread() && !before.isNull());
    if (isUnknown || maskedDigest(before, mask) == maskedDigest(after, mask)) {
        return std::nullopt;
    }
    const bool contentDiffers =
        mask.level == Mask::Level::Stable && before.content() != after.content();
    if (before.shape() != after.shape()) {
        return describe(before, after, path);
    }
    if (mayBeOneSequence(before, after) || mayBeOneSequence(after, before)) {
        return compareInOrder(before, after, mask, path);
    }
    if (contentDiffers) {
        const bool isSameLength = before.kind() == Kind::List && before.size() == after.size();
        const Found inElements = isSameLength ? compareInOrder(before, after, mask, path) : Found();
        return inElements ? inElements : describe(before, after, path);
    }
    if (before.kind() == Kind::Object) {
        return compareFields(before, after, mask, path);
    }
    if (before.kind() == Kind::Set || before.kind() == Kind::Map) {
        return compareUnordered(before, after, mask, path);
    }
    return compareInOrder(before, after, mask, path);
}

} // namespace invar::compare
