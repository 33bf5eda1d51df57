#include "core/generate/value_maker.h"

#include "core/generate/kinds.h"
#include "core/generate/signatures.h"

namespace invar::generate {
namespace {

using Kind = Term::Kind;
using Passing = Slot::Passing;

constexpr int deepestValue = 6;

Term keyed(Term term, const QString& key) {
    term.key = key;
    return term;
}

QList<Term> keywordsOf(const Term& map) {
    QList<Term> keywords;
    for (qsizetype at = 0; at + 1 < map.parts.size(); at += 2) {
        keywords.append(keyed(map.parts[at + 1], map.parts[at].text));
    }
    return keywords;
}

/// Of `['key']`, as the language quoted it.
std::optional<QString> keyOf(const Slot& member) {
    const bool isPlain = member.name.startsWith("['") && !member.name.contains('\\');
    return isPlain ? std::optional(member.name.mid(2).chopped(2)) : std::nullopt;
}

/// Left to itself, a stand-in gives another result for other arguments.
bool needsValue(const Slot& member) {
    const bool isUsed = member.uses.size() > member.uses.count(usedByOneSide)
                        || !member.tested.isEmpty() || !member.members.isEmpty()
                        || !member.examples.isEmpty();
    return member.name != "{}" && (isUsed || !member.name.startsWith('('));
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

} // namespace

ValueMaker::ValueMaker(const Surface& surface, Values& values, Random& random)
    : m_surface(surface), m_values(values), m_random(random), m_kinds(surface, random) {}

Term ValueMaker::valueFor(const Slot& slot, const QString& owner, int depth) {
    const KindChooser::Choice choice = m_kinds.choose(slot, owner);
    Term term = valueOfKind(choice.kind, slot, pathTo(slot, owner), depth + 1);
    term.basis = std::max(term.basis, choice.basis);
    // The edit may rely on how the constructor ties this field to the others.
    if (slot.uses.contains("derived") && slot.uses.contains(usedByOneSide)) {
        term.basis = Term::Basis::Doubtful;
    }
    return term;
}

Term ValueMaker::callOf(const Operation& operation, int depth) {
    qsizetype lastByPosition = -1;
    for (qsizetype index = 0; index < operation.inputs.size(); ++index) {
        const Slot& slot = operation.inputs[index];
        const bool needsAllBefore =
            slot.passing == Passing::Position || slot.passing == Passing::Rest;
        // What a constructor takes beyond its parameters, it mostly hands to one that takes no
        // more.
        const double chance = operation.result.isEmpty() ? 0.85 : 0.25;
        if (needsAllBefore && (!slot.isOptional || m_random.chance(chance))) {
            lastByPosition = index;
        }
    }
    Term call{Kind::Call, operation.id, operation.result};
    for (qsizetype index = 0; index < operation.inputs.size(); ++index) {
        const Slot& slot = operation.inputs[index];
        const bool hasPlace =
            index <= lastByPosition || (!slot.isOptional && slot.passing == Passing::Either);
        QList<Term> arguments = argumentsFor(slot, hasPlace, chanceToGive(slot, operation), depth);
        arguments.removeIf([&](const Term& argument) {
            return slot.passing == Passing::Keywords
                   && std::ranges::count(operation.inputs, argument.key, &Slot::name) > 0;
        });
        call.parts += arguments;
    }
    return call;
}

QList<Term> ValueMaker::argumentsFor(const Slot& slot, bool hasPlace, double chance, int depth) {
    if (slot.passing == Passing::Rest) {
        return hasPlace ? sequenceFor("tuple", slot, slot.name, depth).parts : QList<Term>();
    }
    if (slot.passing == Passing::Keywords) {
        return keywordsOf(mapFor(slot, slot.name, deepestValue));
    }
    if (hasPlace && slot.passing != Passing::Keyword) {
        return {valueFor(slot, {}, depth)};
    }
    const bool isGiven =
        slot.passing != Passing::Position && (!slot.isOptional || m_random.chance(chance));
    return isGiven ? QList{keyed(valueFor(slot, {}, depth), slot.name)} : QList<Term>();
}

/// Of many options, each is likelier to spoil the call than to matter.
double ValueMaker::chanceToGive(const Slot& slot, const Operation& operation) const {
    if (m_surface.decidingNames.contains(slot.name)
        || m_surface.decidingNames.contains('_' + slot.name)) {
        return 0.65;
    }
    const auto options = std::ranges::count(operation.inputs, true, &Slot::isOptional);
    return std::min(0.45, 1.5 / static_cast<double>(1 + options));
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

void ValueMaker::vary(Term& term, const Slot& slot, const QStringList& blamed) {
    const Operation* constructor =
        term.kind == Kind::Call ? m_surface.operation(term.text) : nullptr;
    const bool hasMembers =
        (term.kind == Kind::Object || term.kind == Kind::StandIn) && !term.parts.isEmpty();
    const bool mayGrow =
        term.kind == Kind::Sequence && !term.parts.isEmpty() && slot.member("[0]") == nullptr;
    if (constructor != nullptr && m_random.chance(0.8)) {
        varyCall(term, *constructor, blamed);
    } else if (hasMembers && m_random.chance(0.85)) {
        varyMember(term, slot, blamed);
    } else if (!term.parts.isEmpty() && term.kind == Kind::Map && m_random.chance(0.8)) {
        varyEntry(term, slot, blamed);
    } else if (isLiteral(term) && m_random.chance(0.4)) {
        term = m_values.varied(term);
    } else if (mayGrow && m_random.chance(0.4)) {
        addElement(term);
    } else {
        const QString owner =
            term.kind == Kind::StandIn ? QString(term.text).remove(slot.name) : "value";
        term = keyed(valueFor(slot, owner), term.key);
    }
}

void ValueMaker::varyMember(Term& whole, const Slot& slot, const QStringList& blamed) {
    const auto slotOf = [&](const Term& part) {
        return slot.member(whole.kind == Kind::Object ? '.' + part.key : part.key);
    };
    QList<double> weights;
    for (const Term& part : std::as_const(whole.parts)) {
        weights.append(slotOf(part) == nullptr ? 0 : suspicionOf(*slotOf(part), blamed));
    }
    if (Term& part = whole.parts[m_random.weighted(weights)]; slotOf(part) != nullptr) {
        vary(part, *slotOf(part), blamed);
    }
}

/// One entry of another map like it comes in, or takes the place of the one with its key.
void ValueMaker::varyEntry(Term& map, const Slot& slot, const QStringList& blamed) {
    const Term other = mapFor(slot, slot.name, 1);
    QList<double> weights;
    for (qsizetype at = 0; at < other.parts.size(); at += 2) {
        weights.append(blamed.contains(other.parts[at].text) ? 10 : 1);
    }
    if (weights.isEmpty()) {
        map.parts.remove(0, 2);
        return;
    }
    const QList<Term> entry = other.parts.mid(qsizetype{2} * m_random.weighted(weights), 2);
    for (qsizetype at = 0; at < map.parts.size(); at += 2) {
        if (map.parts[at] == entry.first()) {
            map.parts.remove(at, 2);
        }
    }
    map.parts += entry;
}

void ValueMaker::addElement(Term& sequence) {
    Term element = m_random.pick(sequence.parts);
    if (!m_random.chance(0.5) && isLiteral(element)) {
        element = m_values.varied(element);
    }
    sequence.parts.insert(m_random.below(sequence.parts.size() + 1), element);
}

Term ValueMaker::valueOfKind(const QString& kind, const Slot& slot, const QString& name,
                             int depth) {
    if (scalarKinds().contains(kind)) {
        return scalarFor(scalarKinds()[kind], slot, name);
    }
    if (const QList<Term>& examples = kind == "guess" ? slot.guesses : slot.examples;
        (kind == "example" || kind == "guess") && !examples.isEmpty()) {
        return like(m_random.pick(examples), slot);
    }
    if (kind == "list" || kind == "tuple" || kind == "set" || kind == "iterator") {
        return sequenceFor(kind, slot, name, depth);
    }
    if ((kind == "instance" || kind == "constructed") && !slot.classes.isEmpty()) {
        return instanceFor(slot, kind == "constructed", name, depth);
    }
    if (kind == "dict") {
        return mapFor(slot, name, depth);
    }
    if (kind == "callable") {
        return callableFor(slot, name, depth);
    }
    return kind == "none" ? Term() : standInFor(slot, name, depth);
}

Term ValueMaker::scalarFor(Kind kind, const Slot& slot, const QString& name) {
    QList<Term> examples = slot.examples;
    examples.removeIf([&](const Term& example) { return example.kind != kind; });
    if (!examples.isEmpty() && m_random.chance(0.3)) {
        return like(m_random.pick(examples), slot);
    }
    return m_values.drawFor(lastNameIn(name), kind);
}

/// The example, or now and then one with another literal in it.
Term ValueMaker::like(const Term& example, const Slot& slot) {
    QList<Term> copy{example};
    const QList<Term*> literals = literalsIn(copy);
    const bool isOnlyChoice = isLiteral(example) && slot.declared.contains("example");
    if (!literals.isEmpty() && !isOnlyChoice && m_random.chance(0.4)) {
        Term& chosen = *m_random.pick(literals);
        chosen = m_values.varied(chosen);
    }
    m_values.noteInTrial(copy);
    return copy.first();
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
    const KindChooser::Choice choice = m_kinds.choose(element, owner);
    QList<Term> elements;
    for (int index = 0; index < count; ++index) {
        const QString name = owner + QString("[%1]").arg(index);
        elements.append(areMixed && index > 0 ? valueFor(element, owner, depth)
                                              : valueOfKind(choice.kind, element, name, depth + 1));
        elements.last().basis = std::max(elements.last().basis, choice.basis);
    }
    return elements;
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
    const bool mayRaise = slot.member("()") != nullptr && !slot.member("()")->examples.isEmpty();
    if (!isMethod && m_random.chance(mayRaise ? 0.4 : 0.7)) {
        return {.kind = Kind::Constant,
                .text = m_random.pick(functions),
                .type = "builtins",
                .basis = Term::Basis::Guessed};
    }
    return standInFor(slot, name, depth);
}

Term ValueMaker::instanceFor(const Slot& slot, bool isConstructed, const QString& name, int depth) {
    const QList<const Operation*> constructors = m_surface.constructorsOf(slot.classes);
    if (isConstructed && !constructors.isEmpty() && depth < deepestValue - 1) {
        return callOf(*m_random.pick(constructors), depth);
    }
    Term object{
        .kind = Kind::Object, .type = m_random.pick(slot.classes), .basis = Term::Basis::Guessed};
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
    for (const Slot& member : slot.members) {
        if (depth >= deepestValue + 2 || !needsValue(member)) {
            continue;
        }
        const Term value = valueFor(member, name, depth);
        const bool comesAnyway =
            value.kind == Kind::StandIn && value.parts.isEmpty() && !member.name.startsWith(".__");
        if (!comesAnyway) {
            standIn.parts.append(keyed(value, member.name));
        }
    }
    if (slot.uses.contains("test") && m_random.chance(0.35)) {
        standIn.parts.append(keyed({Kind::Integer, "0"}, "len"));
    }
    return standIn;
}

} // namespace invar::generate
