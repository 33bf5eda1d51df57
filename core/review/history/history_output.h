#pragma once

#include "core/model/history.h"
#include "core/review/text_report.h"

#include <QJsonObject>

namespace invar::review {

QString toText(const History& history, const TextStyle& style);
QJsonObject toJson(const History& history);
QJsonObject toJson(const Bisection& bisection);

} // namespace invar::review
