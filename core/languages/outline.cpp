#include "core/languages/outline.h"

#include "core/model/json.h"
#include "core/trace/value_text.h"

namespace invar::languages {
namespace {

/// A kind and a value, since JSON has only one kind of number.
QVariant constantFromJson(const QJsonValue& json) {
    const QHash<QString, QVariant> byKind{{"null", QVariant::fromValue(nullptr)},
                                          {"boolean", json[1].toBool()},
                                          {"integer", json[1].toInteger()},
                                          {"real", json[1].toDouble()},
                                          {"text", json[1].toString()}};
    return byKind.value(json[0].toString());
}

trace::Parameter parameterFromJson(const QJsonObject& json) {
    return {json["name"].toString(), json["type"].toString(),
            json.contains("default") ? constantFromJson(json["default"]) : QVariant()};
}

UnparsedFile unparsedFromJson(const QJsonObject& json) {
    return {{json["file"].toString(), json["line"].toInt()},
            json["cause"].toString(),
            json["test"].toBool()};
}

FieldOutline fieldFromJson(const QJsonObject& json) {
    return {json["name"].toString(), json["type"].toString(), json["integer"].toBool(),
            json["static"].toBool(), json["initialization"].toString()};
}

ExitStatement exitFromJson(const QJsonObject& json) {
    return {json["line"].toInt(),     json["last_line"].toInt(), json["throws"].toBool(),
            json["literal"].toBool(), json["computes"].toBool(), json["may_be_caught"].toBool(),
            json["rethrows"].toBool()};
}

QList<CallSite> callSitesFromJson(const QJsonValue& json) {
    QList<CallSite> sites;
    for (const auto& item : json.toArray()) {
        const QJsonArray site = item.toArray();
        sites.append({site[0].toInt(), site[1].toString(), json::integers(site[2])});
    }
    return sites;
}

ForeignCall foreignCallFromJson(const QJsonObject& json) {
    return {json["line"].toInt(), json["id"].toString()};
}

Temporary temporaryFromJson(const QJsonObject& json) {
    return {json["name"].toString(), json["line"].toInt(), json["initializer"].toString(),
            json::strings(json["fields"])};
}

MethodOutline methodFromJson(const QJsonObject& json) {
    MethodOutline method{
        .id = json["id"].toString(),
        .key = json["key"].toString(),
        .owner = json["owner"].toString(),
        .unit = json["unit"].toString(json["owner"].toString().section('$', 0, 0)),
        .name = json["name"].toString(),
        .kind = enumNamed<MethodOutline::Kind>(json["kind"].toString()),
        .location = {json["file"].toString(), json["line"].toInt(), json["last_line"].toInt()},
        .exits = json::fromArray(json["exits"], exitFromJson),
        .calls = callSitesFromJson(json["calls"]),
        .foreignCalls = json::fromArray(json["foreign_calls"], foreignCallFromJson),
        .lines = json::integers(json["lines"]),
        .role = enumNamed<MethodOutline::Role>(json["role"].toString("other")),
        .temporaries = json::fromArray(json["temporaries"], temporaryFromJson),
        .documentation = json["documentation"].toString(),
        .inheritedDocumentation = json::strings(json["inherited"]),
        .declaredExceptions = json::strings(json["declared_exceptions"]),
        .code = json["code"].toString(),
        .body = json["body"].toString(),
        .steps = json::strings(json["steps"]),
        .constants = json["constants"].toString(),
        .isTest = json["test"].toBool(),
        .isPublic = json["public"].toBool(),
        .isPrivate = json["private"].toBool(),
        .isBound = json["bound"].toBool(),
        .hasLooseResult = json["loose_result"].toBool(),
        .hasForeignContract = json["foreign_contract"].toBool(),
        .runs = json["runs"].toBool(true)};
    method.signature = {.receiver = {json["receiver"].toString(), method.owner},
                        .parameters = json::fromArray(json["parameters"], parameterFromJson),
                        .resultType = json["result"].toString(),
                        .isConstructor = method.kind == MethodOutline::Kind::Constructor};
    method.nullCheckedParameters = json::integers(json["null_checked"]);
    return method;
}

TypeOutline typeOutlineFromJson(const QJsonObject& json) {
    return {.name = json["name"].toString(),
            .fields = json::fromArray(json["fields"], fieldFromJson),
            .file = json["file"].toString(),
            .isTest = json["test"].toBool(),
            .documentation = json["documentation"].toString(),
            .annotations = json::strings(json["annotations"]),
            .supertypes = json::strings(json["supertypes"])};
}

} // namespace

QString MethodOutline::shortName() const {
    return trace::showType(owner) + '.' + name;
}

QString MethodOutline::shortSignature() const {
    QStringList types;
    for (const trace::Parameter& parameter : signature.parameters) {
        types.append(parameter.type.isEmpty() ? parameter.name : trace::showType(parameter.type));
    }
    return name + '(' + types.join(", ") + ')';
}

int MethodOutline::exitLine(int line, bool threw) const {
    for (const ExitStatement& exit : exits) {
        if (exit.throws == threw && exit.line <= line && line <= exit.lastLine) {
            return exit.line;
        }
    }
    return threw ? 0 : line;
}

const TypeOutline* Outline::findType(const QString& name) const {
    const auto found = std::ranges::find(types, name, &TypeOutline::name);
    return found == types.end() ? nullptr : &*found;
}

Outline Outline::fromJson(const QJsonObject& json) {
    Outline outline{.unparsed = json::fromArray(json["unparsed"], unparsedFromJson)};
    for (const auto& method : json["methods"].toArray()) {
        outline.methods.push_back(methodFromJson(method.toObject()));
    }
    for (const auto& type : json["types"].toArray()) {
        outline.types.push_back(typeOutlineFromJson(type.toObject()));
    }
    const QJsonObject exceptions = json["exceptions"].toObject();
    for (const QString& name : exceptions.keys()) {
        outline.platformExceptions.insert(name, json::strings(exceptions[name]));
    }
    return outline;
}

} // namespace invar::languages
