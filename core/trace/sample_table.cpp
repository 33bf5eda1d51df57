#include "core/trace/sample_table.h"

#include <QStringList>

namespace invar::trace {

QString SampleTable::showCell(VariableId variable, RowId row) const {
    constexpr qsizetype mostShownElements = 8;
    const CellType type = variables[variable].type;
    if (!variables[variable].isSequence()) {
        return pool->show(type, cell(variable, row));
    }
    QStringList parts;
    for (const Cell element : pool->sequence(cell(variable, row)).elements) {
        if (parts.size() == mostShownElements) {
            parts.append("…");
            break;
        }
        parts.append(pool->show(type, element));
    }
    return '[' + parts.join(", ") + ']';
}

} // namespace invar::trace
