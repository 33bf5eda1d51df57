#include "core/generate/sequence_builder.h"

#include <QRegularExpression>

#include <cmath>

namespace invar::generate {
namespace {

using Kind = Term::Kind;

constexpr int deepest = 4;
/// From here on, objects are no longer set up.
constexpr qsizetype manySteps = 24;

bool isMutable(const Type& type) {
    return type.form >= Kind::Sequence || type.name.endsWith("[]");
}

QList<Term> variablesIn(const Term& step) {
    QList<Term> variables = step.parts;
    variables.removeIf([](const Term& part) { return part.kind != Kind::Variable; });
    return variables;
}

double useInSettingUp(const Operation& method) {
    if (looksLikeQuery(method.name)) {
        return 0.05;
    }
    return method.inputs.size() > 1 ? 3 : 1;
}

/// A factory, a builder or a constructor is the way that is meant.
double directnessOf(const Operation& producer) {
    if (!producer.isPublic) {
        return 0.1;
    }
    const auto hasFormat = [](const Slot& slot) { return !formatNamed(slot.name).isEmpty(); };
    const bool parsesText =
        producer.name.startsWith("parse") && std::ranges::any_of(producer.inputs, hasFormat);
    const bool isByTheWay =
        producer.kind == Operation::Kind::Method && !producer.owner.endsWith("Builder");
    const double ofKind = isByTheWay ? 0.4 : 1;
    // One text gives a whole tree of objects.
    return parsesText ? 4 * ofKind : ofKind;
}

bool comparesObjects(const Operation& operation) {
    return operation.name == "equals" || operation.name.startsWith("compare");
}

double chanceOfTwin(const Operation& operation, bool takesAnything) {
    if (comparesObjects(operation)) {
        return 0.5;
    }
    return takesAnything ? 0.02 : 0.2;
}

} // namespace

bool looksLikeQuery(const QString& name) {
    static const QRegularExpression query(
        "^(get|is|has|contains|to|size|equals|hashCode|compare|index)");
    return name.contains(query);
}

SequenceBuilder::SequenceBuilder(Catalogue& catalogue, Values& values, Random& random,
                                 Interest interest)
    : m_catalogue(catalogue), m_values(values), m_random(random), m_interest(std::move(interest)) {}

void SequenceBuilder::begin(Trial trial) {
    m_values.beginTrial(trial);
    m_trial = std::move(trial);
    const QList<Term*> terms = termsIn(m_trial);
    const auto first = std::ranges::find_if(terms, [&](const Term* term) {
        return isLiteral(*term) && !m_catalogue.type(term->type).isPrimitive;
    });
    const Kind fresh = m_random.chance(0.7) ? Kind::Text : Kind::Integer;
    m_usualForm = first == terms.end() ? fresh : (*first)->kind;
}

void SequenceBuilder::learn(const Operation& operation, bool hasReturned) {
    m_records[&operation].add(hasReturned);
}

double SequenceBuilder::chanceOfSuccess(const Operation& operation) const {
    return m_records.value(&operation).rate();
}

Term SequenceBuilder::call(const Operation& operation, const Term& receiver, int depth) {
    Term step{Kind::Call, operation.id, operation.result};
    if (operation.kind == Operation::Kind::Method) {
        step.parts.append(receiver.kind == Kind::Variable ? receiver
                                                          : receiverFor(operation, depth));
        if (step.parts.first().kind != Kind::Variable) {
            return {};
        }
    }
    const Term own = step.parts.value(0);
    for (const Slot& slot : operation.inputs.mid(step.parts.size())) {
        step.parts.append(argumentFor(slot, operation, own, depth + 1));
    }
    return append(step);
}

Term SequenceBuilder::make(const QString& type, int depth) {
    const Term made = obtain({.type = type}, depth);
    return made.kind == Kind::Variable || made.kind == Kind::Null ? made : append(made);
}

Term SequenceBuilder::twinOf(const Term& variable) {
    const QList<bool> isCopied = stepsBehind(m_trial.steps, variable.text.toInt());
    QList<Term> copies = keptSteps(m_trial.steps, isCopied, m_trial.steps.size());
    if (m_random.chance(0.75)) {
        varyLiteral(copies);
    }
    const qsizetype place =
        m_trial.steps.size() + isCopied.first(variable.text.toInt()).count(true);
    m_trial.steps += copies;
    return variableFor(place);
}

void SequenceBuilder::use(const Term& variable, bool isSettingUp, int depth) {
    Catalogue::Operations methods = m_catalogue.methodsOf(typeOf(variable));
    // The platform's hash code is mostly an address, and a closed object promises nothing.
    methods.removeIf([](const Operation* method) {
        return (method->isPlatform && method->name == "hashCode") || method->name == "close";
    });
    const auto weightOf = [&](const Operation* method) {
        const double interest = isSettingUp
                                    ? useInSettingUp(*method) * std::sqrt(m_interest(*method))
                                    : m_interest(*method);
        return interest * chanceOfSuccess(*method) / (1 + m_catalogue.effortOf(*method));
    };
    if (!methods.isEmpty()) {
        call(*m_random.pick(methods, weightOf), variable, depth);
    }
}

void SequenceBuilder::insertSetUp() {
    const qsizetype place = someCall();
    const QList<Term> variables = variablesIn(m_trial.steps[place]);
    if (!variables.isEmpty()) {
        insertBefore(place, [&] { use(m_random.pick(variables), true, 1); });
    }
}

void SequenceBuilder::remakeArgument() {
    const qsizetype place = someCall();
    const Term step = m_trial.steps[place];
    const Operation* operation = m_catalogue.operation(step.text);
    const int first = operation != nullptr && operation->kind == Operation::Kind::Method ? 1 : 0;
    if (operation == nullptr || step.kind != Kind::Call || step.parts.size() == first) {
        return;
    }
    const int index = first + m_random.below(step.parts.size() - first);
    Term argument;
    const Slot& slot = operation->inputs[index];
    const qsizetype moved =
        insertBefore(place, [&] { argument = valueFor(slot, 1, mayTakeNull(slot, *operation)); });
    m_trial.steps[moved].parts[index] = argument;
}

/// The last is the one that the trial was kept for.
qsizetype SequenceBuilder::someCall() {
    return m_random.chance(0.4) ? m_trial.steps.size() - 1 : m_random.below(m_trial.steps.size());
}

qsizetype SequenceBuilder::insertBefore(qsizetype place, const std::function<void()>& addSteps) {
    QList<Term> later = m_trial.steps.mid(place);
    m_trial.steps.resize(place);
    addSteps();
    const qsizetype moved = m_trial.steps.size();
    for (Term* term : termsIn(later)) {
        if (term->kind == Kind::Variable && term->text.toInt() >= place) {
            *term = variableFor(term->text.toInt() + moved - place);
        }
    }
    m_trial.steps += later;
    return moved;
}

void SequenceBuilder::varyLiteral(QList<Term>& steps) {
    const QList<Term*> literals = literalsIn(steps);
    if (!literals.isEmpty()) {
        Term& chosen = *m_random.pick(literals);
        chosen = m_values.varied(chosen, m_catalogue.type(chosen.type).bits);
    }
}

QList<Term> SequenceBuilder::variablesOf(const QString& type) const {
    QList<Term> variables;
    for (qsizetype step = 0; step < m_trial.steps.size(); ++step) {
        if (m_catalogue.isA(typeOf(variableFor(step)), type)) {
            variables.append(variableFor(step));
        }
    }
    return variables;
}

Term SequenceBuilder::argumentFor(const Slot& slot, const Operation& operation,
                                  const Term& receiver, int depth) {
    const bool takesItsLike =
        receiver.kind == Kind::Variable && m_catalogue.isA(typeOf(receiver), slot.type);
    if (takesItsLike && m_trial.steps.size() < manySteps
        && m_random.chance(chanceOfTwin(operation, m_catalogue.isVague(slot.type)))) {
        return twinOf(receiver);
    }
    if (takesItsLike && comparesObjects(operation) && m_random.chance(0.7)) {
        return make(typeOf(receiver), depth);
    }
    return valueFor(slot, depth, mayTakeNull(slot, operation));
}

/// A helper gets only what its callers pass, and nobody passes null for a callback.
bool SequenceBuilder::mayTakeNull(const Slot& slot, const Operation& operation) const {
    const bool isMinded = !m_catalogue.surface().guards.isEmpty();
    return isMinded || (operation.isPublic && m_catalogue.type(slot.type).form != Kind::StandIn);
}

Term SequenceBuilder::receiverFor(const Operation& operation, int depth) {
    const QList<Term> variables = variablesOf(operation.owner);
    if (!variables.isEmpty() && m_random.chance(0.85)) {
        return m_random.chance(0.5) ? variables.last() : m_random.pick(variables);
    }
    const Catalogue::Ways& ways = m_catalogue.waysTo(operation.owner);
    const bool takesConstant =
        !ways.constants.isEmpty() && (ways.calls.isEmpty() || m_random.chance(0.3));
    return takesConstant ? append(m_random.pick(ways.constants)) : produce(ways.calls, depth);
}

Term SequenceBuilder::valueFor(const Slot& slot, int depth, bool mayBeNull) {
    const Type& type = m_catalogue.type(slot.type);
    if (mayBeNull && !type.isPrimitive && m_random.chance(depth > 1 ? 0.02 : 0.05)) {
        return {};
    }
    const bool isVague = m_catalogue.isVague(slot.type);
    const QList<Term> variables = variablesOf(slot.type);
    if (!variables.isEmpty()
        && m_random.chance(type.form == Kind::Null && !isVague ? 0.55 : 0.12)) {
        return m_random.pick(variables);
    }
    return obtain(isVague ? Slot{.type = narrowed(slot.type)} : slot, depth);
}

Term SequenceBuilder::obtain(const Slot& slot, int depth) {
    const Type& type = m_catalogue.type(slot.type);
    const Catalogue::Ways& ways = m_catalogue.waysTo(slot.type);
    const bool isPlain = type.form != Kind::Null && type.form < Kind::Sequence;
    if (isPlain || ways.isEmpty()) {
        return isPlain ? written(type, slot, depth) : Term();
    }
    const auto weightOf = [](const auto& options, double weight) {
        return options.isEmpty() ? 0 : weight;
    };
    const bool prefersCalls = ways.written.isEmpty() || type.form == Kind::StandIn;
    const double whileShallow = prefersCalls ? 4 : 1;
    const double ofCalls = depth >= deepest ? 0.001 : whileShallow;
    switch (m_random.weighted({weightOf(ways.written, 4), weightOf(ways.constants, 1.5),
                               weightOf(ways.calls, ofCalls)})) {
    case 0:
        return written(
            type.form != Kind::Null && m_random.chance(0.7) ? type : *m_random.pick(ways.written),
            slot, depth);
    case 1:
        return m_random.pick(ways.constants);
    default:
        return produce(ways.calls, depth);
    }
}

Term SequenceBuilder::written(const Type& type, const Slot& slot, int depth) {
    Term term = type.form < Kind::Sequence ? m_values.drawFor(slot.name, type.form, type.bits)
                                           : Term{type.form};
    term.type = type.name;
    for (int count = lengthOf(type, depth); count > 0; --count) {
        for (Slot member : slot.members) {
            member.name = slot.name;
            term.parts.append(valueFor(member, depth + 1));
        }
    }
    return isMutable(type) ? append(term) : term;
}

int SequenceBuilder::lengthOf(const Type& type, int depth) {
    if (type.form == Kind::StandIn) {
        return 1;
    }
    return type.form < Kind::Sequence || depth > deepest ? 0 : m_values.length();
}

Term SequenceBuilder::produce(const Catalogue::Operations& producers, int depth) {
    const auto weightOf = [&](const Operation* producer) {
        const int effort = m_catalogue.effortOf(*producer);
        const double ease = std::pow(effort + depth > deepest ? 0.05 : 0.45, effort);
        return ease * directnessOf(*producer) * chanceOfSuccess(*producer)
               * std::sqrt(m_interest(*producer));
    };
    if (producers.isEmpty() || depth > deepest + 1) {
        return {};
    }
    const Term made = call(*m_random.pick(producers, weightOf), {}, depth + 1);
    const bool isSetUp = made.kind == Kind::Variable && depth <= 2;
    for (int count = isSetUp ? m_random.weighted({4, 3, 2, 1.5, 1, 0.5}) : 0;
         count > 0 && m_trial.steps.size() < manySteps; --count) {
        use(made, true, depth + 1);
    }
    return made;
}

QString SequenceBuilder::narrowed(const QString& vagueType) {
    const Surface& surface = m_catalogue.surface();
    QStringList mentioned = surface.mentioned;
    mentioned.removeIf([&](const QString& name) {
        return !m_catalogue.isA(name, vagueType) || m_catalogue.isVague(name);
    });
    if (!mentioned.isEmpty() && m_random.chance(0.25)) {
        return m_random.pick(mentioned);
    }
    const bool isUsual = m_random.chance(0.8);
    const auto weightOf = [&](const Type* type) {
        const bool isPlain =
            type->form == m_usualForm && type->bits % 64 == (m_usualForm == Kind::Integer ? 32 : 0);
        const double ifImmutable = isUsual && isPlain ? 1000 : 1;
        return isMutable(*type) ? 0.001 : ifImmutable;
    };
    return m_random.pick(m_catalogue.waysTo(vagueType).written, weightOf)->name;
}

Term SequenceBuilder::append(Term step) {
    m_trial.steps.append(std::move(step));
    return variableFor(m_trial.steps.size() - 1);
}

QString SequenceBuilder::typeOf(const Term& variable) const {
    return m_trial.steps[variable.text.toInt()].type;
}

} // namespace invar::generate
