#include "core/review/trace_inference.h"

#include "core/infer/engine.h"
#include "core/infer/formula/notation.h"
#include "core/model/json.h"
#include "core/model/tr.h"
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
constexpr infer::Settings traceSettings{
    .confidence = 0.99, .foldsFrames = true, .hasIntegerFlags = true};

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
        if (!states.contains(name)) {
            continue;
        }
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
        std::vector<std::vector<infer::Expression>> inherited;
        inherited.reserve(generation.size());
        for (const InferredState* state : generation) {
            inherited.push_back(inheritedBy(state->sampled->point, state->sampled->table,
                                            Moment::Throughout, states));
        }
        run::parallelFor(generation.size(), [&](std::size_t index) {
            const auto& [table, point] = *generation[index]->sampled;
            generation[index]->invariants =
                infer::inferState(table, point.rows, traceSettings, inherited[index]);
        });
    }
    return states;
}

/// Writes the points of one table.
class PointWriter {
public:
    PointWriter(const trace::SampleTable& table, const States& states)
        : m_table(table), m_states(states) {}

    /// The points above it are of the same table.
    InferredPoint write(const SampledPoint& point, const infer::Invariants& invariants,
                        const std::vector<const SampledPoint*>& above = {}) const {
        const bool isEntry = above.empty();
        InferredPoint result{point.name, point.samples};
        for (const infer::Invariant& invariant : invariants) {
            result.invariants.append(infer::textOf(invariant.formula, m_table, isEntry));
        }
        for (const auto& [id, samples] : point.soleObjects) {
            if (samples >= fewestSamplesOfASoleObject && isNewSoleObject(id, point, above)) {
                const infer::Expression variable = infer::Expression::variable(id, m_table);
                result.invariants.append(infer::textOf(variable, m_table, isEntry)
                                         + " is always one object");
            }
        }
        return result;
    }

private:
    static constexpr qint64 fewestSamplesOfASoleObject = 7;

    /// It is no news of the receiver, of a constant, or of a field of the only object.
    bool isNewSoleObject(trace::VariableId id, const SampledPoint& point,
                         const std::vector<const SampledPoint*>& above) const {
        const trace::Variable& variable = m_table.variables[id];
        const bool isUnchanged =
            variable.moment != Moment::Exit || point.soleObjects.contains(variable.original);
        const bool isObvious = variable.name == "this" || variable.depth > 1
                               || (isUnchanged
                                   && (variable.origin == trace::Variable::Origin::Static
                                       || point.soleObjects.contains(variable.owner)));
        const auto saysIt = [&](const SampledPoint* other) {
            return other->soleObjects.contains(id);
        };
        return !isObvious && std::ranges::none_of(above, saysIt)
               && !isSaidOfItsClass(variable, point);
    }

    bool isSaidOfItsClass(const trace::Variable& variable, const SampledPoint& point) const {
        return std::ranges::any_of(point.parents, [&](const QString& name) {
            if (!m_states.contains(name)) {
                return false;
            }
            const SampledState& parent = *m_states.at(name).sampled;
            return std::ranges::any_of(parent.point.soleObjects, [&](const auto& entry) {
                return parent.table.variables[entry.first].name == variable.name;
            });
        });
    }

    const trace::SampleTable& m_table;
    const States& m_states;
};

QList<InferredPoint> inferPointsOf(const SampledProcedure& procedure, const States& states) {
    const auto& [table, entry, combinedExit, exits, thrown] = procedure;
    infer::Procedure<trace::Rows> rows{entry.rows, {combinedExit.rows}, {thrown}};
    for (const SampledPoint& exit : exits) {
        rows.returns.statements.push_back(exit.rows);
    }
    const infer::Inherited inherited{inheritedBy(entry, table, Moment::Entry, states),
                                     inheritedBy(combinedExit, table, Moment::Exit, states)};
    const auto found = infer::inferProcedure(table, rows, traceSettings, inherited);
    const PointWriter writer(table, states);
    // The format has no point for a throw, so its conditions stand at the entry.
    infer::Invariants atEntry;
    std::ranges::copy_if(
        found.throws.combined, std::back_inserter(atEntry),
        [](const infer::Invariant& invariant) { return invariant.formula.isConditional(); });
    atEntry.insert(atEntry.end(), found.entry.begin(), found.entry.end());
    QList<InferredPoint> points{writer.write(entry, atEntry)};
    if (!exits.empty()) {
        points.append(writer.write(combinedExit, found.returns.combined, {&entry}));
    }
    for (std::size_t index = 0; exits.size() > 1 && index < exits.size(); ++index) {
        points.append(
            writer.write(exits[index], found.returns.statements[index], {&entry, &combinedExit}));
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
        points.append(PointWriter(state.sampled->table, states)
                          .write(state.sampled->point, state.invariants));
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
    if (inference.points.isEmpty()) {
        inference.warnings.append(
            Tr::tr("The files hold no samples, so there is nothing to infer."));
    }
    return inference;
}

QJsonObject toJson(const Inference& inference) {
    return {{"schema", 1},
            {"points", json::toArray(inference.points, inferredPointToJson)},
            {"limits", QJsonArray::fromStringList(inference.warnings)}};
}

} // namespace invar::review
