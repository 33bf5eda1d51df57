#include "core/trace/sample_table.h"

#include <QStringList>

#include <QRegularExpression>

namespace invar::trace {

QStringList Variable::steps() const {
    static const QRegularExpression path(R"(^(?|(?:size|type)\(([\w$.]+)\)|([\w$.]+)(?:\[\])?)$)",
                                         QRegularExpression::UseUnicodePropertiesOption);
    return path.match(name).captured(1).split('.', Qt::SkipEmptyParts);
}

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
