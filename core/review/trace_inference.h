#pragma once

#include "core/trace/daikon/program.h"

#include <QJsonObject>
#include <QStringList>

/// What `invar infer` does: invariants from the traces of Daikon's front ends.
namespace invar::review {

struct InferredPoint {
    QString name;
    qint64 samples = 0;
    /// The most telling first.
    QStringList invariants;
};

struct Inference {
    QList<InferredPoint> points;
    QStringList warnings;
};

/// By name.
QList<InferredPoint> inferPoints(const trace::daikon::SampledProgram& program);

/// Declaration files are read first, wherever they stand in the list.
Inference inferFromTraces(QStringList files);

QJsonObject toJson(const Inference& inference);

} // namespace invar::review
