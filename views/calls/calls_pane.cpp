#include "views/calls/calls_pane.h"

#include "core/model/tr.h"
#include "views/calls/graph_image.h"
#include "views/calls/graph_items.h"
#include "views/calls/graph_layout.h"
#include "views/common/dialogs.h"
#include "views/common/method_chooser.h"

#include <QWheelEvent>

namespace invar::views {
namespace {

constexpr double sceneMargin = 8;
/// A graph that would have to be smaller scrolls instead, so that it stays readable.
constexpr double smallestReadable = 0.72;
constexpr double smallestZoom = 0.2;
constexpr double largestZoom = 3;
constexpr double zoomPerWheelUnit = 1.0015;
constexpr double zoomPerKey = 1.2;
constexpr int deepestLevel = 3;
/// A larger crowd is listed, since it would make a row of several screens.
constexpr qsizetype mostExpandedInPlace = 8;

} // namespace

CallsPane::CallsPane(Selection& selection)
    : Pane("callsPane", Tr::tr("Calls")), m_selection(selection),
      m_showTests(new QCheckBox(Tr::tr("Tests"))),
      m_showUnchanged(new QCheckBox(Tr::tr("Unchanged"))),
      m_path(flatButton("pathToTest", Tr::tr("Path to a test"))), m_scene(new QGraphicsScene(this)),
      m_view(new QGraphicsView(m_scene)) {
    m_view->setObjectName("calls");
    m_view->setAccessibleName(Tr::tr("Call graph"));
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->setRenderHint(QPainter::Antialiasing);
    m_view->setDragMode(QGraphicsView::ScrollHandDrag);
    m_view->setTransformationAnchor(QGraphicsView::AnchorUnderMouse);
    m_view->installEventFilter(this);
    m_view->viewport()->installEventFilter(this);
    body()->addWidget(m_view);
    setFocusProxy(m_view);
    createSwitches();
    connect(&selection, &Selection::reportChanged, this, [this] { m_shownMethod.reset(); });
    connect(&selection, &Selection::focusChanged, this, &CallsPane::showFocus);
}

bool CallsPane::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize && watched == m_view && m_options.fan != fanThatFits()) {
        rebuild();
    } else if (event->type() == QEvent::Resize && watched == m_view) {
        fit(smallestReadable);
    }
    const auto* wheel = dynamic_cast<QWheelEvent*>(event);
    if (wheel != nullptr && wheel->modifiers().testFlag(Qt::ControlModifier)) {
        zoomBy(std::pow(zoomPerWheelUnit, wheel->angleDelta().y()));
        return true;
    }
    const QString key =
        event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->text() : QString();
    if (key == "+" || key == "-") {
        zoomBy(key == "+" ? zoomPerKey : 1 / zoomPerKey);
        return true;
    }
    return false;
}

void CallsPane::createSwitches() {
    QLabel* title = headingLabel(Tr::tr("Calls"));
    title->setToolTip(
        Tr::tr("Callers are above, callees below. Counts are on the old source and on the new."));
    QToolButton* fitButton = flatButton("fit", Tr::tr("Fit"));
    QToolButton* saveButton = flatButton("saveGraph", Tr::tr("Save…"));
    m_showTests->setObjectName("showTests");
    m_showUnchanged->setObjectName("showUnchangedMethods");
    m_depth->setObjectName("depth");
    m_depth->setAccessibleName(Tr::tr("Depth"));
    for (int depth = 1; depth <= deepestLevel; ++depth) {
        m_depth->addItem(Tr::tr("Depth %1").arg(depth));
    }
    m_path->setCheckable(true);
    titleRow()->setSpacing(6);
    titleRow()->addWidget(title, 1);
    for (QCheckBox* box : {m_showTests, m_showUnchanged}) {
        box->setChecked(true);
        titleRow()->addWidget(box);
        connect(box, &QCheckBox::toggled, this, &CallsPane::rebuild);
    }
    for (QWidget* widget : QWidgetList{m_depth, m_path, fitButton, saveButton}) {
        titleRow()->addWidget(widget);
    }
    connect(m_depth, &QComboBox::currentIndexChanged, this, &CallsPane::rebuild);
    connect(m_path, &QToolButton::toggled, this, &CallsPane::rebuild);
    connect(fitButton, &QToolButton::clicked, this, [this] { fit(smallestZoom); });
    connect(saveButton, &QToolButton::clicked, this, &CallsPane::save);
}

void CallsPane::showFocus() {
    if (m_shownMethod != m_selection.focus().method) {
        m_shownMethod = m_selection.focus().method;
        m_options.expanded.clear();
        rebuild();
    }
}

void CallsPane::rebuild() {
    m_options = {m_depth->currentIndex() + 1,  fanThatFits(),       m_showTests->isChecked(),
                 m_showUnchanged->isChecked(), m_path->isChecked(), m_options.expanded};
    const Graph graph =
        neighbourhoodOf(m_selection.focus().method, m_selection.report(), m_options);
    const QList<QRectF> places = layOutGraph(graph, NodeItem::standardSize());
    m_scene->clear();
    for (qsizetype index = 0; index < graph.size(); ++index) {
        if (const int parent = graph[index].parent; parent < 0) {
            m_scene->addItem(new NodeItem(graph[index], places[index], true));
        } else {
            addNeighbour(graph[index], graph[parent].method, places[index], places[parent]);
        }
    }
    if (const QString remark = remarkOn(graph); !remark.isEmpty()) {
        QGraphicsSimpleTextItem* item = m_scene->addSimpleText(remark);
        item->setBrush(theme::faintText());
        item->setPos(QPointF(0, graph.isEmpty() ? 0 : -NodeItem::standardSize().height())
                     - item->boundingRect().center());
    }
    // The same width on both sides keeps the focused method in the middle.
    const QRectF bounds = m_scene->itemsBoundingRect();
    const double half = std::max(-bounds.left(), bounds.right()) + sceneMargin;
    m_scene->setSceneRect(-half, bounds.top() - sceneMargin, 2 * half,
                          bounds.height() + 2 * sceneMargin);
    fit(smallestReadable);
}

void CallsPane::addNeighbour(const GraphNode& node, const QString& parent, const QRectF& place,
                             const QRectF& parentPlace) {
    auto* item = new NodeItem(node, place, false);
    m_scene->addItem(item);
    // Queued, because rebuilding deletes the item whose event is still being handled.
    const auto onClick = [this, node, parent] { activate(node, parent); };
    const auto onEdge = [this, node, parent] { showCallSite(node, parent); };
    connect(item, &NodeItem::activated, this, onClick, Qt::QueuedConnection);
    connect(item, &NodeItem::edgeActivated, this, onEdge, Qt::QueuedConnection);
    if (node.direction <= Direction::Callees || !node.method.isEmpty()) {
        auto* edge = new EdgeItem(node, place, parentPlace);
        m_scene->addItem(edge);
        connect(edge, &EdgeItem::activated, this, onEdge, Qt::QueuedConnection);
    }
}

void CallsPane::activate(const GraphNode& node, const QString& parent) {
    if (!node.method.isEmpty()) {
        m_selection.selectMethod(node.method);
    } else if (node.bundled.size() > mostExpandedInPlace || node.direction > Direction::Callees) {
        MethodChooser::popUp(this, m_selection, node.bundled);
    } else {
        m_options.expanded.insert({parent, static_cast<int>(node.direction)});
        rebuild();
    }
}

void CallsPane::showCallSite(const GraphNode& node, const QString& parent) {
    if (node.method.isEmpty() || node.direction > Direction::Callees) {
        activate(node, parent);
        return;
    }
    const QString& caller = node.direction == Direction::Callers ? node.method : parent;
    const Method* reported = m_selection.report().findMethod(caller);
    m_selection.setFocus({.method = caller,
                          .mode = m_selection.focus().mode,
                          .side = reported == nullptr ? Side::New : reported->latestSide(),
                          .line = node.line});
}

QString CallsPane::remarkOn(const Graph& graph) const {
    if (graph.isEmpty()) {
        if (m_selection.isPending()) {
            return Tr::tr("Calls appear here once the analysis has ended.");
        }
        return m_selection.report().wasAnalysed()
                   ? Tr::tr("Choose a method to see its calls.")
                   : Tr::tr("Without an analysis there are no calls to show.");
    }
    const bool hasCaller =
        std::ranges::count(graph.sliced(1), Direction::Callers, &GraphNode::direction) > 0;
    return m_options.showsPathToTest && !hasCaller
               ? Tr::tr("No chain of calls leads here from a test.")
               : QString();
}

void CallsPane::zoomBy(double factor) {
    const double zoom = m_view->transform().m11();
    const double bounded = std::clamp(zoom * factor, smallestZoom, largestZoom);
    m_view->scale(bounded / zoom, bounded / zoom);
}

void CallsPane::fit(double smallest) {
    const QRectF scene = m_scene->sceneRect();
    if (scene.isEmpty()) {
        return;
    }
    const double room =
        std::min((m_view->width() - 4) / scene.width(), (m_view->height() - 4) / scene.height());
    const double scale = std::clamp(room, smallest, 1.0);
    m_view->setTransform(QTransform::fromScale(scale, scale));
    m_view->centerOn(0, 0);
}

void CallsPane::save() {
    chooseFile(this, FileChoice::New, Tr::tr("Save the call graph"), "calls",
               {"SVG (*.svg)", "PNG (*.png)"}, [this](const QString& path) {
                   try {
                       saveImage(*m_scene, path);
                   } catch (const Failure& failure) {
                       showProblem(this, failure.problem());
                   }
               });
}

int CallsPane::fanThatFits() const {
    const double nodes = m_view->width() / (NodeItem::standardSize().width() + 2 * sceneMargin);
    return m_depth->currentIndex() > 0 ? 3 : std::clamp(static_cast<int>(nodes), 3, 7);
}

} // namespace invar::views
