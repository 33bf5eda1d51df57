#include "core/review/replay.h"

#include "core/compare/samples.h"
#include "core/generate/description.h"
#include "core/model/tr.h"
#include "core/trace/stored_run.h"
#include "core/trace/table_builder.h"

#include <QJsonArray>

namespace invar::review {

Replay::Replay(const generate::Setting& setting, const generate::Subject& subject,
               QList<languages::Trial> trials, const run::Job& job)
    : m_methods(setting.methods), m_trials(std::move(trials)) {
    std::ranges::stable_sort(m_trials, {}, generate::sizeOf);
    QJsonArray request;
    trace::RunResult run;
    for (const languages::Trial& trial : std::as_const(m_trials)) {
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
    for (const languages::Observation& observation : executor.finishRunning()) {
        m_statements.append(generate::statementsOf(observation));
    }
    run.traceFiles = {executor.folder() + "/trace"};
    trace::storeRun(run, executor.folder() + "/stored");
    m_recording =
        trace::loadRecording(executor.folder() + "/stored", m_methods.vocabulary(Side::New));
}

std::vector<trace::Call> Replay::callsIn(int trial, compare::MethodId method) const {
    const trace::TestRun* run = m_recording.find(QString::number(trial));
    return run == nullptr ? std::vector<trace::Call>() : run->activity.of(method).samples;
}

const trace::CallTable& Replay::tableOf(compare::MethodId method) {
    const auto [known, isNew] = m_tables.try_emplace(method);
    trace::CallTable& table = known->second;
    if (!isNew) {
        return table;
    }
    const compare::MethodOutline& outline = m_methods[method].latest();
    trace::TableBuilder builder(outline.signature, m_methods.dialect());
    for (int trial = 0; trial < m_trials.size(); ++trial) {
        for (const trace::Call& call : callsIn(trial, method)) {
            if (!call.entry().isTruncated() && !call.exit().isTruncated()) {
                table.calls.push_back(
                    {.row = builder.addCall(call, trace::CallMask::none(), 0),
                     .test = trial,
                     .line = compare::sitesOf(outline, call.threw(), call.line()).back().line,
                     .threw = call.threw(),
                     .sides = trace::TableCall::bitOf(Mode::Commit, Side::New)});
            }
        }
    }
    table.samples = builder.finish();
    return table;
}

std::optional<Replay::Counterexample> Replay::refute(compare::MethodId method,
                                                     const QString& invariant, const Point& point) {
    if (!m_inquiries.contains(method)) {
        QList<Test> tests;
        for (int trial = 0; trial < m_trials.size(); ++trial) {
            tests.append({.id = QString::number(trial)});
        }
        m_inquiries.try_emplace(method, tableOf(method), tests);
    }
    const Answer answer = m_inquiries.at(method).ask(invariant, point, Mode::Commit);
    if (answer.sides[Side::New].counterexamples.isEmpty()) {
        return std::nullopt;
    }
    const Witness& witness = answer.sides[Side::New].counterexamples.first();
    QStringList values;
    for (const WitnessValue& value : witness.values) {
        // A generated lambda is made as a proxy, which a test with that lambda would not show.
        if (value.isInvolved && value.text[Side::New] == "proxy") {
            return std::nullopt;
        }
        if (value.isInvolved) {
            values.append(Tr::tr("%1 was %2").arg(value.name, value.text[Side::New]));
        }
    }
    const int trial = witness.test.toInt();
    return Counterexample{
        trial, Tr::tr("%1 in %2").arg(values.join(", "), statementsOf(trial).join("; "))};
}

} // namespace invar::review
