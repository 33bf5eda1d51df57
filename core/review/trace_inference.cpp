#include "core/review/trace_inference.h"

#include "core/infer/engine.h"
#include "core/model/json.h"
#include "core/run/parallel.h"
#include "core/trace/daikon/program.h"

#include <QFileInfo>

#include <algorithm>

namespace invar::review {
namespace {

using trace::daikon::SampledPoint;

/// Daikon's default. No witness backs these invariants, as one does a review's changes.
constexpr double traceConfidence = 0.99;

QStringList invariantsAt(const SampledPoint& point) {
    infer::Request request{
        .rows = &point.rows, .isEntry = point.isEntry, .confidence = traceConfidence};
    for (const SampledPoint* wider : point.wider) {
        request.parents.push_back({&wider->rows, wider->isEntry});
    }
    QStringList texts;
    for (const infer::Invariant& invariant : infer::inferInvariants(*point.table, request)) {
        texts.append(invariant.text({*point.table, point.isEntry}));
    }
    return texts;
}

QJsonObject inferredPointToJson(const InferredPoint& point) {
    return {{"name", point.name},
            {"samples", point.samples},
            {"invariants", QJsonArray::fromStringList(point.invariants)}};
}

} // namespace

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
    const std::vector<const SampledPoint*> points = program.finish();
    std::map<const SampledPoint*, QStringList> found;
    for (const SampledPoint* point : points) {
        found.try_emplace(point);
    }
    run::parallelFor(points.size(), [&](std::size_t index) {
        found.at(points[index]) = invariantsAt(*points[index]);
    });
    for (const SampledPoint* point : points) {
        QStringList own = found.at(point);
        for (const SampledPoint* parent : point->parents) {
            own.removeIf([&](const QString& text) { return found[parent].contains(text); });
        }
        inference.points.append({point->name, point->samples, own});
    }
    return inference;
}

QJsonObject toJson(const Inference& inference) {
    return {{"schema", 1},
            {"points", json::toArray(inference.points, inferredPointToJson)},
            {"limits", QJsonArray::fromStringList(inference.warnings)}};
}

} // namespace invar::review
