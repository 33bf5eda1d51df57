#pragma once

#include "core/model/report.h"

#include <QCborMap>

/// A whole report as CBOR, for the cache and for saved reviews. docs/formats.md describes it.
/// Reading takes any content: what is missing or of the wrong kind becomes empty.
namespace invar::review {

/// What the analysis found: the complete public JSON, and what only the workbench needs.
QCborMap storeAnalysis(const Report& report);
void restoreAnalysis(const QCborMap& stored, Report& report);

/// What git and other reviews say: the commits, the files, the steps and the round.
QCborMap storeSources(const Report& report);
void restoreSources(const QCborMap& stored, Report& report);

QJsonObject storeFile(const SourceFile& file);
SourceFile restoreFile(const QJsonObject& json);

} // namespace invar::review
