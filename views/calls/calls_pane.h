#pragma once

#include "views/calls/neighbourhood.h"
#include "views/selection.h"

#include <QCheckBox>
#include <QGraphicsView>

namespace invar::views {

/// The focused method among its callers and callees. A click on one of them moves the focus there.
class CallsPane : public QWidget {
public:
    explicit CallsPane(Selection& selection);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showFocus();
    void rebuild();
    void addMethod(const Method& method);
    void addNeighbour(const GraphNode& node, Direction direction, const QRectF& place,
                      const QRectF& centre);
    void addRemark(const QString& text, const QPointF& middle);
    void fit();

    Selection& m_selection;
    QCheckBox* m_showTests;
    QGraphicsScene* m_scene;
    QGraphicsView* m_view;
    /// Empty if the scene is out of date.
    std::optional<QString> m_shownMethod;
    PerEnum<Direction, bool> m_isExpanded;
};

} // namespace invar::views
