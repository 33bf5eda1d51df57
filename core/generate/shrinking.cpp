#include "core/generate/shrinking.h"

#include <algorithm>

namespace invar::generate {
namespace {

using Kind = Term::Kind;

constexpr qsizetype runsAtOnce = 8;
constexpr qsizetype longestTextTakenApart = 24;

/// Each text that comes later here is less simple, so shrinking ends.
bool isSimpler(const QString& text, const QString& than) {
    const auto rankOf = [](const QString& each) {
        return std::tuple(each.size(), each.size() - each.count('a') - each.count('0'), each);
    };
    return rankOf(text) < rankOf(than);
}

QStringList shorterTexts(const QString& text) {
    QStringList texts{"", "a", text.left(text.size() / 2), text.mid(text.size() / 2)};
    for (qsizetype place = 0; place < std::min(text.size(), longestTextTakenApart); ++place) {
        texts.append(QString(text).remove(place, 1));
    }
    return texts << text.chopped(text.isEmpty() ? 0 : 1);
}

QStringList simplerTexts(const Term& literal) {
    QStringList texts;
    if (literal.kind == Kind::Integer || literal.kind == Kind::Real) {
        const QString whole = literal.text.section('.', 0, 0);
        texts << "0" << "1" << "2" << "-1"
              << (literal.text.contains('e') || isExtreme(literal) ? "0" : whole);
    } else if (literal.kind == Kind::Character) {
        texts << "a";
    } else if (literal.kind != Kind::Boolean) {
        texts = shorterTexts(literal.text);
    }
    texts.removeDuplicates();
    texts.removeIf([&](const QString& text) {
        return !isSimpler(text, literal.text) || !text.isValidUtf16();
    });
    return texts;
}

void addWithFewerSteps(const Trial& trial, qsizetype lastSteps, QList<Trial>& all) {
    const qsizetype count = trial.steps.size();
    const auto offer = [&](const QList<bool>& isKept) {
        QList<bool> isNeeded(count);
        for (qsizetype step = count - lastSteps; step < count; ++step) {
            std::ranges::transform(stepsNeededBy(trial.steps, step), isNeeded, isNeeded.begin(),
                                   std::logical_or());
        }
        std::ranges::transform(isKept, isNeeded, isNeeded.begin(), std::logical_or());
        if (const Trial fewer{keptSteps(trial.steps, isNeeded), trial.globals};
            fewer.steps.size() < count && !all.contains(fewer)) {
            all.append(fewer);
        }
    };
    offer(QList<bool>(count));
    for (qsizetype step = count - lastSteps - 1; step >= 0; --step) {
        QList<bool> isKept(count, true);
        isKept[step] = false;
        offer(isKept);
    }
}

/// An argument with a place of its own cannot be left out.
bool mayGo(const Term& whole, qsizetype part) {
    if (whole.kind == Kind::Call) {
        return !whole.parts[part].key.isEmpty();
    }
    return whole.kind != Kind::Constant && (whole.kind != Kind::StandIn || whole.type.isEmpty());
}

QList<Term> withFewerParts(const Term& term) {
    QList<Term> all;
    const qsizetype width = term.kind == Kind::Map ? 2 : 1;
    if (term.parts.size() > width && term.kind != Kind::Call && term.kind != Kind::Constant) {
        all.append(term);
        all.last().parts.clear();
    }
    for (qsizetype part = 0; part + width <= term.parts.size(); part += width) {
        if (mayGo(term, part)) {
            all.append(term);
            all.last().parts.remove(part, width);
        }
    }
    return all;
}

/// Values that are equal often must be, so they also change together.
void addWithSimplerLiteral(const Trial& trial, qsizetype index, const Term& literal,
                           QList<Trial>& all) {
    for (const QString& text : simplerTexts(literal)) {
        Trial together = trial;
        for (Term* term : termsIn(together)) {
            term->text =
                term->kind == literal.kind && term->text == literal.text ? text : term->text;
        }
        Trial alone = trial;
        termsIn(alone)[index]->text = text;
        all += alone == together ? QList{alone} : QList{together, alone};
    }
}

} // namespace

Shrinker::Shrinker(Bench& bench, int mostRuns, QDeadlineTimer deadline)
    : m_bench(bench), m_runsLeft(mostRuns), m_deadline(deadline) {}

Trial Shrinker::shrink(Trial trial, qsizetype lastSteps, const Property& holds) {
    QList<Trial> candidates = simplerTrials(trial, lastSteps);
    // What failed before a success mostly fails after it too, so it comes again only at the end.
    qsizetype place = 0;
    qsizetype failures = 0;
    while (failures < candidates.size() && !isExhausted()) {
        place = place < candidates.size() ? place : 0;
        const QList<Trial> some = candidates.mid(place, runsAtOnce);
        const QList<Observations> observations = m_bench.run(some);
        m_runsLeft -= static_cast<int>(some.size());
        qsizetype index = 0;
        while (index < some.size() && !holds(some[index], observations[index])) {
            ++index;
        }
        place += index;
        failures = index < some.size() ? 0 : failures + index;
        if (index < some.size()) {
            trial = some[index];
            candidates = simplerTrials(trial, lastSteps);
        }
    }
    return trial;
}

QList<Trial> simplerTrials(const Trial& trial, qsizetype lastSteps) {
    QList<Trial> all;
    addWithFewerSteps(trial, lastSteps, all);
    for (qsizetype global = 0; global < trial.globals.size(); ++global) {
        all.append(trial);
        all.last().globals.remove(global);
    }
    Trial original = trial;
    const QList<Term*> terms = termsIn(original);
    for (qsizetype index = 0; index < terms.size(); ++index) {
        for (const Term& fewer : withFewerParts(*terms[index])) {
            all.append(trial);
            *termsIn(all.last())[index] = fewer;
        }
    }
    for (qsizetype index = 0; index < terms.size(); ++index) {
        if (isLiteral(*terms[index])) {
            addWithSimplerLiteral(trial, index, *terms[index], all);
        }
    }
    return all;
}

} // namespace invar::generate
