#pragma once

#include "core/model/report.h"

#include <QJsonObject>

/// The public JSON form of a report, which docs/json.md describes.
namespace invar::review {

enum class Detail {
    /// Of the invariants that did not change, only those of new code.
    Changes,
    Complete
};

QJsonObject toJson(const Report& report, Detail detail);

QJsonObject toJson(const Finding& finding);
QJsonArray findingsToJson(const QList<Finding>& findings);
Finding findingFromJson(const QJsonObject& json);
QJsonObject toJson(const Search& search);
/// Its fields stand among those of the invariant.
void addProof(const Proof& proof, QJsonObject& json);
std::optional<Proof> proofIn(const QJsonObject& json);
Search searchFromJson(const QJsonObject& json);
QJsonObject problemToJson(const Problem& problem);
Problem problemFromJson(const QJsonObject& json);
QJsonObject toJson(const Witness& witness);
Witness witnessFromJson(const QJsonObject& json);

/// Fills in the analysis part of a report from complete JSON. The part that git knows is left as
/// is.
void readAnalysis(const QJsonObject& json, Report& report);

} // namespace invar::review
