#include "core/model/json.h"
#include "core/review/report_json.h"
#include "core/review/warnings/warning_json.h"

namespace invar::review {
namespace {

template <typename Enum>
Enum enumFrom(const QJsonValue& name) {
    return enumNamed<Enum>(name.toString());
}

WitnessValue valueFromJson(const QJsonObject& json) {
    return {json["name"].toString(),
            {{json["on_old"].toString(), json["on_new"].toString()}},
            json["involved"].toBool()};
}

Change changeFromJson(const QJsonObject& json) {
    Change change{.point = {enumFrom<PointKind>(json["point"]),
                            {{json["old_line"].toInt(), json["line"].toInt()}}},
                  .kind = enumFrom<ChangeKind>(json["kind"]),
                  .text = {{json["old"].toString(), json["new"].toString()}},
                  .witness = witnessFromJson(json["witness"].toObject()),
                  .isOneSided = json["one_sided"].toBool(),
                  .row = json["row"].toInt()};
    if (json["relation"].isString()) {
        change.relation = enumFrom<Relation>(json["relation"]);
    }
    return change;
}

Invariant invariantFromJson(const QJsonObject& json, Side side) {
    Invariant invariant{{enumFrom<PointKind>(json["point"])},
                        json["text"].toString(),
                        json["samples"].toInt(),
                        json["new_code"].toBool(),
                        json["counterexample"].toString(),
                        proofIn(json)};
    invariant.point.line[side] = json["line"].toInt();
    return invariant;
}

ModeResult modeFromJson(const QJsonObject& json) {
    ModeResult result{.changes = json::fromArray(json["changes"], changeFromJson)};
    for (const Side side : allSides) {
        const auto onSide = [side](const QJsonObject& item) {
            return invariantFromJson(item, side);
        };
        result.invariants[side] = json::fromArray(json[nameOf(side) + "_invariants"], onSide);
        result.calls[side] = json[nameOf(side) + "_calls"].toInteger();
    }
    return result;
}

Neighbour neighbourFromJson(const QJsonObject& json) {
    return {json["id"].toString(),
            json["name"].toString(),
            json["is_test"].toBool(),
            {{json["old_calls"].toInteger(), json["new_calls"].toInteger()}}};
}

Location locationFromJson(const QJsonValue& json) {
    return {json["file"].toString(), json["line"].toInt(), json["last_line"].toInt()};
}

ChangedLine changedLineFromJson(const QJsonObject& json) {
    return {json["line"].toInt(), json["tests"].toInt(), json["executed"].toBool()};
}

Method methodFromJson(const QJsonObject& json) {
    Method method{.id = json["id"].toString(),
                  .oldId = json["old_id"].toString(),
                  .name = json["name"].toString(),
                  .signature = json["signature"].toString(),
                  .location = {{locationFromJson(json["old_location"]),
                                locationFromJson(json["new_location"])}},
                  .isTest = json["is_test"].toBool(),
                  .code = enumFrom<CodeState>(json["code"]),
                  .wasExecuted = json["executed"].toBool(),
                  .changedLines = json::fromArray(json["changed_lines"], changedLineFromJson)};
    for (const Direction direction : allDirections) {
        method.neighbours[direction] = json::fromArray(json[nameOf(direction)], neighbourFromJson);
    }
    if (json["search"].isObject()) {
        method.search = searchFromJson(json["search"].toObject());
    }
    for (const Mode mode : allModes) {
        method.modes[mode] = modeFromJson(json["modes"][nameOf(mode)].toObject());
    }
    return method;
}

Test testFromJson(const QJsonObject& json) {
    Test test{.id = json["id"].toString(),
              .version = enumFrom<TestVersion>(json["version"]),
              .outcome = {{enumFrom<Outcome>(json["on_old"]), enumFrom<Outcome>(json["on_new"])}},
              .failure = {{json["failure_on_old"].toString(), json["failure_on_new"].toString()}},
              .method = json["method"].toString(),
              .command = json["command"].toString()};
    const QJsonObject lines = json["changed_lines"].toObject();
    for (const QString& file : lines.keys()) {
        test.changedLines[file] = json::integers(lines[file]);
    }
    return test;
}

LibraryCall libraryCallFromJson(const QJsonObject& json) {
    return {json["caller"].toString(), json["callee"].toString(), json["line"].toInt(),
            json["executed"].toBool()};
}

Dependency dependencyFromJson(const QJsonObject& json) {
    return {json["name"].toString(),
            {{json["old"].toString(), json["new"].toString()}},
            json["exercised"].toBool(),
            json::fromArray(json["calls"], libraryCallFromJson),
            json["installed"].toBool(true)};
}

Example exampleFromJson(const QJsonObject& json) {
    return {json::strings(json["calls"]), json["outcome"].toString(), json["distance"].toInt(),
            json["stand_ins"].toBool()};
}

Citation citationFromJson(const QJsonObject& json) {
    return {json["method"].toString(), json["line"].toInt(), json["text"].toString()};
}

} // namespace

Problem problemFromJson(const QJsonObject& json) {
    return {json["stage"].toString(), json["cause"].toString(), json["remedy"].toString(),
            json["log"].toString()};
}

std::optional<Proof> proofIn(const QJsonObject& json) {
    if (!json.contains("proof")) {
        return std::nullopt;
    }
    return Proof{enumFrom<Proof::Status>(json["proof"]), json::strings(json["assumptions"]),
                 json["reason"].toString()};
}

Search searchFromJson(const QJsonObject& json) {
    return {enumFrom<Search::Result>(json["result"]), json["runs"].toInt(),
            json["reaching_runs"].toInt(), json::integers(json["missed_lines"]),
            json["obstacle"].toString()};
}

Finding findingFromJson(const QJsonObject& json) {
    Finding finding{
        .rule = enumFrom<Rule>(json["rule"]),
        .method = json["method"].toString(),
        .test = json["test"].toString(),
        .title = json["title"].toString(),
        .message = json["message"].toString(),
        .line = json["line"].toInt(),
        .cause = json["cause"].toString(),
        .commit = json["commit"].toString(),
        .isSeenInCommit = json["seen_in_commit"].toBool(),
        .novelty = enumFrom<Novelty>(json["round"]),
        .examples = json::fromArray(json["examples"], exampleFromJson),
        .reproducer = {json["reproducer_path"].toString(), json["reproducer"].toString()},
        .file = json["file"].toString(),
        .citations = json::fromArray(json["citations"], citationFromJson)};
    if (json["distance"].isDouble()) {
        finding.distance = json["distance"].toInt();
    }
    if (json["witness"].isObject()) {
        finding.witness = witnessFromJson(json["witness"].toObject());
    }
    return finding;
}

Witness witnessFromJson(const QJsonObject& json) {
    return {.test = json["test"].toString(),
            .side = enumFrom<Side>(json["side"]),
            .source = enumFrom<Side>(json["source"]),
            .isOnBothSources = json["on_both_sources"].toBool(),
            .values = json::fromArray(json["table"], valueFromJson),
            .stack = json::strings(json["stack"])};
}

void readAnalysis(const QJsonObject& json, Report& report) {
    report.verdict = enumFrom<Verdict>(json["verdict"]);
    report.methods = json::fromArray(json["methods"], methodFromJson);
    report.tests = json::fromArray(json["tests"], testFromJson);
    report.findings = json::fromArray(json["findings"], findingFromJson);
    report.dependencies = json::fromArray(json["dependencies"], dependencyFromJson);
    report.extent = {json["test_classes"].toInt(), json::strings(json["test_classes_left"])};
    report.limits = json::strings(json["limits"]);
    report.problems = json::fromArray(json["errors"], problemFromJson);
    for (const Problem& problem : std::as_const(report.problems)) {
        report.limits.removeAll(problem.cause);
    }
    report.wasSandboxed = json["sandboxed"].toBool();
    if (json["warnings"].isObject()) {
        report.warnings = warningsFromJson(json["warnings"].toObject());
    }
}

} // namespace invar::review
