#include "core/trace/recording.h"

#include "core/model/json.h"
#include "core/run/files.h"
#include "core/trace/trace_reader.h"

#include <algorithm>

namespace invar::trace {
namespace {

QString indexFile(const QString& folder) {
    return folder + "/run.json";
}

QString traceFile(const QString& folder, qsizetype number) {
    return folder + '/' + QString::number(number) + ".trace.zst";
}

QJsonObject resultToJson(const TestResult& test) {
    return {{"id", test.name.id},
            {"unit", test.name.unit},
            {"outcome", nameOf(test.outcome)},
            {"failure", test.failure}};
}

TestResult resultFromJson(const QJsonObject& json) {
    return {{json["id"].toString(), json["unit"].toString()},
            enumNamed<Outcome>(json["outcome"].toString()),
            json["failure"].toString()};
}

QJsonObject brokenToJson(const QMap<QString, Problem>& units) {
    QJsonObject json;
    for (const auto& [unit, problem] : units.asKeyValueRange()) {
        json[unit] = QJsonObject{{"cause", problem.cause}, {"remedy", problem.remedy}};
    }
    return json;
}

QMap<QString, Problem> brokenFromJson(const QJsonObject& json) {
    QMap<QString, Problem> units;
    for (const QString& unit : json.keys()) {
        units[unit] = {"tests", json[unit]["cause"].toString(), json[unit]["remedy"].toString()};
    }
    return units;
}

Activity* activityOf(const Scope& scope, Recording& recording) {
    if (scope.kind == format::ScopeKind::ClassInitialization) {
        return &recording.classInitialization;
    }
    if (scope.kind == format::ScopeKind::Fixture) {
        return &recording.fixtures[scope.name];
    }
    const auto test = recording.tests.find(scope.name);
    return test == recording.tests.end() ? nullptr : &test->second.activity;
}

void addTrace(const QString& file, const Vocabulary& vocabulary, Recording& recording) {
    auto trace =
        readTrace(run::readCompressed(file), vocabulary, [&](const Trace& read, Scope scope) {
            if (Activity* activity = activityOf(scope, recording)) {
                activity->add(read, std::move(scope));
            }
        });
    if (!trace) {
        run::failAsDamaged(file);
    }
    recording.notes.insert(recording.notes.end(), trace->notes.begin(), trace->notes.end());
    recording.traces.push_back(std::move(trace));
}

} // namespace

const TestRun* Recording::find(const QString& testId) const {
    const auto found = tests.find(testId);
    return found == tests.end() ? nullptr : &found->second;
}

bool Recording::ranLine(MethodId method, int line) const {
    return std::ranges::any_of(traces, [&](const std::unique_ptr<Trace>& trace) {
        return trace->linesRun.contains({method, line});
    });
}

void storeRun(const RunResult& run, const QString& folder) {
    for (qsizetype i = 0; i < run.traceFiles.size(); ++i) {
        run::writeCompressed(traceFile(folder, i), run::readFile(run.traceFiles[i]));
    }
    run::writeJson(indexFile(folder), {{"tests", json::toArray(run.tests, resultToJson)},
                                       {"traces", run.traceFiles.size()},
                                       {"broken_units", brokenToJson(run.brokenUnits)},
                                       {"limits", QJsonArray::fromStringList(run.limits)},
                                       {"units_left", QJsonArray::fromStringList(run.unitsLeft)}});
}

Recording loadRecording(const QString& folder, const Vocabulary& vocabulary) {
    const QJsonObject index = run::readJson(indexFile(folder)).object();
    Recording recording{.limits = json::strings(index["limits"]),
                        .unitsLeft = json::strings(index["units_left"]),
                        .brokenUnits = brokenFromJson(index["broken_units"].toObject())};
    for (const TestResult& test : json::fromArray(index["tests"], resultFromJson)) {
        const auto [known, isNew] = recording.tests.try_emplace(test.name.id, TestRun{test});
        if (!isNew && test.outcome > known->second.result.outcome) {
            known->second.result = test;
        }
    }
    for (int i = 0; i < index["traces"].toInt(); ++i) {
        addTrace(traceFile(folder, i), vocabulary, recording);
    }
    return recording;
}

} // namespace invar::trace
