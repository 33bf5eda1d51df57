#include "tests/support/workbench.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QGraphicsView>
#include <QLineEdit>
#include <QScrollBar>
#include <QTabBar>

namespace invar::testing {
namespace {

void require(bool condition, const QString& what) {
    if (!condition) {
        throw std::runtime_error(what.toStdString());
    }
}

} // namespace

Workbench::Workbench() : Workbench(review::Options{.folder = {}}) {}

Workbench::Workbench(const review::Options& options) : window(options) {
    window.resize(1500, 900);
    window.show();
    window.activateWindow();
    require(QTest::qWaitForWindowActive(&window), "the window is not active");
    if (!options.folder.isEmpty()) {
        window.openReview(false);
    }
}

void Workbench::waitForAnalysis() const {
    const bool hasEnded =
        QTest::qWaitFor([&] { return !text("verdict").isEmpty(); }, analysisTimeout);
    require(hasEnded, "no verdict: " + text("bannerCause"));
}

QString Workbench::text(const QString& name) const {
    const QWidget* widget = part(name);
    const QVariant words = widget->property("text");
    return widget->isVisible()
               ? (words.isValid() ? words : widget->property("plainText")).toString()
               : QString();
}

QStringList Workbench::titles(const QString& list) const {
    QStringList result;
    for (const views::Row& row : part<views::RowList>(list)->rows()) {
        result.append(row.title);
    }
    return result;
}

QStringList Workbench::rows(const QString& list) const {
    QStringList result;
    for (const views::Row& row : part<views::RowList>(list)->rows()) {
        result.append(QString(row.mark + ' ' + row.plainText()).simplified());
    }
    return result;
}

QString Workbench::selectedIn(const QString& list) const {
    return part<QListView>(list)->selectionModel()->selectedIndexes().value(0).data().toString();
}

QStringList Workbench::source() const {
    QStringList lines;
    for (const views::DiffRow& row : part<views::DiffView>("diff")->rows()) {
        lines.append(lineOf(row));
    }
    lines.removeAll(QString());
    return lines;
}

template <typename Item>
QList<Item*> Workbench::items() const {
    QList<Item*> found;
    for (QGraphicsItem* item : part<QGraphicsView>("calls")->items()) {
        if (auto* wanted = dynamic_cast<Item*>(item)) {
            found.append(wanted);
        }
    }
    return found;
}

QStringList Workbench::nodes() const {
    QStringList names;
    for (const views::NodeItem* item : items<views::NodeItem>()) {
        names.append(item->node().title);
    }
    names.sort();
    return names;
}

QString Workbench::centre() const {
    const QList<views::NodeItem*> all = items<views::NodeItem>();
    const auto found = std::ranges::find_if(all, &views::NodeItem::isCentre);
    return found == all.end() ? QString() : (*found)->node().title;
}

void Workbench::click(const QString& button) const {
    auto* widget = part<QAbstractButton>(button);
    require(widget->isVisible() && widget->isEnabled(), button + " cannot be clicked");
    QTest::mouseClick(widget, Qt::LeftButton, {}, QPoint(8, widget->height() / 2));
}

void Workbench::clickRow(const QString& list, const QString& title) const {
    auto* view = part<QListView>(list);
    require(view->isVisible() && titles(list).contains(title),
            title + " is not among " + titles(list).join(" | "));
    const QModelIndex index =
        view->model()->index(static_cast<int>(titles(list).indexOf(title)), 0);
    view->scrollTo(index);
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(index).center());
}

void Workbench::clickTab(const QString& tabs, int index) const {
    auto* bar = part<QTabBar>(tabs);
    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(index).center());
}

void Workbench::clickSource(const QString& line) const {
    auto* diff = part<views::DiffView>("diff");
    const auto found = std::ranges::find(diff->rows(), line,
                                         [&](const views::DiffRow& row) { return lineOf(row); });
    require(found != diff->rows().end(), line + " is not among " + source().join(" | "));
    const auto row = static_cast<int>(found - diff->rows().begin());
    diff->verticalScrollBar()->setValue(row);
    QTest::mouseClick(diff->viewport(), Qt::LeftButton, {},
                      diff->rowRect(row).center() + QPoint(100, 0));
}

void Workbench::clickNode(const QString& title) const {
    const QList<views::NodeItem*> all = items<views::NodeItem>();
    const auto found =
        std::ranges::find(all, title, [](const auto* item) { return item->node().title; });
    require(found != all.end(), title + " is not among " + nodes().join(" | "));
    clickScene((*found)->boundingRect().center());
}

void Workbench::clickEdge(const QString& title) const {
    const QList<views::EdgeItem*> all = items<views::EdgeItem>();
    const auto found =
        std::ranges::find(all, title, [](const auto* item) { return item->node().title; });
    require(found != all.end(), title + " is not among " + nodes().join(" | "));
    clickScene((*found)->middle());
}

void Workbench::pick(const QString& comboBox, const QString& item) const {
    auto* box = part<QComboBox>(comboBox);
    const int wanted = box->findText(item, Qt::MatchStartsWith);
    require(wanted >= 0 && box->isEnabled(), item + " is not in " + comboBox);
    for (int steps = std::abs(wanted - box->currentIndex()); steps > 0; --steps) {
        QTest::keyClick(box, wanted > box->currentIndex() ? Qt::Key_Down : Qt::Key_Up);
    }
}

void Workbench::press(QKeyCombination key) const {
    QTest::keyClick(holderOfKeys(), key.key(), key.keyboardModifiers());
    QCoreApplication::processEvents();
}

void Workbench::type(const QString& text) const {
    for (const QChar letter : text) {
        QTest::keyClick(holderOfKeys(), letter.toLatin1());
    }
    restoreFocus();
}

void Workbench::answerFileDialog(const QString& path) const {
    auto* field = part<QLineEdit>("fileNameEdit");
    field->setText(path);
    QTest::keyClick(field, Qt::Key_Return);
    require(QTest::qWaitFor([&] { return !shows("fileNameEdit"); }), "the dialog refused " + path);
    activateTopWindow();
}

QWidget* Workbench::holderOfKeys() const {
    restoreFocus();
    QWidget* popUp = QApplication::activePopupWidget();
    if (popUp != nullptr) {
        return popUp->focusWidget() != nullptr ? popUp->focusWidget() : popUp;
    }
    return QApplication::focusWidget() != nullptr ? QApplication::focusWidget()
                                                  : QApplication::activeWindow();
}

/// No window manager is there to give it back when a pop-up or a dialog closes.
void Workbench::restoreFocus() const {
    QCoreApplication::processEvents();
    const QWidget* active = QApplication::activeWindow();
    if (QApplication::activePopupWidget() == nullptr
        && (active == nullptr || !active->isVisible())) {
        activateTopWindow();
    }
}

void Workbench::activateTopWindow() const {
    QWidget* dialog = QApplication::activeModalWidget();
    QWidget* top = dialog != nullptr ? dialog : part("diff")->window();
    top->activateWindow();
    require(QTest::qWaitFor([&] { return top->isActiveWindow(); }), "no active window");
}

QWidget* Workbench::find(const QString& name) const {
    const QWidgetList all = window.findChildren<QWidget*>(name);
    const auto visible = std::ranges::find_if(all, &QWidget::isVisible);
    return visible != all.end() ? *visible : all.value(0);
}

QString Workbench::lineOf(const views::DiffRow& row) const {
    const auto* diff = part<views::DiffView>("diff");
    if (row.kind == views::DiffRow::Kind::Annotation) {
        return '@' + diff->annotations()[row.number].text;
    }
    if (row.kind == views::DiffRow::Kind::Fold) {
        return "...";
    }
    if (row.line[Side::New] == 0 || row.part > 0) {
        return {};
    }
    return (row.kind == views::DiffRow::Kind::Changed ? "+" : "")
           + diff->document().text(Side::New).text(row.line[Side::New]).trimmed();
}

void Workbench::clickScene(const QPointF& point) const {
    auto* view = part<QGraphicsView>("calls");
    view->centerOn(point);
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->mapFromScene(point));
    QCoreApplication::processEvents();
}

} // namespace invar::testing
