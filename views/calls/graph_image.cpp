#include "views/calls/graph_image.h"

#include "core/run/files.h"
#include "views/common/theme.h"

#include <QApplication>
#include <QBuffer>
#include <QPainter>
#include <QScreen>
#include <QSvgGenerator>

namespace invar::views {
namespace {

void paintScene(QGraphicsScene& scene, QPaintDevice* device) {
    const QRectF area({}, scene.sceneRect().size());
    QPainter painter(device);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(area, theme::paper());
    scene.render(&painter, area);
}

} // namespace

void saveImage(QGraphicsScene& scene, const QString& path) {
    constexpr int sharpness = 2;
    const QSize size = scene.sceneRect().size().toSize();
    QBuffer bytes;
    if (path.endsWith(".svg", Qt::CaseInsensitive)) {
        QSvgGenerator drawing;
        drawing.setOutputDevice(&bytes);
        drawing.setResolution(qRound(QApplication::primaryScreen()->logicalDotsPerInch()));
        drawing.setSize(size);
        drawing.setViewBox(QRect({}, size));
        drawing.setTitle("Invar");
        drawing.setDescription(" ");
        paintScene(scene, &drawing);
    } else {
        QImage image(size * sharpness, QImage::Format_RGB32);
        image.setDevicePixelRatio(sharpness);
        image.fill(theme::paper());
        paintScene(scene, &image);
        image.save(&bytes, "PNG");
    }
    run::writeFile(path, bytes.data());
}

} // namespace invar::views
