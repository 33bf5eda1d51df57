#include "core/model/warning_wording.h"

#include "core/model/tr.h"

namespace invar::wording {

QString warningSummary(const WarningChanges& changes) {
    if (changes.analysers.isEmpty()) {
        return {};
    }
    return Tr::tr("%1: %2 new, %3 fixed, %4 in both commits and hidden")
        .arg(changes.analysers.join(", "), QString::number(changes.introduced.size()),
             QString::number(changes.fixed.size()), QString::number(changes.kept));
}

QString placeOf(const Warning& warning) {
    const QString rule = QString(warning.analyser + ' ' + warning.rule).trimmed();
    const QString line = warning.line == 0 ? QString() : ':' + QString::number(warning.line);
    return warning.file.isEmpty() ? rule : rule + ", " + warning.file.section('/', -1) + line;
}

} // namespace invar::wording
