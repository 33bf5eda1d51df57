#include "core/generate/exercises.h"

namespace invar::generate {
namespace {

constexpr int shortExercises = 300;
constexpr int longExercises = 240;
constexpr qsizetype mostTargetsAtOnce = 4;

bool fitsAnInt(qint64 number) {
    return number > std::numeric_limits<int>::min() && number < std::numeric_limits<int>::max();
}

} // namespace

Exercises::Exercises(const Surface& surface, const QString& className, const QStringList& targets,
                     quint64 seed)
    : m_random(seed), m_catalogue(surface, surface), m_values(m_random, true),
      m_builder(m_catalogue, m_values, m_random, [](const Operation&) { return 1.0; }),
      m_className(className) {
    m_values.addLiteralsOf(surface);
    // A class that no test can name is exercised through the one around it.
    if (std::ranges::count(surface.operations, className, &Operation::owner) == 0) {
        m_className = className.section('$', 0, 0);
    }
    for (const Operation& operation : m_catalogue.surface().operations) {
        if (operation.owner != m_className) {
            continue;
        }
        if (operation.kind != Operation::Kind::Function) {
            (operation.kind == Operation::Kind::Method ? m_methods : m_constructors)
                .append(&operation);
        }
        if (targets.contains(operation.id)) {
            m_targets.append(&operation);
        }
    }
}

void Exercises::addNumber(qint64 number) {
    for (const int step : fitsAnInt(number) ? QList{-1, 0, 1} : QList<int>()) {
        m_values.add({{Term::Kind::Integer, QString::number(number + step)}},
                     Values::Nearness::Near);
    }
}

QList<Trial> Exercises::random() {
    QList<Trial> trials;
    for (int count = 0; count < shortExercises && !m_targets.isEmpty(); ++count) {
        m_builder.begin({});
        m_builder.call(*m_targets[count % m_targets.size()]);
        trials.append(m_builder.trial());
    }
    for (int count = 0; count < longExercises && !m_methods.isEmpty(); ++count) {
        m_builder.begin({});
        callTargets(buildUp(m_random.pick(QList{0, 1, 2, 3, 5, 8, 14, 24, 48})));
        if (m_random.chance(0.9)) {
            fitToSize(m_random.chance(0.4));
        }
        trials.append(m_builder.trial());
    }
    return trials;
}

QList<Trial> Exercises::around(const QString& method, const QList<std::optional<Term>>& arguments) {
    const Operation* operation = m_catalogue.operation(method);
    QList<Trial> trials;
    for (const int calls : operation == nullptr ? QList<int>() : QList{0, 1, 3, 6}) {
        m_builder.begin({});
        const bool needsReceiver = operation->kind == Operation::Kind::Method;
        const Term receiver = needsReceiver ? buildUp(calls) : Term();
        fitToSize(false);
        const Term result = m_builder.call(*operation, receiver);
        if (result.kind != Term::Kind::Variable) {
            continue;
        }
        QList<Term>& parts = m_builder.trial().steps.last().parts;
        for (qsizetype index = 0; index < arguments.size(); ++index) {
            Term& part = parts[parts.size() - arguments.size() + index];
            part = arguments[index].value_or(part);
        }
        callTargets(operation->kind == Operation::Kind::Constructor ? result : receiver);
        trials.append(m_builder.trial());
    }
    return trials;
}

Term Exercises::buildUp(int calls) {
    Term receiver = m_constructors.isEmpty() ? m_builder.make(m_className)
                                             : m_builder.call(*m_random.pick(m_constructors));
    if (receiver.kind != Term::Kind::Variable || m_methods.isEmpty()) {
        return {};
    }
    // Calls at random would undo each other, and leave the object small.
    const Operation* favourite = m_random.pick(m_methods, [](const Operation* method) {
        return (looksLikeQuery(method->name) ? 0.1 : 1) * (method->inputs.size() > 1 ? 5 : 1);
    });
    const double loyalty = m_random.pick(QList{0.5, 0.8, 1.0});
    for (int count = 0; count < calls; ++count) {
        m_builder.call(m_random.chance(loyalty) ? *favourite : *m_random.pick(m_methods), receiver);
    }
    return receiver;
}

void Exercises::callTargets(const Term& receiver) {
    for (qsizetype count = 0; receiver.kind == Term::Kind::Variable && count < mostTargetsAtOnce;
         ++count) {
        // A private target is reached through any other method.
        const Operation* next = m_targets.isEmpty() ? nullptr : m_random.pick(m_targets);
        if (next != nullptr && next->kind == Operation::Kind::Method) {
            m_builder.call(*next, receiver);
        } else if (!m_methods.isEmpty()) {
            m_builder.call(*m_random.pick(m_methods), receiver);
        }
    }
}

void Exercises::fitToSize(bool onlyTheFirstCall) {
    QList<Term>& steps = m_builder.trial().steps;
    const int size = m_random.between(1, 8) + m_random.below(steps.size() + 1);
    for (qsizetype index = 0; index < steps.size() && (index == 0 || !onlyTheFirstCall); ++index) {
        for (Term& part : steps[index].parts) {
            if (part.kind == Term::Kind::Integer && part.type == "int") {
                part.text = QString::number(index == 0 ? size : m_random.below(size));
            }
        }
    }
}

QList<Trial> shorterVersionsOf(const Trial& trial) {
    constexpr qsizetype mostCuts = 8;
    const qsizetype size = trial.steps.size();
    QList<Trial> versions;
    const auto addWithout = [&](qsizetype first, qsizetype count) {
        QList<bool> isKept(size, true);
        std::fill_n(isKept.begin() + first, std::min(count, size - first), false);
        if (const Trial shorter{keptSteps(trial.steps, isKept)}; !versions.contains(shorter)) {
            versions.append(shorter);
        }
    };
    const qsizetype stride = (size + mostCuts - 1) / mostCuts;
    for (qsizetype first = 1; first < size; first += stride) {
        addWithout(first, size);
        addWithout(first, stride);
        addWithout(1, first);
    }
    return versions;
}

} // namespace invar::generate
