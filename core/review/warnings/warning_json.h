#pragma once

#include "core/model/warning.h"

#include <QJsonObject>

namespace invar::review {

QJsonObject toJson(const WarningChanges& changes);
WarningChanges warningsFromJson(const QJsonObject& json);

} // namespace invar::review
