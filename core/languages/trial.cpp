#include "core/languages/trial.h"

#include "core/model/json.h"

namespace invar::languages {
namespace {

Fact factFromJson(const QJsonObject& json) {
    return {json["label"].toString(), json["value"].toString(),
            enumNamed<Fact::Aspect>(json["aspect"].toString()),
            enumNamed<Fact::Sort>(json["sort"].toString())};
}

StepResult stepFromJson(const QJsonObject& json) {
    return {.ending = enumNamed<Ending>(json["ending"].toString()),
            .visible = json["visible"].toInteger(),
            .state = json["state"].toInteger(),
            .value = json["value"].toString(),
            .exception = json["exception"].toString(),
            .line = json["line"].toInt(),
            .statement = json["statement"].toString(),
            .facts = json::fromArray(json["facts"], factFromJson)};
}

QList<Comparison> comparisonsFromJson(const QJsonArray& pairs) {
    QList<Comparison> comparisons;
    for (const auto& each : pairs) {
        const QJsonArray pair = each.toArray();
        comparisons.append(
            {Term::fromJson(pair[0].toObject()), Term::fromJson(pair[1].toObject())});
    }
    return comparisons;
}

QJsonArray termsToJson(const QList<Term>& terms) {
    return json::toArray(terms, std::mem_fn(&Term::toJson));
}

} // namespace

Term Term::fromJson(const QJsonObject& json) {
    return {enumNamed<Kind>(json["kind"].toString()), json["text"].toString(),
            json["type"].toString(), json::fromArray(json["parts"], fromJson),
            json["key"].toString()};
}

QJsonObject Term::toJson() const {
    QJsonObject json{{"kind", nameOf(kind)}, {"text", text}};
    if (!type.isEmpty()) {
        json["type"] = type;
    }
    if (!parts.isEmpty()) {
        json["parts"] = termsToJson(parts);
    }
    if (!key.isEmpty()) {
        json["key"] = key;
    }
    return json;
}

bool Term::operator==(const Term& other) const {
    return std::tie(kind, text, type, key)
               == std::tie(other.kind, other.text, other.type, other.key)
           && std::ranges::equal(parts, other.parts);
}

QJsonObject Trial::toJson() const {
    return {{"steps", termsToJson(steps)}, {"globals", termsToJson(globals)}};
}

Observation Observation::fromJson(const QJsonObject& json) {
    return {json::fromArray(json["steps"], stepFromJson),
            json::integers(json["lines"]),
            json["novel"].toBool(),
            json["stand_ins"].toBool(),
            json::strings(json["blamed"]),
            json::strings(json["wanted"]),
            comparisonsFromJson(json["comparisons"].toArray()),
            json::integers(json["traits"])};
}

} // namespace invar::languages
