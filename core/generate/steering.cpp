#include "core/generate/steering.h"

#include <QLocale>

#include <gmpxx.h>

namespace invar::generate {
namespace {

using Kind = Term::Kind;

constexpr int attempts = 6;
constexpr int longestResized = 130;

bool isTextual(const Term& term) {
    return term.kind == Kind::Text || term.kind == Kind::Bytes || term.kind == Kind::Character;
}

bool isNumeric(const Term& term) {
    return term.kind == Kind::Integer || term.kind == Kind::Real;
}

std::optional<Term> withText(Term term, const QString& text) {
    const auto isWide = [](QChar unit) { return unit.row() != 0; };
    const bool fits = text.isValidUtf16() && (term.kind != Kind::Character || text.size() == 1)
                      && (term.kind != Kind::Bytes || std::ranges::none_of(text, isWide));
    term.text = text;
    return fits ? std::optional(term) : std::nullopt;
}

/// The code may have changed the case, or cut a part out.
std::optional<Term> withPartReplaced(const Term& term, const QString& had, const QString& wanted) {
    const qsizetype place = term.text.indexOf(had, 0, Qt::CaseInsensitive);
    if (!isTextual(term) || place < 0 || (had.isEmpty() && !term.text.isEmpty())) {
        return std::nullopt;
    }
    return withText(term, QString(term.text).replace(place, had.size(), wanted));
}

std::optional<Term> resized(Term term, qsizetype had, qsizetype wanted) {
    if (wanted < 0 || wanted > longestResized) {
        return std::nullopt;
    }
    if (isTextual(term) && term.text.size() == had) {
        const QChar filler = term.text.isEmpty() ? QChar('a') : term.text.back();
        return withText(term, term.text.leftJustified(wanted, filler, true));
    }
    if (term.kind != Kind::Sequence || term.parts.size() != had || had == 0) {
        return std::nullopt;
    }
    term.parts.resize(wanted, Term(term.parts.last()));
    return term;
}

std::optional<Term> withCodePoint(const Term& term, char32_t had, char32_t wanted) {
    const auto isCharacter = [](char32_t code) {
        return code <= QChar::LastValidCodePoint && !QChar::isSurrogate(code);
    };
    if (!isCharacter(had) || !isCharacter(wanted)) {
        return std::nullopt;
    }
    return withPartReplaced(term, QString::fromUcs4(&had, 1), QString::fromUcs4(&wanted, 1));
}

Term neighbourOf(Term number, Random& random) {
    const int step = random.pick(QList{-1, 0, 0, 1});
    if (number.kind == Kind::Integer) {
        const mpz_class moved = mpz_class(number.text.toStdString(), 10) + step;
        number.text = QString::fromStdString(moved.get_str());
    } else if (number.text.back().isDigit()) {
        const double moved = number.text.toDouble() * (1 + step * 0.001);
        number.text = QString::number(moved, 'g', QLocale::FloatingPointShortest);
    }
    return number;
}

/// The number may be the term itself, its size, one of its characters or some of its digits.
QList<std::optional<Term>> withNumber(Term term, const Term& had, const Term& wanted) {
    if (isNumeric(term)) {
        const bool isIt = std::abs(term.text.toDouble()) == std::abs(had.text.toDouble());
        const bool fits = term.kind == Kind::Real || wanted.kind == Kind::Integer;
        term.text = wanted.text;
        return {isIt && fits ? std::optional(term) : std::nullopt};
    }
    bool hadFits = false;
    bool wantedFits = false;
    const int small = had.text.toInt(&hadFits);
    const int other = wanted.text.toInt(&wantedFits);
    if (!hadFits || !wantedFits) {
        return {withPartReplaced(term, had.text, wanted.text)};
    }
    return {resized(term, small, other), withCodePoint(term, small, other),
            withPartReplaced(term, had.text, wanted.text)};
}

QList<std::optional<Term>> replacementsOf(const Term& term, const Comparison& comparison) {
    if (isNumeric(comparison.had) && isNumeric(comparison.wanted)) {
        return withNumber(term, comparison.had, comparison.wanted);
    }
    if (isTextual(comparison.had) && isTextual(comparison.wanted)) {
        return {withPartReplaced(term, comparison.had.text, comparison.wanted.text)};
    }
    return {};
}

bool steerBy(Trial& trial, const Comparison& comparison, Random& random) {
    QList<std::pair<Term*, Term>> edits;
    for (Term* term : termsIn(trial)) {
        for (const std::optional<Term>& replacement : replacementsOf(*term, comparison)) {
            if (replacement && *replacement != *term) {
                edits.append({term, *replacement});
            }
        }
    }
    if (edits.isEmpty()) {
        return false;
    }
    const auto [place, replacement] = random.pick(edits);
    *place = replacement;
    return true;
}

} // namespace

bool steer(Trial& trial, const QList<Comparison>& comparisons, Random& random) {
    for (int attempt = 0; attempt < attempts && !comparisons.isEmpty(); ++attempt) {
        Comparison comparison = random.pick(comparisons);
        // Either side may be the one that came from the input.
        if (random.chance(0.25)) {
            std::swap(comparison.had, comparison.wanted);
        }
        if (isNumeric(comparison.wanted)) {
            comparison.wanted = neighbourOf(comparison.wanted, random);
        }
        if (steerBy(trial, comparison, random)) {
            return true;
        }
    }
    return false;
}

} // namespace invar::generate
