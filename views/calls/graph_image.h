#pragma once

#include <QGraphicsScene>

namespace invar::views {

/// As SVG if the path ends so, and else as PNG. Throws a Failure if it cannot be written.
void saveImage(QGraphicsScene& scene, const QString& path);

} // namespace invar::views
