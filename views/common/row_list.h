#pragma once

#include "views/common/row.h"

#include <QAbstractListModel>
#include <QListView>

namespace invar::views {

class RowModel : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    const QList<Row>& rows() const { return m_rows; }
    void setRows(QList<Row> rows);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    QList<Row> m_rows;
};

class RowList : public QListView {
    Q_OBJECT

public:
    RowList(const QString& objectName, const QString& accessibleName);

    const QList<Row>& rows() const { return m_model.rows(); }
    /// Keeps the scroll position.
    void setRows(QList<Row> rows);
    /// Highlights the first row whose target passes the test, or none. It emits nothing.
    void highlight(const std::function<bool(const Focus&)>& isWanted);
    /// For a list at the side of the window.
    void setShaded();
    QSize sizeHint() const override { return {200, 100}; }
    QSize minimumSizeHint() const override { return {100, 40}; }

signals:
    /// By a click or by the keyboard.
    void chosen(const invar::views::Focus& target);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override {}
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void choose(const QModelIndex& index, bool isDeliberate);

    RowModel m_model;
};

} // namespace invar::views
