#pragma once

#include <QByteArray>
#include <QString>

namespace invar::learn {

/// The text of a file in resources/models.
QByteArray shippedModel(const QString& name);

} // namespace invar::learn
