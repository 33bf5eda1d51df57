#include "views/evidence/witness_model.h"

#include "core/model/tr.h"
#include "views/common/widgets.h"

namespace invar::views {

void WitnessModel::setWitness(Witness witness) {
    beginResetModel();
    m_witness = std::move(witness);
    // What the witness is about comes first, where a small pane still shows it.
    std::ranges::stable_partition(m_witness.values, &WitnessValue::isInvolved);
    endResetModel();
}

int WitnessModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_witness.values.size());
}

int WitnessModel::columnCount(const QModelIndex& parent) const {
    if (parent.isValid()) {
        return 0;
    }
    return m_witness.isOnBothSources ? 3 : 2;
}

QVariant WitnessModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const WitnessValue& value = m_witness.values[index.row()];
    const QString& text =
        index.column() == 0 ? value.name : value.text[sourceOfColumn(index.column())];
    const bool differs =
        m_witness.isOnBothSources && value.text[Side::Old] != value.text[Side::New];
    switch (role) {
    case Qt::DisplayRole:
        return text;
    case Qt::ToolTipRole:
        return plainToolTip(text);
    case Qt::FontRole:
        return differs ? theme::bold(theme::codeFont()) : theme::codeFont();
    case Qt::BackgroundRole:
        return value.isInvolved ? QBrush(theme::wash(theme::Tone::Warning)) : QVariant();
    default:
        return {};
    }
}

QVariant WitnessModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    if (section == 0) {
        return Tr::tr("variable");
    }
    return sourceOfColumn(section) == Side::Old ? Tr::tr("old source") : Tr::tr("new source");
}

Side WitnessModel::sourceOfColumn(int column) const {
    return m_witness.isOnBothSources ? allSides.at(column - 1) : m_witness.source;
}

} // namespace invar::views
