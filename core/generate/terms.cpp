#include "core/generate/terms.h"

#include <algorithm>
#include <cmath>

namespace invar::generate {
namespace {

void collect(QList<Term>& roots, QList<Term*>& all) {
    for (Term& term : roots) {
        all.append(&term);
        collect(term.parts, all);
    }
}

bool uses(const Term& step, const std::function<bool(int)>& isOne) {
    return anyTerm(step.parts, [&](const Term& term) {
        return term.kind == Term::Kind::Variable && isOne(term.text.toInt());
    });
}

void markNeeded(const QList<Term>& parts, QList<bool>& isNeeded) {
    for (const Term& term : parts) {
        if (term.kind == Term::Kind::Variable) {
            isNeeded[term.text.toInt()] = true;
        }
        markNeeded(term.parts, isNeeded);
    }
}

QList<bool> withAllTheyNeed(const QList<Term>& steps, QList<bool> isNeeded) {
    for (qsizetype index = steps.size() - 1; index >= 0; --index) {
        markNeeded(isNeeded[index] ? steps[index].parts : QList<Term>(), isNeeded);
    }
    return isNeeded;
}

} // namespace

Term variableFor(qsizetype step) {
    return {Term::Kind::Variable, QString::number(step)};
}

bool isLiteral(const Term& term) {
    return term.kind >= Term::Kind::Boolean && term.kind <= Term::Kind::Bytes;
}

bool isExtreme(const Term& term) {
    constexpr double largestUsual = 2e9;
    bool fits = false;
    const double size = std::abs(term.text.toDouble(&fits));
    const bool isNumber = term.kind == Term::Kind::Integer || term.kind == Term::Kind::Real;
    return isNumber && (!fits || std::isnan(size) || size > largestUsual);
}

QList<Term*> termsIn(QList<Term>& roots) {
    QList<Term*> all;
    collect(roots, all);
    return all;
}

QList<Term*> termsIn(Trial& trial) {
    return termsIn(trial.steps) + termsIn(trial.globals);
}

QList<Term*> literalsIn(QList<Term>& roots) {
    QList<Term*> literals = termsIn(roots);
    literals.removeIf([](const Term* term) { return !isLiteral(*term); });
    return literals;
}

bool anyTerm(const QList<Term>& roots, const std::function<bool(const Term&)>& test) {
    return std::ranges::any_of(
        roots, [&](const Term& term) { return test(term) || anyTerm(term.parts, test); });
}

bool anyTerm(const Trial& trial, const std::function<bool(const Term&)>& test) {
    return anyTerm(trial.steps, test) || anyTerm(trial.globals, test);
}

bool hasBasis(const Trial& trial, Term::Basis basis) {
    return anyTerm(trial, [&](const Term& term) { return term.basis == basis; });
}

size_t hashOf(const QList<Term>& terms) {
    size_t hash = terms.size();
    for (const Term& term : terms) {
        hash = qHashMulti(hash, static_cast<int>(term.kind), term.text, term.type, term.key,
                          hashOf(term.parts));
    }
    return hash;
}

qsizetype sizeOf(const Trial& trial) {
    constexpr qsizetype ofATerm = 4;
    qsizetype size = trial.steps.size() * ofATerm;
    anyTerm(trial, [&](const Term& term) {
        size += ofATerm + (isLiteral(term) ? term.text.size() : 0);
        return false;
    });
    return size;
}

QList<Term> keptSteps(const QList<Term>& steps, QList<bool> isKept, qsizetype first) {
    QList<Term> kept;
    QList<qsizetype> places;
    for (qsizetype index = 0; index < steps.size(); ++index) {
        isKept[index] =
            isKept[index] && !uses(steps[index], [&](int step) { return !isKept[step]; });
        places.append(first + kept.size());
        if (isKept[index]) {
            kept.append(steps[index]);
        }
    }
    for (Term* term : termsIn(kept)) {
        if (term->kind == Term::Kind::Variable) {
            term->text = QString::number(places[term->text.toInt()]);
        }
    }
    return kept;
}

QList<bool> stepsNeededBy(const QList<Term>& steps, qsizetype step) {
    QList<bool> isNeeded(steps.size());
    isNeeded[step] = true;
    return withAllTheyNeed(steps, isNeeded);
}

QList<bool> stepsBehind(const QList<Term>& steps, qsizetype step) {
    QList<bool> isNeeded;
    for (const Term& each : steps) {
        isNeeded.append(isNeeded.size() == step || each.parts.value(0) == variableFor(step));
    }
    return withAllTheyNeed(steps, isNeeded);
}

} // namespace invar::generate
