#include "core/review/warnings/matching.h"

#include <QHash>
#include <QRegularExpression>

namespace invar::review {
namespace {

/// A warning, in the terms of the new commit.
struct Candidate {
    Warning warning;
    QString file;
    /// Zero if the commit edited it.
    int line = 0;
    /// The text of its line. Empty in an unchanged file.
    QString code;
    bool isInChangedFile = false;

    /// Messages name lines and counts, which shift.
    QString gist() const {
        static const QRegularExpression number(R"(\b\d+\b)");
        return QString(warning.message).remove(number);
    }
    QString scope() const { return warning.method.isEmpty() ? file : warning.method; }
};

/// Empty for a warning that it cannot match.
using Likeness = QStringList (*)(const Candidate&);

QStringList onlyIf(bool holds, const QStringList& parts) {
    return holds ? parts : QStringList();
}

/// The surest first.
constexpr std::array<Likeness, 6> likenesses{
    [](const Candidate& each) {
        return onlyIf(each.line != 0, {each.file, QString::number(each.line), each.gist()});
    },
    [](const Candidate& each) { return onlyIf(!each.code.isEmpty(), {each.scope(), each.code}); },
    // Its message names something that was renamed.
    [](const Candidate& each) {
        return onlyIf(each.line != 0, {each.file, QString::number(each.line)});
    },
    // Its line was edited, or it is about a whole method or class.
    [](const Candidate& each) { return QStringList{each.scope(), each.gist()}; },
    // Its code moved, as into a new method or file.
    [](const Candidate& each) {
        return onlyIf(each.line == 0 && !each.code.isEmpty(), {each.code});
    },
    // Its line was edited, and its message names what changed.
    [](const Candidate& each) {
        return onlyIf(each.line == 0 && !each.warning.method.isEmpty(), {each.warning.method});
    }};

QList<Candidate> candidatesOn(Side side, const QList<Warning>& warnings,
                              const QList<SourceFile>& files) {
    QHash<QString, std::pair<const SourceFile*, QStringList>> changed;
    for (const SourceFile& file : files) {
        if (file.isChanged && !file.path[side].isEmpty()) {
            changed.insert(file.path[side], {&file, file.lines(side)});
        }
    }
    QList<Candidate> candidates;
    for (const Warning& warning : warnings) {
        const auto [file, lines] = changed.value(warning.file);
        if (file == nullptr) {
            candidates.append({warning, warning.file, warning.line});
            continue;
        }
        const int line = side == Side::Old ? file->newLineOf(warning.line) : warning.line;
        candidates.append({warning, file->latestPath(),
                           file->isEdited(side, warning.line) ? 0 : line,
                           lines.value(warning.line - 1).simplified(), true});
    }
    return candidates;
}

void removePairs(Sided<QList<Candidate>>& left, Likeness likeness, WarningChanges& changes) {
    const auto keyOf = [&](const Candidate& each) {
        const QStringList parts = likeness(each);
        return onlyIf(!parts.isEmpty(), parts + QStringList{each.warning.rule});
    };
    QHash<QStringList, int> unpaired;
    QHash<QStringList, int> paired;
    for (const Candidate& old : std::as_const(left[Side::Old])) {
        ++unpaired[keyOf(old)];
    }
    unpaired.remove(QStringList());
    QList<Candidate> news;
    for (const Candidate& each : std::as_const(left[Side::New])) {
        if (const QStringList key = keyOf(each); unpaired[key]-- > 0) {
            ++paired[key];
            ++changes.kept;
            changes.keptInChangedFiles += each.isInChangedFile ? 1 : 0;
        } else {
            news.append(each);
        }
    }
    QList<Candidate> gone;
    for (const Candidate& old : std::as_const(left[Side::Old])) {
        if (paired[keyOf(old)]-- <= 0) {
            gone.append(old);
        }
    }
    left = {{gone, news}};
}

} // namespace

void matchWarnings(const Sided<QList<Warning>>& warnings, const QList<SourceFile>& changedFiles,
                   WarningChanges& changes) {
    Sided<QList<Candidate>> left;
    for (const Side side : allSides) {
        left[side] = candidatesOn(side, warnings[side], changedFiles);
    }
    for (const Likeness likeness : likenesses) {
        removePairs(left, likeness, changes);
    }
    for (const Candidate& each : std::as_const(left[Side::Old])) {
        changes.fixed.append(each.warning);
    }
    // What lies in the commit's own lines is most plainly its doing.
    std::ranges::stable_sort(left[Side::New], {}, [](const Candidate& each) {
        return std::pair(!each.isInChangedFile, each.line != 0);
    });
    for (const Candidate& each : std::as_const(left[Side::New])) {
        changes.introduced.append(each.warning);
    }
}

} // namespace invar::review
