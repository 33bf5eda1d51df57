#include "core/review/trace_inference.h"

#include "core/infer/engine.h"
#include "core/infer/formula/notation.h"
#include "core/model/json.h"
#include "core/run/parallel.h"

#include <QFileInfo>

#include <algorithm>

namespace invar::review {
namespace {

using trace::daikon::SampledPoint;
using trace::daikon::SampledProcedure;
using trace::daikon::SampledState;
using Moment = trace::Variable::Moment;

/// The confidence is Daikon's default. No witness backs these invariants, as one does a review's
/// changes.
constexpr infer::Settings traceSettings{.confidence = 0.99, .foldsFrames = true};

struct InferredState {
    const SampledState* sampled = nullptr;
    infer::Invariants invariants;
};

/// By name.
using States = std::map<QString, InferredState>;

std::vector<infer::Expression> inheritedBy(const SampledPoint& point,
                                           const trace::SampleTable& table, Moment moment,
                                           const States& states) {
    std::vector<infer::Expression> facts;
    for (const QString& name : point.parents) {
        const InferredState& parent = states.at(name);
        const auto own = infer::translate(parent.invariants, parent.sampled->table, table, moment);
        facts.insert(facts.end(), own.begin(), own.end());
    }
    return facts;
}

/// A class goes before its objects, which have more parents.
States inferStates(const std::vector<SampledState>& sampled) {
    States states;
    std::map<qsizetype, std::vector<InferredState*>> generations;
    for (const SampledState& state : sampled) {
        InferredState& inferred = states[state.point.name] = {&state};
        generations[state.point.parents.size()].push_back(&inferred);
    }
    for (const auto& entry : generations) {
        const std::vector<InferredState*>& generation = entry.second;
        const States earlier = states;
        run::parallelFor(generation.size(), [&](std::size_t index) {
            const auto& [table, point] = *generation[index]->sampled;
            generation[index]->invariants =
                infer::inferState(table, point.rows, traceSettings,
                                  inheritedBy(point, table, Moment::Throughout, earlier));
        });
    }
    return states;
}

InferredPoint written(const SampledPoint& point, const infer::Invariants& invariants,
                      const trace::SampleTable& table, bool isEntry = false) {
    InferredPoint result{point.name, point.samples};
    for (const infer::Invariant& invariant : invariants) {
        result.invariants.append(infer::textOf(invariant.formula, table, isEntry));
    }
    return result;
}

QList<InferredPoint> inferPointsOf(const SampledProcedure& procedure, const States& states) {
    const trace::SampleTable& table = procedure.table;
    infer::Procedure<trace::Rows> rows{
        procedure.entry.rows, {procedure.combinedExit.rows}, {procedure.thrown}};
    for (const SampledPoint& exit : procedure.exits) {
        rows.returns.statements.push_back(exit.rows);
    }
    const infer::Procedure<infer::Invariants> found =
        infer::inferProcedure(table, rows, traceSettings,
                              {inheritedBy(procedure.entry, table, Moment::Entry, states),
                               inheritedBy(procedure.combinedExit, table, Moment::Exit, states)});
    QList<InferredPoint> points{written(procedure.entry, found.entry, table, true)};
    if (!procedure.exits.empty()) {
        points.append(written(procedure.combinedExit, found.returns.combined, table));
    }
    for (std::size_t index = 0; procedure.exits.size() > 1 && index < procedure.exits.size();
         ++index) {
        points.append(written(procedure.exits[index], found.returns.statements[index], table));
    }
    return points;
}

QJsonObject inferredPointToJson(const InferredPoint& point) {
    return {{"name", point.name},
            {"samples", point.samples},
            {"invariants", QJsonArray::fromStringList(point.invariants)}};
}

} // namespace

QList<InferredPoint> inferPoints(const trace::daikon::SampledProgram& program) {
    const States states = inferStates(program.states);
    std::vector<QList<InferredPoint>> ofProcedures(program.procedures.size());
    run::parallelFor(ofProcedures.size(), [&](std::size_t index) {
        ofProcedures[index] = inferPointsOf(program.procedures[index], states);
    });
    QList<InferredPoint> points;
    for (const auto& [name, state] : states) {
        points.append(written(state.sampled->point, state.invariants, state.sampled->table));
    }
    for (const QList<InferredPoint>& own : ofProcedures) {
        points += own;
    }
    std::ranges::stable_sort(points, {}, &InferredPoint::name);
    return points;
}

Inference inferFromTraces(QStringList files) {
    std::ranges::stable_partition(
        files, [](const QString& file) { return QFileInfo(file).fileName().contains(".decls"); });
    Inference inference;
    trace::daikon::Program program;
    for (const QString& file : std::as_const(files)) {
        if (const std::optional<QString> warning = trace::daikon::readFile(file, program)) {
            inference.warnings.append(*warning);
        }
    }
    inference.points = inferPoints(program.finish());
    return inference;
}

QJsonObject toJson(const Inference& inference) {
    return {{"schema", 1},
            {"points", json::toArray(inference.points, inferredPointToJson)},
            {"limits", QJsonArray::fromStringList(inference.warnings)}};
}

} // namespace invar::review
