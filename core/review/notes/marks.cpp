#include "core/review/notes/marks.h"

#include "core/run/digest.h"

namespace invar::review {

QString fingerprintOf(const Method& method, const Report& report) {
    QStringList parts;
    for (const Side side : allSides) {
        const Location& location = method.location[side];
        if (const SourceFile* file = report.findFile(side, location.file)) {
            parts << nameOf(side)
                  << file->text[side].section('\n', location.line - 1, location.lastLine - 1);
        }
    }
    for (const Finding& finding : report.findings) {
        if (finding.method == method.id) {
            parts << nameOf(finding.rule) << finding.test;
        }
    }
    for (const Change& change : method.modes[Mode::Source].changes) {
        parts.append(change.key());
    }
    return run::digestOf(parts);
}

QString fingerprintOf(const SourceFile& file) {
    QStringList parts;
    for (const Side side : allSides) {
        const QStringList lines = file.lines(side);
        parts.append(file.path[side]);
        for (const Hunk& hunk : file.hunks) {
            parts += lines.mid(hunk.start[side] - 1, hunk.count[side]);
        }
    }
    return run::digestOf(parts);
}

} // namespace invar::review
