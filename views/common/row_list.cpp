#include "views/common/row_list.h"

#include "views/common/row_delegate.h"
#include "views/common/widgets.h"

#include <QKeyEvent>
#include <QScrollBar>

namespace invar::views {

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
        return QStringList{row.mark, row.title, row.detail, row.badge}.join(' ').trimmed();
    case Qt::ToolTipRole:
        return row.target ? plainToolTip((row.title + '\n' + row.detail).trimmed()) : QVariant();
    default:
        return {};
    }
}

Qt::ItemFlags RowModel::flags(const QModelIndex& index) const {
    const bool isChoosable = index.isValid() && m_rows[index.row()].target.has_value();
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
        clearSelection();
    } else {
        setCurrentIndex(m_model.index(static_cast<int>(found - rows().begin())));
    }
}

void RowList::mousePressEvent(QMouseEvent* event) {
    choose(indexAt(event->pos()));
}

void RowList::keyPressEvent(QKeyEvent* event) {
    const QModelIndex before = currentIndex();
    QListView::keyPressEvent(event);
    if (currentIndex() != before || event->key() == Qt::Key_Return) {
        choose(currentIndex());
    }
}

void RowList::choose(const QModelIndex& index) {
    // A copy, because the rows may be replaced while the signal is handled.
    if (const std::optional<Focus> target = rows().value(index.row()).target) {
        emit chosen(*target);
    }
}

} // namespace invar::views
