#include "core/review/counterexamples.h"

#include "core/compare/samples.h"
#include "core/generate/description.h"
#include "core/model/tr.h"
#include "core/review/inquiry.h"
#include "core/trace/table_builder.h"

#include "core/trace/stored_run.h"
#include <QJsonArray>

namespace invar::review {
namespace {

/// The trials, as tests that are named by their statements.
struct Recorded {
    trace::Recording recording;
    QList<Test> tests;
};

QString keyOf(const Invariant& invariant) {
    return QString("%1 %2 %3")
        .arg(nameOf(invariant.point.kind))
        .arg(invariant.point.line[Side::New])
        .arg(invariant.text);
}

QList<Invariant*> invariantsOnNewSource(Method& method) {
    QList<Invariant*> all;
    for (const Mode mode : allModes) {
        if (sourceOf(mode, Side::New) != Side::New) {
            continue;
        }
        for (Invariant& invariant : method.modes[mode].invariants[Side::New]) {
            all.append(&invariant);
        }
    }
    return all;
}

Recorded record(const generate::Setting& setting, const generate::Subject& subject,
                QList<languages::Trial> trials, const run::Job& job) {
    // The first counterexample is then the plainest.
    std::ranges::stable_sort(trials, {}, generate::sizeOf);
    QJsonArray request;
    trace::RunResult run;
    for (const languages::Trial& trial : std::as_const(trials)) {
        QJsonObject json = trial.toJson();
        json["name"] = QString::number(request.size());
        run.tests.append({{json["name"].toString()}, Outcome::Passed});
        request.append(json);
    }
    const QString& file = subject.outline(setting, Side::New).location.file;
    generate::Executor executor(
        setting.language,
        {.workspace = setting.workspaces[Side::New], .file = file, .isRecorded = true}, job);
    executor.beginOpening({{"open", subject.toJson(setting, Side::New)}, {"describe", false}});
    executor.finishOpening();
    executor.beginRunning(request, false);
    Recorded recorded;
    for (const languages::Observation& observation : executor.finishRunning()) {
        recorded.tests.append({.id = generate::statementsOf(observation).join("; ")});
    }
    run.traceFiles = {executor.folder() + "/trace"};
    trace::storeRun(run, executor.folder() + "/stored");
    recorded.recording =
        trace::loadRecording(executor.folder() + "/stored", setting.methods.vocabulary(Side::New));
    return recorded;
}

QByteArray packedCalls(const Recorded& recorded, compare::MethodId method,
                       const compare::Correspondence& methods) {
    const compare::MethodOutline& outline = methods[method].latest();
    trace::TableBuilder builder(outline.signature, methods.dialect());
    trace::CallTable table;
    for (int test = 0; test < recorded.tests.size(); ++test) {
        const trace::TestRun* run = recorded.recording.find(QString::number(test));
        for (const trace::Call& call :
             run == nullptr ? std::vector<trace::Call>() : run->activity.of(method).samples) {
            table.calls.push_back(
                {.row = builder.addCall(call, trace::CallMask::none(), 0),
                 .test = test,
                 .line = compare::sitesOf(outline, call.threw(), call.line()).back().line,
                 .threw = call.threw(),
                 .sides = trace::TableCall::bitOf(Mode::Commit, Side::New)});
        }
    }
    table.samples = builder.finish();
    return trace::pack(table);
}

QString describeCounterexample(const Witness& witness) {
    QStringList values;
    for (const WitnessValue& value : witness.values) {
        if (value.isInvolved) {
            values.append(Tr::tr("%1 was %2").arg(value.name, value.text[Side::New]));
        }
    }
    return Tr::tr("%1 in %2").arg(values.join(", "), witness.test);
}

QJsonObject counterexamplesOf(Method method, const QList<Test>& tests) {
    const Inquiry inquiry(method, tests);
    QJsonObject found;
    for (const Invariant* invariant : invariantsOnNewSource(method)) {
        const Answer answer = inquiry.ask(invariant->text, invariant->point, Mode::Commit);
        if (const QList<Witness>& calls = answer.sides[Side::New].counterexamples;
            !calls.isEmpty()) {
            found[keyOf(*invariant)] = describeCounterexample(calls.first());
        }
    }
    return found;
}

} // namespace

QJsonObject findCounterexamples(const generate::Setting& setting, const generate::Subject& subject,
                                const QList<languages::Trial>& trials,
                                const QList<Method>& reported, const run::Job& job) {
    QJsonObject found;
    std::optional<Recorded> recorded;
    for (const compare::MethodId id :
         trials.isEmpty() ? std::vector<compare::MethodId>() : subject.methods) {
        const auto known = std::ranges::find(reported, setting.methods[id].id, &Method::id);
        Method method = known == reported.end() ? Method() : *known;
        if (invariantsOnNewSource(method).isEmpty()) {
            continue;
        }
        if (!recorded) {
            recorded = record(setting, subject, trials, job);
        }
        method.recordedCalls = packedCalls(*recorded, id, setting.methods);
        found[method.id] = counterexamplesOf(method, recorded->tests);
    }
    return found;
}

void markCounterexamples(const QJsonObject& byInvariant, Method& method) {
    for (Invariant* invariant :
         byInvariant.isEmpty() ? QList<Invariant*>() : invariantsOnNewSource(method)) {
        invariant->counterexample = byInvariant[keyOf(*invariant)].toString();
    }
}

} // namespace invar::review
