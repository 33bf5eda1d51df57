#include "views/calls/calls_pane.h"

#include "core/model/tr.h"
#include "views/calls/graph_items.h"
#include "views/calls/graph_layout.h"
#include "views/common/widgets.h"

#include <QToolButton>
#include <QWheelEvent>

namespace invar::views {
namespace {

constexpr double sceneMargin = 10;
/// A graph that would have to be smaller scrolls instead, so that it stays readable.
constexpr double smallestFit = 0.7;
constexpr double zoomPerWheelUnit = 1.0015;

} // namespace

CallsPane::CallsPane(Selection& selection)
    : m_selection(selection), m_showTests(new QCheckBox(Tr::tr("Tests"))),
      m_scene(new QGraphicsScene(this)), m_view(new QGraphicsView(m_scene)) {
    auto* title = new QLabel(Tr::tr("Calls"));
    title->setFont(theme::bold(font()));
    auto* legend = new ElidedLabel("callsLegend", true);
    legend->setText(Tr::tr("callers above, callees below; counts are old → new"));
    auto* fitButton = new QToolButton;
    fitButton->setText(Tr::tr("Fit"));
    fitButton->setAutoRaise(true);
    m_showTests->setObjectName("showTests");
    m_showTests->setChecked(true);
    m_view->setObjectName("calls");
    m_view->setAccessibleName(Tr::tr("Call graph"));
    m_view->setFrameShape(QFrame::NoFrame);
    m_view->setRenderHint(QPainter::Antialiasing);
    m_view->setDragMode(QGraphicsView::ScrollHandDrag);
    m_view->installEventFilter(this);
    m_view->viewport()->installEventFilter(this);

    QVBoxLayout* layout = paneLayout(this);
    QHBoxLayout* titleRow = addTitleRow(layout);
    titleRow->addWidget(title);
    titleRow->addWidget(legend, 1);
    titleRow->addWidget(m_showTests);
    titleRow->addWidget(fitButton);
    layout->addWidget(ruleLine());
    layout->addWidget(m_view);

    connect(fitButton, &QToolButton::clicked, this, &CallsPane::fit);
    connect(m_showTests, &QCheckBox::toggled, this, &CallsPane::rebuild);
    connect(&selection, &Selection::reportChanged, this, [this] { m_shownMethod.reset(); });
    connect(&selection, &Selection::focusChanged, this, &CallsPane::showFocus);
}

bool CallsPane::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize && watched == m_view) {
        fit();
    }
    const auto* wheel = dynamic_cast<QWheelEvent*>(event);
    if (wheel == nullptr || !wheel->modifiers().testFlag(Qt::ControlModifier)) {
        return false;
    }
    const double zoom =
        m_view->transform().m11() * std::pow(zoomPerWheelUnit, wheel->angleDelta().y());
    const double bounded = std::clamp(zoom, 0.25, 3.0);
    m_view->setTransform(QTransform::fromScale(bounded, bounded));
    return true;
}

void CallsPane::showFocus() {
    if (m_shownMethod != m_selection.focus().method) {
        m_shownMethod = m_selection.focus().method;
        m_isExpanded = {};
        rebuild();
    }
}

void CallsPane::rebuild() {
    m_scene->clear();
    if (const Method* method = m_selection.method()) {
        addMethod(*method);
    } else if (m_selection.isPending() || !m_selection.focus().method.isEmpty()) {
        addRemark(Tr::tr("Calls appear here once the analysis has ended."), {});
    } else if (!m_selection.report().methods.isEmpty()) {
        addRemark(Tr::tr("Choose a method to see its calls."), {});
    }
    // The same width on both sides keeps the focused method in the middle.
    const QRectF bounds = m_scene->itemsBoundingRect();
    const double half = std::max(-bounds.left(), bounds.right()) + sceneMargin;
    m_scene->setSceneRect(-half, bounds.top() - sceneMargin, 2 * half,
                          bounds.height() + 2 * sceneMargin);
    fit();
}

void CallsPane::addMethod(const Method& method) {
    PerEnum<Direction, QList<GraphNode>> nodes;
    PerEnum<Direction, int> counts;
    for (const Direction direction : allDirections) {
        nodes[direction] = neighbourNodes(method, direction, m_selection.report(),
                                          m_showTests->isChecked(), m_isExpanded[direction]);
        counts[direction] = static_cast<int>(nodes[direction].size());
    }
    const GraphLayout layout = layOutGraph(counts, NodeItem::standardSize());
    m_scene->addItem(new NodeItem(nodeOf(method, m_selection.report()), layout.centre, true));
    for (const Direction direction : allDirections) {
        for (int index = 0; index < counts[direction]; ++index) {
            addNeighbour(nodes[direction][index], direction, layout.neighbours[direction][index],
                         layout.centre);
        }
    }
    for (const Direction direction : {Direction::Before, Direction::After}) {
        if (counts[direction] > 0) {
            const QRectF& first = layout.neighbours[direction].first();
            addRemark(direction == Direction::Before ? Tr::tr("just before") : Tr::tr("just after"),
                      {first.center().x(), first.top() - sceneMargin});
        }
    }
}

void CallsPane::addNeighbour(const GraphNode& node, Direction direction, const QRectF& place,
                             const QRectF& centre) {
    auto* item = new NodeItem(node, place, false);
    m_scene->addItem(item);
    addEdge(*m_scene, node, direction, place, centre);
    const auto activate = [this, direction, method = node.method] {
        if (method.isEmpty()) {
            m_isExpanded[direction] = true;
            rebuild();
        } else {
            m_selection.selectMethod(method);
        }
    };
    // Queued, because rebuilding deletes the item whose event is still being handled.
    connect(item, &NodeItem::activated, this, activate, Qt::QueuedConnection);
}

void CallsPane::addRemark(const QString& text, const QPointF& middle) {
    QGraphicsSimpleTextItem* remark = m_scene->addSimpleText(text, theme::smallFont());
    remark->setBrush(theme::faintText());
    remark->setPos(middle - remark->boundingRect().center());
}

void CallsPane::fit() {
    const QRectF scene = m_scene->sceneRect();
    if (scene.isEmpty()) {
        return;
    }
    const double room =
        std::min((m_view->width() - 2) / scene.width(), (m_view->height() - 2) / scene.height());
    const double scale = std::clamp(room, smallestFit, 1.0);
    m_view->setTransform(QTransform::fromScale(scale, scale));
    m_view->centerOn(0, 0);
}

} // namespace invar::views
