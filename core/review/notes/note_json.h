#pragma once

#include "core/model/note.h"

#include <QJsonObject>

/// A note as the database and saved reviews hold it. Fields are only ever added.
namespace invar::review {

QJsonObject noteToJson(const Note& note);
Note noteFromJson(const QJsonObject& json);

} // namespace invar::review
