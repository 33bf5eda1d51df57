#include "core/languages/java/bytecode.h"

#include "core/model/json.h"

#include <QRegularExpression>

namespace invar::java {
namespace {

Instruction instructionFromJson(const QJsonObject& json) {
    return {.op = enumNamed<Opcode>(json["op"].toString()),
            .line = json["line"].toInt(),
            .inputs = json::integers(json["in"]),
            .outputs = json::integers(json["out"]),
            .type = json["type"].toString("V").front().toLatin1(),
            .number = json["number"].toString().toLongLong(),
            .targets = json::integers(json["targets"]),
            .keys = json::integers(json["keys"]),
            .owner = json["owner"].toString(),
            .name = json["name"].toString(),
            .descriptor = json["descriptor"].toString()};
}

Handler handlerFromJson(const QJsonObject& json) {
    return {json["start"].toInt(), json["end"].toInt(), json["target"].toInt(),
            json["type"].toString()};
}

CompiledClass classFromJson(const QJsonObject& json) {
    const auto declarationOf = [&](const QJsonObject& item) {
        return Declaration{json["name"].toString(), item["name"].toString(),
                           item["descriptor"].toString(), item["access"].toInt()};
    };
    const auto routineOf = [&](const QJsonObject& item) {
        return Routine{declarationOf(item),
                       item["id"].toString(),
                       item["locals"].toInt(),
                       item["registers"].toInt(),
                       json::fromArray(item["code"], instructionFromJson),
                       json::fromArray(item["handlers"], handlerFromJson)};
    };
    return {declarationOf(json),
            json["superclass"].toString(),
            json::strings(json["interfaces"]),
            json::fromArray(json["fields"], declarationOf),
            json::fromArray(json["routines"], routineOf),
            json::strings(json["handles"])};
}

} // namespace

QStringList Routine::inputTypes() const {
    QStringList types = parameterTypesIn(descriptor);
    if (!is(Access::Static)) {
        types.prepend('L' + QString(owner).replace('.', '/') + ';');
    }
    return types;
}

QList<int> Routine::inputRegisters() const {
    QList<int> numbers;
    int next = 0;
    for (const QString& type : inputTypes()) {
        numbers.append(next);
        next += type == "J" || type == "D" ? 2 : 1;
    }
    return numbers;
}

Bytecode Bytecode::fromJson(const QJsonObject& json) {
    Bytecode bytecode;
    for (const CompiledClass& type : json::fromArray(json["classes"], classFromJson)) {
        bytecode.m_classes.emplace(type.name, type);
    }
    const QJsonObject platform = json["platform"].toObject();
    for (const QString& name : platform.keys()) {
        bytecode.m_platform.insert(name, json::strings(platform[name]));
    }
    return bytecode;
}

const CompiledClass* Bytecode::findClass(const QString& name) const {
    const auto found = m_classes.find(name);
    return found == m_classes.end() ? nullptr : &found->second;
}

const Declaration* Bytecode::findField(const QString& owner, const QString& name) const {
    for (const auto* type = findClass(owner); type != nullptr; type = findClass(type->superclass)) {
        const auto found = std::ranges::find(type->fields, name, &Declaration::name);
        if (found != type->fields.end()) {
            return &*found;
        }
    }
    return nullptr;
}

const Routine* Bytecode::findRoutine(const Instruction& call) const {
    for (const auto* type = findClass(call.owner); type != nullptr;
         type = findClass(type->superclass)) {
        for (const Routine& routine : type->routines) {
            if (routine.name == call.name && routine.descriptor == call.descriptor) {
                return &routine;
            }
        }
    }
    return nullptr;
}

std::optional<bool> Bytecode::isA(const QString& name, const QString& supertype) const {
    if (name == supertype) {
        return true;
    }
    if (m_platform.contains(name)) {
        return m_platform[name].contains(supertype);
    }
    const CompiledClass* type = findClass(name);
    if (type == nullptr) {
        return std::nullopt;
    }
    bool isKnown = true;
    for (const QString& above : type->interfaces + QStringList{type->superclass}) {
        const std::optional<bool> ofAbove = isA(above, supertype);
        if (ofAbove.value_or(false)) {
            return true;
        }
        isKnown = isKnown && ofAbove.has_value();
    }
    return isKnown ? std::optional(false) : std::nullopt;
}

QStringList parameterTypesIn(const QString& descriptor) {
    static const QRegularExpression type(R"(\[*(L[^;]+;|[A-Z]))");
    QStringList types;
    for (auto matches = type.globalMatch(descriptor.section(')', 0, 0)); matches.hasNext();) {
        types.append(matches.next().captured());
    }
    return types;
}

QString resultTypeIn(const QString& descriptor) {
    return descriptor.section(')', 1);
}

char kindOfType(const QString& descriptor) {
    return descriptor.startsWith('[') ? 'L' : descriptor.front().toLatin1();
}

QString classOfType(const QString& descriptor) {
    return descriptor.startsWith('L') ? descriptor.mid(1).chopped(1).replace('/', '.') : QString();
}

} // namespace invar::java
