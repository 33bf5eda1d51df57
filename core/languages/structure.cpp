#include "core/languages/structure.h"

#include "core/model/json.h"

namespace invar::languages {
namespace {

FlowNode nodeFromJson(const QJsonObject& json) {
    FlowNode node{.code = json["code"].toString(),
                  .reads = json::strings(json["reads"]),
                  .line = json["line"].toInt(),
                  .lastLine = json["last_line"].toInt(json["line"].toInt())};
    const QJsonObject edges = json["next"].toObject();
    for (auto edge = edges.begin(); edge != edges.end(); ++edge) {
        node.next.insert(edge.key(), edge.value().toInt());
    }
    return node;
}

Routine routineFromJson(const QJsonObject& json) {
    return {json["key"].toString(), json["head"].toString(), json::strings(json["writes"]),
            json::fromArray(json["nodes"], nodeFromJson), json["initializer"].toBool()};
}

Member memberFromJson(const QJsonObject& json) {
    return {json["name"].toString(),        json["digest"].toString(),
            json::strings(json["symbols"]), json::strings(json["reads"]),
            json["routine"].toString(),     json["inherited"].toBool(),
            json["implicit"].toBool()};
}

TypeStructure typeStructureFromJson(const QJsonObject& json) {
    return {.name = json["name"].toString(),
            .symbols = json::strings(json["symbols"]),
            .file = json["file"].toString(),
            .supertypes = json::strings(json["supertypes"]),
            .declaration = json["declaration"].toString(),
            .reads = json::strings(json["reads"]),
            .members = json::fromArray(json["members"], memberFromJson),
            .routines = json::fromArray(json["routines"], routineFromJson),
            .isTest = json["test"].toBool(),
            .hasEffects = json["effects"].toBool()};
}

} // namespace

Structure Structure::fromJson(const QJsonObject& json) {
    Structure structure{json::fromArray(json["types"], typeStructureFromJson)};
    if (json.contains("tests")) {
        structure.tests = json::fromArray(json["tests"], [](const QJsonObject& test) {
            return DeclaredTest{test["id"].toString(), test["owner"].toString()};
        });
    }
    return structure;
}

} // namespace invar::languages
