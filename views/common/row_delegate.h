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
    /// By a hash of a row and its width. Laying out text is most of what a click costs.
    mutable QHash<std::size_t, int> m_heights;
};

} // namespace invar::views
