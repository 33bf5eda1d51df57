#include "core/languages/surface.h"

#include "core/model/json.h"

#include <algorithm>

namespace invar::languages {
namespace {

Slot slotFromJson(const QJsonObject& json) {
    return {.name = json["name"].toString(),
            .members = json::fromArray(json["members"], slotFromJson),
            .type = json["type"].toString(),
            .uses = json::strings(json["uses"]),
            .declared = json::strings(json["declared"]),
            .possible = json::strings(json["possible"]),
            .tested = json::strings(json["tested"]),
            .classes = json::strings(json["classes"]),
            .examples = json::fromArray(json["examples"], Term::fromJson),
            .guesses = json::fromArray(json["guesses"], Term::fromJson),
            .passing = enumNamed<Slot::Passing>(json["passing"].toString()),
            .isOptional = json["optional"].toBool()};
}

Operation operationFromJson(const QJsonObject& json) {
    return {.id = json["id"].toString(),
            .name = json["name"].toString(),
            .owner = json["owner"].toString(),
            .kind = enumNamed<Operation::Kind>(json["kind"].toString()),
            .inputs = json::fromArray(json["inputs"], slotFromJson),
            .result = json["result"].toString(),
            .isPublic = json["public"].toBool(true),
            .isPlatform = json["platform"].toBool()};
}

Type callableTypeFromJson(const QJsonObject& json) {
    return {.form = enumNamed<Term::Kind>(json["form"].toString()),
            .name = json["name"].toString(),
            .bits = json["bits"].toInt(),
            .isPrimitive = json["primitive"].toBool(),
            .supertypes = json::strings(json["supertypes"]),
            .constants = json::fromArray(json["constants"], Term::fromJson)};
}

} // namespace

const Slot* Slot::member(const QString& key) const {
    const auto found = std::ranges::find(members, key, &Slot::name);
    return found == members.end() ? nullptr : &*found;
}

const Operation* Surface::operation(const QString& id) const {
    const auto found = std::ranges::find(operations, id, &Operation::id);
    return found == operations.end() ? nullptr : &*found;
}

QList<const Operation*> Surface::constructorsOf(const QStringList& names) const {
    QList<const Operation*> constructors;
    for (const Operation& each : operations) {
        if (names.contains(each.result)) {
            constructors.append(&each);
        }
    }
    return constructors;
}

Surface Surface::fromJson(const QJsonObject& json) {
    return {.operations = json::fromArray(json["operations"], operationFromJson),
            .types = json::fromArray(json["types"], callableTypeFromJson),
            .mentioned = json::strings(json["mentioned"]),
            .editedTypes = json::strings(json["edited_types"]),
            .globals = json::fromArray(json["globals"], slotFromJson),
            .replacements = json::fromArray(json["replacements"], slotFromJson),
            .changedLiterals = json::fromArray(json["changed_literals"], Term::fromJson),
            .nearLiterals = json::fromArray(json["near_literals"], Term::fromJson),
            .farLiterals = json::fromArray(json["far_literals"], Term::fromJson),
            .decidingNames = json::strings(json["deciding_names"]),
            .guards = json::strings(json["guards"]),
            .lacksImports = json["lacks_imports"].toBool(),
            .obstacle = json["obstacle"].toString()};
}

} // namespace invar::languages
