#pragma once

#include "views/calls/neighbourhood.h"
#include "views/common/pane.h"
#include "views/selection.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGraphicsView>

namespace invar::views {

/// The focused method among its callers and callees. A click on one of them moves the focus there.
class CallsPane : public Pane {
public:
    explicit CallsPane(Selection& selection);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void createSwitches();
    void showFocus();
    void rebuild();
    void addNeighbour(const GraphNode& node, const QString& parent, const QRectF& place,
                      const QRectF& parentPlace);
    void activate(const GraphNode& node, const QString& parent);
    void showCallSite(const GraphNode& node, const QString& parent);
    QString remarkOn(const Graph& graph) const;
    void zoomBy(double factor);
    void fit(double smallest);
    void save();
    int fanThatFits() const;

    Selection& m_selection;
    QCheckBox* m_showTests;
    QCheckBox* m_showUnchanged;
    QComboBox* m_depth = new QComboBox;
    QToolButton* m_path;
    QGraphicsScene* m_scene;
    QGraphicsView* m_view;
    /// Empty if the scene is out of date.
    std::optional<QString> m_shownMethod;
    GraphOptions m_options;
};

} // namespace invar::views
