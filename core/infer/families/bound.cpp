#include "core/infer/families/family.h"

#include <algorithm>
#include <cmath>

/// `x >= 0`, `x > 0`, `x <= 100` and `x != 0`.
///
/// The extreme of a set of samples is usually an accident of the tests. It counts as a bound only
/// if it is 0 or -1, if samples pile up on it as they do at a clamp, or if it is small and the
/// values run right up to it. Else only the sign is kept.
namespace invar::infer {
namespace {

constexpr int weightOfBound = 18;

int signOf(const Term& term, Cell cell, const Slice& slice) {
    if (term.type() == CellType::Decimal) {
        const QString digits = slice.pool().text(cell).section('E', 0, 0);
        const bool isZero =
            std::ranges::none_of(digits, [](QChar digit) { return digit >= '1' && digit <= '9'; });
        return isZero ? outcome::equal : outcomeOf(digits.startsWith('-') ? -1 : 1, 0);
    }
    const int sign = compareCells(term.type(), cell, 0, slice.pool());
    return sign == outcome::tied ? outcome::equal : sign;
}

/// The median, which a pile at the other end does not raise.
qint64 usualCount(const Summary& summary) {
    std::vector<qint64> counts(summary.values.size());
    std::ranges::transform(summary.values, counts.begin(), &Histogram::value_type::second);
    const auto middle = counts.begin() + (std::ssize(counts) - 1) / 2;
    std::ranges::nth_element(counts, middle);
    return *middle;
}

bool isMeantAsBound(const Term& term, bool isLower, const Slice& slice) {
    constexpr qint64 pileFactor = 5;
    const Histogram& values = term.summary.values;
    const auto [extreme, count] = isLower ? values.front() : values.back();
    const bool isSmall = term.type() == CellType::Integer && extreme >= -1 && extreme <= 2;
    if (isSmall && isLower && extreme == -1) {
        return true;
    }
    const bool isRunUpTo =
        isSmall && values.size() >= 3
        && values[isLower ? 2 : values.size() - 3].first == extreme + (isLower ? 2 : -2);
    return slice.justifies(count, 0.75)
           && (isRunUpTo || count >= pileFactor * usualCount(term.summary));
}

void proposeLimit(const Term& term, bool isLower, const Slice& slice, Proposals& found) {
    const Cell extreme = isLower ? term.summary.lowest() : term.summary.highest();
    const Ordering weak = isLower ? Ordering::GreaterOrEqual : Ordering::LessOrEqual;
    const Ordering strict = isLower ? Ordering::Greater : Ordering::Less;
    const int sign = signOf(term, extreme, slice);
    const bool isNextToZero = term.type() == CellType::Integer && extreme == (isLower ? 1 : -1);
    if (sign == outcome::equal) {
        found.add(related(term.expression, weak, zeroOf(term.type())), weightOfBound);
    } else if (!isNextToZero && isMeantAsBound(term, isLower, slice)) {
        found.add(related(term.expression, weak,
                          Expression::constant(term.type(), extreme, slice.pool())),
                  weightOfBound);
    } else if (allows(strict, sign)) {
        found.add(related(term.expression, strict, zeroOf(term.type())), weightOfBound);
    }
}

/// As in Daikon: zero must have been missed by values on both sides of it.
void proposeNonZero(const Term& term, const Slice& slice, Proposals& found) {
    constexpr double widestRange = 50;
    const Summary& summary = term.summary;
    const auto isZero = [&](const auto& entry) {
        return signOf(term, entry.first, slice) == outcome::equal;
    };
    if (signOf(term, summary.lowest(), slice) != outcome::less
        || signOf(term, summary.highest(), slice) != outcome::greater
        || std::ranges::any_of(summary.values, isZero)) {
        return;
    }
    const double range =
        term.type() == CellType::Integer
            ? static_cast<double>(summary.highest()) - static_cast<double>(summary.lowest()) + 1
            : widestRange;
    if (slice.justifies(summary.samples, 1 - 1 / std::min(range, widestRange))) {
        found.add(related(term.expression, Ordering::NotEqual, zeroOf(term.type())), 6);
    }
}

bool hasNaN(const Term& term) {
    const auto isNaN = [](Cell cell) { return std::isnan(std::bit_cast<double>(cell)); };
    return term.type() == CellType::Real
           && (isNaN(term.summary.lowest()) || isNaN(term.summary.highest()));
}

} // namespace

void proposeBounds(const Slice& slice, Proposals& found) {
    for (const Term* term : slice.subjects()) {
        const bool isListed =
            slice.isEnumerated(*term) || (term->isSequence() && found.isDetermined(*term));
        if (!isNumber(term->type()) || term->isElement() || term->summary.variety() < 2 || isListed
            || hasNaN(*term) || !slice.justifies(term->summary.total, 0.5)) {
            continue;
        }
        proposeLimit(*term, true, slice, found);
        proposeLimit(*term, false, slice, found);
        if (!found.isDetermined(*term)) {
            proposeNonZero(*term, slice, found);
        }
    }
}

} // namespace invar::infer
