#include "core/prove/leads.h"

namespace invar::prove {
namespace {

constexpr int longestWritten = 16;

qint64 numberIn(const z3::model& model, const expr& value) {
    return static_cast<qint64>(
        model.eval(resized(value, storedBitsOf('J')), true).get_numeral_uint64());
}

QString primitiveName(char kind) {
    static const QHash<char, QString> names{{'Z', "boolean"}, {'B', "byte"}, {'C', "char"},
                                            {'S', "short"},   {'I', "int"},  {'J', "long"}};
    return names.value(kind);
}

languages::Term literalOf(qint64 number, char kind) {
    using Kind = languages::Term::Kind;
    if (kind == 'Z') {
        return {Kind::Boolean, number == 0 ? "false" : "true", primitiveName(kind)};
    }
    if (kind == 'C') {
        return {Kind::Character, QChar(static_cast<char16_t>(number)), primitiveName(kind)};
    }
    return {Kind::Integer, QString::number(number), primitiveName(kind)};
}

std::optional<languages::Term> argumentIn(const z3::model& model, const expr& value,
                                          const QString& type, Conditions& conditions) {
    const char kind = java::kindOfType(type);
    if (!primitiveName(kind).isEmpty()) {
        return literalOf(numberIn(model, value), kind);
    }
    if (kind == 'L' && numberIn(model, value) == 0) {
        return languages::Term();
    }
    const char element = type.startsWith('[') ? java::kindOfType(type.mid(1)) : 'L';
    if (primitiveName(element).isEmpty()) {
        return std::nullopt;
    }
    const qint64 length = numberIn(model, conditions.theory().lengthOf(value));
    if (length > longestWritten) {
        return std::nullopt;
    }
    const Place place = Place::ofElements(element);
    const Region elements = conditions.root().entry.heap.at(place);
    languages::Term array{languages::Term::Kind::Sequence, {}, primitiveName(element) + "[]"};
    for (int index = 0; index < length; ++index) {
        const expr stored = elements.read(value, conditions.theory().integer(index));
        array.parts.append(literalOf(numberIn(model, widened(stored, place.kind)), element));
    }
    return array;
}

} // namespace

Lead leadIn(const z3::model& model, Conditions& conditions) {
    const Activation& root = conditions.root();
    const QStringList types = root.routine->inputTypes();
    Lead lead{root.routine->id};
    for (qsizetype index = conditions.receiver() ? 1 : 0; index < types.size(); ++index) {
        lead.arguments.append(argumentIn(model, root.inputs[index], types[index], conditions));
    }
    return lead;
}

QString receiverIn(const z3::model& model, const Claim& claim, Conditions& conditions) {
    const Activation& root = conditions.root();
    QStringList values;
    for (const java::Declaration& field : conditions.linker().subject().fields) {
        const bool isNumber = field.descriptor == "I" || field.descriptor == "J";
        const bool isNamed =
            std::ranges::any_of(claim.formula.variables(), [&](trace::VariableId id) {
                return claim.table->variables[id].name == "this." + field.name;
            });
        if (conditions.receiver() && !root.routine->isConstructor() && isNumber && isNamed
            && !field.is(Access::Static)) {
            const expr value = root.entry.heap.field(field, *conditions.receiver());
            values.append("this." + field.name + " == " + QString::number(numberIn(model, value)));
        }
    }
    return values.join(", ");
}

} // namespace invar::prove
