#include "views/common/row_list.h"

#include "core/model/tr.h"
#include "views/common/row_delegate.h"
#include "views/common/widgets.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QMenu>
#include <QScrollBar>

namespace invar::views {

QString Row::plainText() const {
    QStringList parts = QStringList{title} + cells + QStringList{detail, badge};
    parts.removeAll(QString());
    return parts.join("  ");
}

void RowModel::setRows(QList<Row> rows) {
    beginResetModel();
    m_rows = std::move(rows);
    endResetModel();
}

int RowModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant RowModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Row& row = m_rows[index.row()];
    switch (role) {
    case Qt::DisplayRole:
        return row.title;
    case Qt::AccessibleTextRole:
        return QString(row.mark + ' ' + row.plainText()).trimmed();
    case Qt::ToolTipRole:
        return plainToolTip(row.toolTip);
    default:
        return {};
    }
}

Qt::ItemFlags RowModel::flags(const QModelIndex& index) const {
    const bool isChoosable = index.isValid() && m_rows[index.row()].isChoosable();
    return isChoosable ? Qt::ItemIsEnabled | Qt::ItemIsSelectable : Qt::NoItemFlags;
}

RowList::RowList(const QString& objectName, const QString& accessibleName) {
    setObjectName(objectName);
    setAccessibleName(accessibleName);
    setModel(&m_model);
    setItemDelegate(new RowDelegate(m_model, this));
    setFrameShape(QFrame::NoFrame);
    setResizeMode(QListView::Adjust);
    setWordWrap(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    verticalScrollBar()->setSingleStep(fontMetrics().height());
    setMouseTracking(true);
}

void RowList::setRows(QList<Row> rows) {
    const int position = verticalScrollBar()->value();
    m_model.setRows(std::move(rows));
    doItemsLayout();
    verticalScrollBar()->setValue(position);
}

void RowList::highlight(const std::function<bool(const Focus&)>& isWanted) {
    const auto found = std::ranges::find_if(
        rows(), [&](const Row& row) { return row.target && isWanted(*row.target); });
    if (found == rows().end()) {
        selectionModel()->clear();
    } else {
        setCurrentIndex(m_model.index(static_cast<int>(found - rows().begin())));
    }
}

void RowList::setShaded() {
    QPalette shaded = palette();
    shaded.setColor(QPalette::Base, theme::shade());
    setPalette(shaded);
}

void RowList::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        choose(indexAt(event->pos()), true);
    }
}

void RowList::mouseMoveEvent(QMouseEvent* event) {
    const bool isChoosable = rows().value(indexAt(event->pos()).row()).isChoosable();
    viewport()->setCursor(isChoosable ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void RowList::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Copy)) {
        QApplication::clipboard()->setText(rows().value(currentIndex().row()).title);
        return;
    }
    const QModelIndex before = currentIndex();
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    QListView::keyPressEvent(event);
    if (currentIndex() != before || isEnter) {
        choose(currentIndex(), isEnter);
    } else if (event->key() == Qt::Key_Down || event->key() == Qt::Key_Up) {
        // Beyond the last row that can be chosen, there may be more to read.
        verticalScrollBar()->triggerAction(event->key() == Qt::Key_Down
                                               ? QScrollBar::SliderSingleStepAdd
                                               : QScrollBar::SliderSingleStepSub);
    }
}

void RowList::contextMenuEvent(QContextMenuEvent* event) {
    const Row row = rows().value(indexAt(event->pos()).row());
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(Tr::tr("Copy"),
                    [text = row.cells.isEmpty() ? row.title : row.plainText()] {
                        QApplication::clipboard()->setText(text);
                    })
        ->setEnabled(!row.title.isEmpty());
    menu->addAction(Tr::tr("Copy all"), this, [this] {
        QStringList lines;
        for (const Row& each : rows()) {
            lines.append(each.plainText());
        }
        QApplication::clipboard()->setText(lines.join('\n'));
    });
    menu->popup(event->globalPos());
}

void RowList::choose(const QModelIndex& index, bool isDeliberate) {
    // A copy, because the rows may be replaced in the meantime.
    const Row row = rows().value(index.row());
    if (row.target) {
        emit chosen(*row.target);
    } else if (row.action && isDeliberate) {
        row.action();
    }
}

} // namespace invar::views
