#include "core/model/json.h"
#include "core/review/report_json.h"
#include "core/review/warnings/warning_json.h"

namespace invar::review {
namespace {

constexpr int schemaVersion = 1;

QJsonValue orNull(const QString& text) {
    return text.isEmpty() ? QJsonValue() : QJsonValue(text);
}

QJsonObject pointToJson(const Point& point) {
    QJsonObject json{{"point", nameOf(point.kind)}};
    if (point.isOneStatement()) {
        json["line"] = point.line[point.line[Side::New] != 0 ? Side::New : Side::Old];
    }
    return json;
}

QJsonObject changeToJson(const Change& change) {
    QJsonObject json = pointToJson(change.point);
    if (change.point.isOneStatement()) {
        json["old_line"] = change.point.line[Side::Old];
    }
    json["kind"] = nameOf(change.kind);
    json["old"] = orNull(change.text[Side::Old]);
    json["new"] = orNull(change.text[Side::New]);
    json["relation"] = change.relation ? QJsonValue(nameOf(*change.relation)) : QJsonValue();
    json["witness"] = toJson(change.witness);
    json["one_sided"] = change.isOneSided;
    json["row"] = change.row;
    return json;
}

QJsonArray invariantsToJson(const QList<Invariant>& invariants, Detail detail) {
    QJsonArray array;
    for (const Invariant& invariant : invariants) {
        if (detail == Detail::Complete || invariant.isOfNewCode
            || !invariant.counterexample.isEmpty() || invariant.proof) {
            QJsonObject json = pointToJson(invariant.point);
            json["text"] = invariant.text;
            json["samples"] = invariant.samples;
            json["new_code"] = invariant.isOfNewCode;
            if (!invariant.counterexample.isEmpty()) {
                json["counterexample"] = invariant.counterexample;
            }
            if (invariant.proof) {
                addProof(*invariant.proof, json);
            }
            array.append(json);
        }
    }
    return array;
}

QJsonObject modeToJson(const ModeResult& result, Detail detail) {
    QJsonObject json{{"changes", json::toArray(result.changes, changeToJson)}};
    for (const Side side : allSides) {
        json[nameOf(side) + "_count"] = result.invariants[side].size();
        json[nameOf(side) + "_calls"] = result.calls[side];
        json[nameOf(side) + "_invariants"] = invariantsToJson(result.invariants[side], detail);
    }
    return json;
}

QJsonObject neighbourToJson(const Neighbour& neighbour) {
    return {{"id", neighbour.id},
            {"name", neighbour.name},
            {"is_test", neighbour.isTest},
            {"old_calls", neighbour.calls[Side::Old]},
            {"new_calls", neighbour.calls[Side::New]}};
}

QJsonValue locationToJson(const Location& location) {
    if (location.file.isEmpty()) {
        return {};
    }
    return QJsonObject{
        {"file", location.file}, {"line", location.line}, {"last_line", location.lastLine}};
}

QJsonObject changedLineToJson(const ChangedLine& line) {
    return {{"line", line.line}, {"tests", line.tests}, {"executed", line.wasRun}};
}

QJsonObject methodToJson(const Method& method, Detail detail) {
    QJsonObject json{{"id", method.id},
                     {"name", method.name},
                     {"signature", method.signature},
                     {"file", method.latestLocation().file},
                     {"line", method.latestLocation().line},
                     {"old_location", locationToJson(method.location[Side::Old])},
                     {"new_location", locationToJson(method.location[Side::New])},
                     {"is_test", method.isTest},
                     {"code", nameOf(method.code)},
                     {"executed", method.wasExecuted},
                     {"changed_lines", json::toArray(method.changedLines, changedLineToJson)}};
    if (method.search) {
        json["search"] = toJson(*method.search);
    }
    if (!method.oldId.isEmpty()) {
        json["old_id"] = method.oldId;
    }
    for (const Direction direction : allDirections) {
        json[nameOf(direction)] = json::toArray(method.neighbours[direction], neighbourToJson);
    }
    QJsonObject modes;
    for (const Mode mode : allModes) {
        modes[nameOf(mode)] = modeToJson(method.modes[mode], detail);
    }
    json["modes"] = modes;
    return json;
}

QJsonObject testToJson(const Test& test, Detail detail) {
    QJsonObject json{
        {"id", test.id}, {"version", nameOf(test.version)}, {"method", orNull(test.method)}};
    for (const Side side : allSides) {
        json["on_" + nameOf(side)] = nameOf(test.outcome[side]);
        if (!test.failure[side].isEmpty()) {
            json["failure_on_" + nameOf(side)] = test.failure[side];
        }
    }
    QJsonObject lines;
    for (const auto& [file, numbers] : test.changedLines.asKeyValueRange()) {
        lines[file] = json::toArray(numbers, [](int number) { return number; });
    }
    json["changed_lines"] = lines;
    if (detail == Detail::Complete) {
        json["command"] = test.command;
    }
    return json;
}

QJsonObject commitToJson(const Commit& commit) {
    return {{"id", commit.id},
            {"author", commit.author},
            {"date", commit.date.toUTC().toString(Qt::ISODate)},
            {"message", commit.message}};
}

QJsonArray changedFilesToJson(const QList<SourceFile>& files) {
    QJsonArray array;
    for (const SourceFile& file : files) {
        if (file.isChanged) {
            array.append(QJsonObject{{"old", orNull(file.path[Side::Old])},
                                     {"new", orNull(file.path[Side::New])},
                                     {"binary", file.isBinary},
                                     {"line_endings_only", file.changesOnlyLineEndings()}});
        }
    }
    return array;
}

QJsonObject libraryCallToJson(const LibraryCall& call) {
    return {{"caller", call.caller},
            {"callee", call.callee},
            {"line", call.line},
            {"executed", call.wasRun}};
}

QJsonObject dependencyToJson(const Dependency& dependency) {
    return {{"name", dependency.name},
            {"old", orNull(dependency.version[Side::Old])},
            {"new", orNull(dependency.version[Side::New])},
            {"exercised", dependency.wasLoaded},
            {"installed", dependency.wasInstalled},
            {"calls", json::toArray(dependency.calls, libraryCallToJson)}};
}

QJsonObject stepToJson(const Step& step) {
    return {{"commit", step.commit.id},
            {"verdict", step.verdict ? QJsonValue(nameOf(*step.verdict)) : QJsonValue()},
            {"findings", findingsToJson(step.findings)}};
}

QJsonObject roundFileToJson(const SourceFile& file) {
    const Sided<QStringList> lines{{file.lines(Side::Old), file.lines(Side::New)}};
    const auto ofHunk = [&](const Hunk& hunk) {
        QJsonObject json{{"line", hunk.start[Side::New]}};
        for (const Side side : allSides) {
            json[nameOf(side)] =
                QJsonArray::fromStringList(lines[side].mid(hunk.start[side] - 1, hunk.count[side]));
        }
        return json;
    };
    return {{"old", orNull(file.path[Side::Old])},
            {"new", orNull(file.path[Side::New])},
            {"hunks", json::toArray(file.hunks, ofHunk)}};
}

QJsonObject roundToJson(const Round& round) {
    return {
        {"commit", round.earlierHead},
        {"date", round.earlierTime.toUTC().toString(Qt::ISODate)},
        {"files", json::toArray(round.files, roundFileToJson)},
        {"conflicts", QJsonArray::fromStringList(round.conflicts)},
        {"fixed", round.comparesFindings ? QJsonValue(findingsToJson(round.fixed)) : QJsonValue()}};
}

QJsonObject exampleToJson(const Example& example) {
    return {{"calls", QJsonArray::fromStringList(example.calls)},
            {"outcome", example.outcome},
            {"distance", example.distance},
            {"stand_ins", example.restsOnStandIns}};
}

} // namespace

QJsonObject problemToJson(const Problem& problem) {
    return {{"stage", problem.stage},
            {"cause", problem.cause},
            {"remedy", problem.remedy},
            {"log", problem.log}};
}

void addProof(const Proof& proof, QJsonObject& json) {
    json["proof"] = nameOf(proof.status);
    json["assumptions"] = QJsonArray::fromStringList(proof.assumptions);
    json["reason"] = orNull(proof.reason);
}

QJsonObject toJson(const Search& search) {
    return {{"result", nameOf(search.result)},
            {"runs", search.runs},
            {"reaching_runs", search.reachingRuns},
            {"missed_lines", json::toArray(search.missedLines, std::identity())},
            {"obstacle", orNull(search.obstacle)}};
}

QJsonObject toJson(const Finding& finding) {
    QJsonObject json{
        {"rule", nameOf(finding.rule)},
        {"method", orNull(finding.method)},
        {"test", orNull(finding.test)},
        {"title", finding.title},
        {"message", finding.message},
        {"distance", finding.distance ? QJsonValue(*finding.distance) : QJsonValue()},
        {"cause", orNull(finding.cause)},
        {"line", finding.line == 0 ? QJsonValue() : QJsonValue(finding.line)},
        {"commit", orNull(finding.commit)},
        {"seen_in_commit", finding.isSeenInCommit},
        {"round", finding.novelty == Novelty::Unknown ? QJsonValue() : nameOf(finding.novelty)},
        {"witness", finding.witness ? QJsonValue(toJson(*finding.witness)) : QJsonValue()}};
    if (!finding.file.isEmpty()) {
        json["file"] = finding.file;
    }
    if (!finding.citations.isEmpty()) {
        json["citations"] = json::toArray(finding.citations, [](const Citation& citation) {
            return QJsonObject{
                {"method", citation.method}, {"line", citation.line}, {"text", citation.text}};
        });
    }
    if (!finding.examples.isEmpty()) {
        json["examples"] = json::toArray(finding.examples, exampleToJson);
        json["reproducer"] = orNull(finding.reproducer.text);
        json["reproducer_path"] = orNull(finding.reproducer.path);
    }
    return json;
}

QJsonArray findingsToJson(const QList<Finding>& findings) {
    return json::toArray(findings, qOverload<const Finding&>(&toJson));
}

QJsonObject toJson(const Witness& witness) {
    QJsonObject values;
    QJsonArray table;
    for (const WitnessValue& value : witness.values) {
        if (!value.text[witness.source].isEmpty()) {
            values[value.name] = value.text[witness.source];
        }
        table.append(QJsonObject{{"name", value.name},
                                 {"on_old", orNull(value.text[Side::Old])},
                                 {"on_new", orNull(value.text[Side::New])},
                                 {"involved", value.isInvolved}});
    }
    return {{"test", witness.test},
            {"side", nameOf(witness.side)},
            {"source", nameOf(witness.source)},
            {"on_both_sources", witness.isOnBothSources},
            {"values", values},
            {"table", table},
            {"stack", QJsonArray::fromStringList(witness.stack)}};
}

QJsonObject toJson(const Report& report, Detail detail) {
    const auto ofMethod = [&](const Method& method) { return methodToJson(method, detail); };
    const auto ofTest = [&](const Test& test) { return testToJson(test, detail); };
    QStringList limits = report.limits;
    for (const Problem& problem : report.problems) {
        limits.append(problem.cause);
    }
    return {{"schema", schemaVersion},
            {"old", orNull(report.sides[Side::Old].id)},
            {"new", report.sides[Side::New].id},
            {"commits", json::toArray(report.commits, commitToJson)},
            {"files", changedFilesToJson(report.files)},
            {"verdict", nameOf(report.verdict)},
            {"methods", json::toArray(report.methods, ofMethod)},
            {"tests", json::toArray(report.tests, ofTest)},
            {"findings", findingsToJson(report.findings)},
            {"dependencies", json::toArray(report.dependencies, dependencyToJson)},
            {"warnings", report.warnings ? QJsonValue(toJson(*report.warnings)) : QJsonValue()},
            {"test_classes", report.extent.classes},
            {"test_classes_left", QJsonArray::fromStringList(report.extent.classesLeft)},
            {"steps", json::toArray(report.steps, stepToJson)},
            {"since", report.round ? QJsonValue(roundToJson(*report.round)) : QJsonValue()},
            {"limits", QJsonArray::fromStringList(limits)},
            {"errors", json::toArray(report.problems, problemToJson)},
            {"sandboxed", report.wasSandboxed}};
}

} // namespace invar::review
