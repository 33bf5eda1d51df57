#pragma once

#include "core/model/change.h"

#include <QAbstractTableModel>

namespace invar::views {

/// A witness's values: their names, then a column for each source that made the call.
class WitnessModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setWitness(Witness witness);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    Side sourceOfColumn(int column) const;

    Witness m_witness;
};

} // namespace invar::views
