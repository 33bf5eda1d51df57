#pragma once

#include "views/common/row_list.h"

#include <QAbstractItemDelegate>

namespace invar::views {

class RowDelegate : public QAbstractItemDelegate {
public:
    RowDelegate(const RowModel& model, QListView* view)
        : QAbstractItemDelegate(view), m_model(model), m_view(view) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    const RowModel& m_model;
    QListView* m_view;
};

} // namespace invar::views
