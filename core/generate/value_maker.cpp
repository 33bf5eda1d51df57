#include "core/generate/value_maker.h"

#include "core/generate/kinds.h"

#include <QRegularExpression>
#include <cmath>
#include <span>

namespace invar::generate {
namespace {

using Kind = Term::Kind;
using Passing = Slot::Passing;

constexpr int deepestValue = 6;
/// A kind that is so much less likely than the best is tried, but proves nothing.
constexpr double leastCredible = 0.25;

const QMap<QString, Kind>& scalarKinds() {
    static const QMap<QString, Kind> kinds{{"bool", Kind::Boolean},
                                           {"int", Kind::Integer},
                                           {"float", Kind::Real},
                                           {"str", Kind::Text},
                                           {"bytes", Kind::Bytes}};
    return kinds;
}

Term keyed(Term term, const QString& key) {
    term.key = key;
    return term;
}

/// Of `['key']`, as the language quoted it.
std::optional<QString> keyOf(const Slot& member) {
    const bool isPlain = member.name.startsWith("['") && !member.name.contains('\\');
    return isPlain ? std::optional(member.name.mid(2).chopped(2)) : std::nullopt;
}

QString pathTo(const Slot& slot, const QString& owner) {
    const bool isMember = !slot.name.isEmpty() && QString(".([{").contains(slot.name.front());
    return isMember ? owner + slot.name : QString(slot.name).remove('^');
}

/// The last word of `request.meta['depth']`, or of `items[]`.
QString lastNameIn(const QString& path) {
    static const QRegularExpression last(R"(([^\W\d]\w*)[\W\d]*$)");
    return last.match(path).captured(1);
}

double suspicionOf(const Slot& slot, const QStringList& blamed) {
    double suspicion = blamed.contains(lastNameIn(slot.name)) ? 10 : 1;
    for (const Slot& member : slot.members) {
        suspicion = std::max(suspicion, suspicionOf(member, blamed));
    }
    return suspicion;
}

/// Null for one of any number.
const Slot* slotOfArgument(const Term& call, qsizetype index, const Operation& operation) {
    const QList<Slot>& inputs = operation.inputs;
    if (const QString& key = call.parts[index].key; !key.isEmpty()) {
        const auto named = std::ranges::find(inputs, key, &Slot::name);
        return named == inputs.end() ? nullptr : &*named;
    }
    const auto end = std::ranges::find_if(
        inputs, [](const Slot& slot) { return slot.passing > Passing::Either; });
    return index < end - inputs.begin() ? &inputs[index] : nullptr;
}

void takeKeywordsFrom(const Term& other, const Operation& operation, Term& call) {
    const auto isByKeyword = [](const Term& part) { return !part.key.isEmpty(); };
    QList<Term> keywords = other.parts;
    keywords.removeIf(std::not_fn(isByKeyword));
    call.parts.removeIf(isByKeyword);
    const auto hasItsPlace = [&](const Term& keyword) {
        const QList<Slot> placed = operation.inputs.mid(0, call.parts.size());
        return std::ranges::any_of(placed, [&](const Slot& slot) {
            return slot.name == keyword.key && slot.passing == Passing::Either;
        });
    };
    keywords.removeIf(hasItsPlace);
    call.parts += keywords;
}

/// Code that asks for some kinds must be ready for one that it does not ask for.
QString kindNotTested(const Slot& slot) {
    const bool asksForKinds = slot.tested.size() > slot.tested.count("none");
    return !asksForKinds ? QString() : slot.tested.contains("int") ? "str" : "int";
}

QStringList declaredKinds(const Slot& slot) {
    QStringList kinds = slot.declared;
    // That an assignment makes it None says nothing of its other values.
    return kinds.contains("any") || kinds == QStringList{"none"} ? QStringList() : kinds;
}

} // namespace

ValueMaker::ValueMaker(const Surface& surface, Values& values, Random& random)
    : m_surface(surface), m_values(values), m_random(random) {}

Term ValueMaker::valueFor(const Slot& slot, const QString& owner, int depth) {
    const QString name = pathTo(slot, owner);
    return choose(slot, owner,
                  [&](const QString& kind) { return valueOfKind(kind, slot, name, depth + 1); });
}

Term ValueMaker::callOf(const Operation& operation, int depth) {
    Term call{Kind::Call, operation.id, operation.result};
    qsizetype lastByPosition = -1;
    for (qsizetype index = 0; index < operation.inputs.size(); ++index) {
        const Slot& slot = operation.inputs[index];
        const bool needsAllBefore =
            slot.passing == Passing::Position || slot.passing == Passing::Rest;
        lastByPosition =
            needsAllBefore && (!slot.isOptional || m_random.chance(0.85)) ? index : lastByPosition;
    }
    for (qsizetype index = 0; index < operation.inputs.size(); ++index) {
        const Slot& slot = operation.inputs[index];
        const bool hasPlace =
            index <= lastByPosition || (!slot.isOptional && slot.passing == Passing::Either);
        if (slot.passing == Passing::Rest) {
            call.parts +=
                hasPlace ? sequenceFor("tuple", slot, slot.name, depth).parts : QList<Term>();
        } else if (slot.passing == Passing::Keywords) {
            const QList<Term> entries = mapFor(slot, slot.name, deepestValue).parts;
            for (qsizetype at = 0; at + 1 < entries.size(); at += 2) {
                call.parts.append(keyed(entries[at + 1], entries[at].text));
            }
        } else if (hasPlace && slot.passing != Passing::Keyword) {
            call.parts.append(valueFor(slot, {}, depth));
        } else if (slot.passing != Passing::Position
                   && (!slot.isOptional || m_random.chance(depth == 0 ? 0.55 : 0.35))) {
            call.parts.append(keyed(valueFor(slot, {}, depth), slot.name));
        }
    }
    return call;
}

void ValueMaker::varyCall(Term& call, const Operation& operation, const QStringList& blamed) {
    QList<const Slot*> inputs;
    QList<double> weights;
    for (qsizetype index = 0; index < call.parts.size(); ++index) {
        inputs.append(slotOfArgument(call, index, operation));
        weights.append(inputs.last() == nullptr ? 1 : suspicionOf(*inputs.last(), blamed));
    }
    const int index = inputs.isEmpty() ? 0 : m_random.weighted(weights);
    if (inputs.value(index) == nullptr) {
        call = callOf(operation);
    } else if (operation.inputs.last().isOptional && m_random.chance(0.2)) {
        takeKeywordsFrom(callOf(operation), operation, call);
    } else {
        vary(call.parts[index], *inputs[index], blamed);
    }
}

void ValueMaker::learn(const Choices& choices, bool wereFit, const Observation& observation) {
    const auto isBlamed = [&](const Choice& choice) {
        return observation.blamed.contains(choice.name);
    };
    const bool blamesAll = std::ranges::none_of(choices, isBlamed);
    for (const Choice& choice : choices) {
        if (!wereFit && !blamesAll && !isBlamed(choice)) {
            continue;
        }
        for (Option& option : m_options[choice.slot]) {
            if (option.kind == choice.kind) {
                option.record.add(wereFit);
            } else if (!wereFit && !blamesAll && observation.wanted.contains(option.kind)) {
                option.weight = std::max(option.weight, 1.0);
            }
        }
    }
}

void ValueMaker::vary(Term& term, const Slot& slot, const QStringList& blamed) {
    const Operation* constructor = term.kind == Kind::Call ? constructorOf(term.type) : nullptr;
    const bool hasMembers = term.kind == Kind::Object || term.kind == Kind::StandIn;
    const auto slotOf = [&](const Term& part) {
        return slot.member(term.kind == Kind::Object ? '.' + part.key : part.key);
    };
    if (constructor != nullptr && m_random.chance(0.8)) {
        varyCall(term, *constructor, blamed);
    } else if (hasMembers && !term.parts.isEmpty() && m_random.chance(0.85)) {
        QList<double> weights;
        for (const Term& part : std::as_const(term.parts)) {
            weights.append(slotOf(part) == nullptr ? 0 : suspicionOf(*slotOf(part), blamed));
        }
        if (Term& part = term.parts[m_random.weighted(weights)]; slotOf(part) != nullptr) {
            vary(part, *slotOf(part), blamed);
        }
    } else if (term.kind == Kind::Sequence && !term.parts.isEmpty() && slot.member("[0]") == nullptr
               && m_random.chance(0.4)) {
        const Term element = m_random.pick(term.parts);
        term.parts.insert(m_random.below(term.parts.size() + 1),
                          m_random.chance(0.5) || !isLiteral(element) ? element
                                                                      : m_values.varied(element));
    } else {
        term =
            keyed(valueFor(slot, term.kind == Kind::StandIn ? QString(term.text).remove(slot.name)
                                                            : "value"),
                  term.key);
    }
}

QList<ValueMaker::Option>& ValueMaker::optionsFor(const Slot& slot, const QString& owner) {
    const auto [known, isNew] = m_options.try_emplace(&slot);
    QList<Option>& options = known->second;
    if (!isNew) {
        return options;
    }
    const auto offer = [&](const QString& kind, double weight, bool isGuess) {
        if (weight > 0 && std::ranges::count(options, kind, &Option::kind) == 0) {
            options.append({kind, weight, isGuess});
        }
    };
    const QStringList declared = declaredKinds(slot);
    offer("constructed",
          slot.classes.isEmpty() || constructorOf(slot.classes.first()) == nullptr ? 0 : 1, false);
    for (const QString& kind : declared + slot.tested) {
        offer(kind,
              kind == "any"             ? 0
              : kind == "none"          ? 0.35
              : declared.contains(kind) ? 1
                                        : 0.6,
              false);
    }
    offer("example", slot.examples.isEmpty() ? 0 : 0.6, false);
    offer(kindNotTested(slot), kindNotTested(slot).isEmpty() || !declared.isEmpty() ? 0 : 0.5,
          true);
    QMap<QString, double> chances =
        declared.isEmpty() ? predictKinds(slot, owner.section('.', -1)) : QMap<QString, double>();
    // The model has learnt None from parameters that the tests never set.
    chances.remove("none");
    const double best = chances.isEmpty() ? 1 : *std::ranges::max_element(chances);
    for (const auto& [kind, chance] : chances.asKeyValueRange()) {
        // A stand-in gets through most code, whatever the value would really be.
        offer(kind, std::max(std::pow(chance / best, 1.5), kind == "object" ? 0.3 : 0.01), true);
    }
    offer("none", slot.uses.contains("test") && declared.isEmpty() ? 0.26 : 0, true);
    offer("object", options.isEmpty() ? 1 : 0, true);
    return options;
}

Term ValueMaker::choose(const Slot& slot, const QString& owner,
                        const std::function<Term(const QString&)>& make) {
    const QList<Option>& options = optionsFor(slot, owner);
    QList<double> weights;
    for (const Option& option : options) {
        weights.append(option.weight * std::pow(option.record.rate(), option.isGuess ? 2 : 1.5));
    }
    const int index = m_random.weighted(weights);
    const Option chosen = options[index];
    m_choices.append({&slot, chosen.kind, lastNameIn(pathTo(slot, owner))});
    Term term = make(chosen.kind);
    if (chosen.isGuess) {
        const double merit = chosen.weight * chosen.record.rate();
        const bool isCredible = std::ranges::none_of(options, [&](const Option& other) {
            return leastCredible * other.weight * other.record.rate() > merit;
        });
        term.basis = isCredible ? Term::Basis::Guessed : Term::Basis::Doubtful;
    }
    return term;
}

Term ValueMaker::valueOfKind(const QString& kind, const Slot& slot, const QString& name,
                             int depth) {
    if (const QStringList texts = kind == "str" ? textsNamed(lastNameIn(name)) : QStringList();
        !texts.isEmpty() && m_random.chance(0.75)) {
        const Term text{Kind::Text, m_random.pick(texts)};
        return m_random.chance(0.2) ? m_values.varied(text) : text;
    }
    if (scalarKinds().contains(kind)) {
        return m_values.draw(scalarKinds()[kind]);
    }
    if (kind == "example" && !slot.examples.isEmpty()) {
        const Term example = m_random.pick(slot.examples);
        return isLiteral(example) && !slot.declared.contains("example") && m_random.chance(0.3)
                   ? m_values.varied(example)
                   : example;
    }
    if (kind == "list" || kind == "tuple" || kind == "set" || kind == "iterator") {
        return sequenceFor(kind, slot, name, depth);
    }
    if ((kind == "instance" || kind == "constructed") && !slot.classes.isEmpty()) {
        return instanceFor(slot, kind == "constructed", name, depth);
    }
    if (kind == "dict" || kind == "callable") {
        return kind == "dict" ? mapFor(slot, name, depth) : callableFor(slot, name, depth);
    }
    return kind == "none" ? Term() : standInFor(slot, name, depth);
}

QList<Term> ValueMaker::elementsFor(const Slot* slot, const QString& owner, int count, int depth) {
    static const Slot anything{.name = "[]", .possible = {"int", "str"}};
    const Slot& element = slot == nullptr ? anything : *slot;
    const bool areMixed =
        declaredKinds(element).size() + element.tested.size() > 1 || element.uses.contains("test");
    if ((slot == nullptr || element.possible.contains("callable"))
        && declaredKinds(element).isEmpty() && element.name == "[]" && m_random.chance(0.15)) {
        return mixedElements(count);
    }
    Term all = choose(element, owner, [&](const QString& kind) {
        Term made;
        for (int index = 0; index < count; ++index) {
            const QString name = owner + QString("[%1]").arg(index);
            made.parts.append(areMixed && index > 0 ? valueFor(element, owner, depth)
                                                    : valueOfKind(kind, element, name, depth + 1));
        }
        return made;
    });
    for (Term& part : all.parts) {
        part.basis = std::max(part.basis, all.basis);
    }
    return all.parts;
}

/// Some of them are equal without being the same, and not all can be sorted or hashed.
QList<Term> ValueMaker::mixedElements(int count) {
    static const QList<Term> all{{Kind::Integer, "0"},
                                 {Kind::Integer, "1"},
                                 {Kind::Boolean, "true"},
                                 {Kind::Boolean, "false"},
                                 {Kind::Real, "1"},
                                 {Kind::Text, "a"},
                                 {Kind::Text, ""},
                                 {},
                                 {Kind::Sequence, {}, "tuple"},
                                 {Kind::Sequence, {}, "list"}};
    QList<Term> elements;
    while (elements.size() < count) {
        elements.append(m_random.pick(all));
        elements.last().basis = Term::Basis::Guessed;
    }
    return elements;
}

Term ValueMaker::sequenceFor(const QString& kind, const Slot& slot, const QString& name,
                             int depth) {
    Term sequence{Kind::Sequence, {}, kind};
    const bool hasPlaces =
        kind == "tuple" || slot.member("[]") == nullptr || slot.uses.contains("unpack");
    while (const Slot* place =
               hasPlaces ? slot.member(QString("[%1]").arg(sequence.parts.size())) : nullptr) {
        sequence.parts.append(valueFor(*place, name, depth));
    }
    if (sequence.parts.isEmpty() && depth < deepestValue) {
        sequence.parts = elementsFor(slot.member("[]"), name,
                                     std::min(m_values.length(), depth > 2 ? 3 : 9), depth);
    }
    return sequence;
}

Term ValueMaker::mapFor(const Slot& slot, const QString& name, int depth) {
    static const Slot anyKey{.name = "{}", .declared = {"str"}};
    Term map{Kind::Map};
    for (const Slot& member : slot.members) {
        const double chance =
            slot.uses.contains("index:str") && !slot.uses.contains("contains") ? 0.9 : 0.65;
        if (const auto key = keyOf(member); key && m_random.chance(chance)) {
            map.parts << Term{Kind::Text, *key}
                      << valueFor(member, name, std::min(depth, deepestValue - 1));
        }
    }
    const int count = depth < deepestValue && (map.parts.isEmpty() || m_random.chance(0.3))
                          ? std::min(m_values.length(), 3)
                          : 0;
    const QList<Term> keys =
        elementsFor(slot.member("{}") == nullptr ? &anyKey : slot.member("{}"), name, count, depth);
    const QList<Term> values = elementsFor(slot.member("[]"), name, count, depth);
    for (int index = 0; index < count; ++index) {
        const bool isSpokenFor = slot.member("['" + keys[index].text + "']") != nullptr;
        map.parts += isSpokenFor ? QList<Term>() : QList{keys[index], values[index]};
    }
    return map;
}

Term ValueMaker::callableFor(const Slot& slot, const QString& name, int depth) {
    // What a key or a predicate gives must depend on its argument.
    static const QStringList functions{
        "lambda x: x",     "bool", "str", "lambda x: len(str(x))", "lambda x: str(x) > '1'",
        "lambda *all: all"};
    const bool isMethod = slot.name.startsWith('.') || m_surface.lacksImports;
    if (!isMethod && m_random.chance(0.7)) {
        return {.kind = Kind::Constant,
                .text = m_random.pick(functions),
                .type = "builtins",
                .basis = Term::Basis::Guessed};
    }
    return standInFor(slot, name, depth);
}

Term ValueMaker::instanceFor(const Slot& slot, bool isConstructed, const QString& name, int depth) {
    const QString type = m_random.pick(slot.classes);
    if (const Operation* constructor = constructorOf(type);
        isConstructed && constructor != nullptr && depth < deepestValue - 1) {
        return callOf(*constructor, depth);
    }
    Term object{.kind = Kind::Object, .type = type, .basis = Term::Basis::Guessed};
    for (const Slot& member : slot.members) {
        if (member.name.startsWith('.') && depth < deepestValue
            && (!member.uses.contains("inherited") || m_random.chance(0.5))) {
            object.parts.append(keyed(valueFor(member, name, depth), member.name.mid(1)));
        }
    }
    return object;
}

Term ValueMaker::standInFor(const Slot& slot, const QString& name, int depth) {
    Term standIn{.kind = Kind::StandIn, .text = name, .basis = Term::Basis::Guessed};
    for (const Slot& member :
         depth < deepestValue + 2 ? std::span(slot.members) : std::span<const Slot>()) {
        // Left to itself, a stand-in gives another result for other arguments.
        if (member.name != "{}"
            && (!member.uses.isEmpty() || !member.tested.isEmpty() || !member.members.isEmpty()
                || !member.name.startsWith('('))) {
            const Term value = valueFor(member, name, depth);
            standIn.parts += value.kind == Kind::StandIn && value.parts.isEmpty()
                                     && !member.name.startsWith(".__")
                                 ? QList<Term>()
                                 : QList{keyed(value, member.name)};
        }
    }
    if (slot.uses.contains("test") && m_random.chance(0.35)) {
        standIn.parts.append(keyed({Kind::Integer, "0"}, "len"));
    }
    return standIn;
}

const Operation* ValueMaker::constructorOf(const QString& type) const {
    const auto found = std::ranges::find(m_surface.operations, type, &Operation::result);
    return found == m_surface.operations.end() || type.isEmpty() ? nullptr : &*found;
}

} // namespace invar::generate
