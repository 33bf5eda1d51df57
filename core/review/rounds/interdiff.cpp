#include "core/review/rounds/interdiff.h"

#include "core/git/diff.h"
#include "core/git/merge.h"

#include <algorithm>

namespace invar::review {
namespace {

QString fileNameOf(const SourceFile& file) {
    return file.latestPath().section('/', -1);
}

/// Takes the file out of the list that has a path in common. Failing that, the base may have moved
/// it to another folder.
std::optional<SourceFile> takeCounterpart(QList<SourceFile>& files, const SourceFile& wanted,
                                          bool goesByName) {
    const auto found = std::ranges::find_if(files, [&](const SourceFile& file) {
        const auto sharesPath = [&](Side side) {
            return !file.path[side].isEmpty() && file.path[side] == wanted.path[side];
        };
        return goesByName ? fileNameOf(file) == fileNameOf(wanted)
                          : std::ranges::any_of(allSides, sharesPath)
                                || file.latestPath() == wanted.latestPath();
    });
    return found == files.end() ? std::nullopt : std::optional(files.takeAt(found - files.begin()));
}

void addDifference(const SourceFile& earlier, const SourceFile& later, Round& round) {
    const git::Rebased rebased = git::rebaseText(earlier.text, later.text[Side::Old]);
    // A move that the base made is no news.
    const bool stayedInPlace = earlier.path[Side::Old] == earlier.path[Side::New];
    SourceFile file{.path = {{stayedInPlace ? later.path[Side::Old] : earlier.path[Side::New],
                              later.path[Side::New]}},
                    .text = {{rebased.text, later.text[Side::New]}},
                    .isChanged = true,
                    .isBinary = earlier.isBinary || later.isBinary};
    file.hunks = git::hunksBetweenTexts(file);
    const bool hasOtherBytes = file.isBinary && earlier.newBlob != later.newBlob;
    if (file.hunks.isEmpty() && !hasOtherBytes && file.path[Side::Old] == file.path[Side::New]) {
        return;
    }
    // The base has lost a file that the earlier change edited.
    if (file.latestPath().isEmpty()) {
        file.path[Side::Old] = earlier.latestPath();
    }
    round.files.append(file);
    if (rebased.hadConflict) {
        round.conflicts.append(file.latestPath());
    }
}

/// As the later commit has a file that only the earlier change touched.
SourceFile untouched(const SourceFile& earlier,
                     const std::function<QString(const QString&)>& textOf) {
    for (const QString& path : {earlier.path[Side::New], earlier.path[Side::Old]}) {
        if (const QString text = path.isEmpty() ? path : textOf(path); !text.isEmpty()) {
            const QString shown = earlier.isBinary ? QString() : text;
            return {.path = {{path, path}}, .text = {{shown, shown}}};
        }
    }
    return {};
}

} // namespace

void compareChanges(const QList<SourceFile>& earlier, const QList<SourceFile>& later,
                    const std::function<QString(const QString&)>& textOf, Round& round) {
    QList<SourceFile> left = earlier;
    QList<SourceFile> fresh = later;
    fresh.removeIf([](const SourceFile& file) { return !file.isChanged; });
    for (const bool goesByName : {false, true}) {
        QList<SourceFile> unmatched;
        for (const SourceFile& file : std::as_const(left)) {
            const bool mayMatch = !goesByName || untouched(file, textOf).latestPath().isEmpty();
            if (const auto other =
                    mayMatch ? takeCounterpart(fresh, file, goesByName) : std::nullopt) {
                addDifference(file, *other, round);
            } else {
                unmatched.append(file);
            }
        }
        left = unmatched;
    }
    for (const SourceFile& file : std::as_const(left)) {
        addDifference(file, untouched(file, textOf), round);
    }
    round.files += fresh;
    std::ranges::sort(round.files, {}, &SourceFile::latestPath);
}

} // namespace invar::review
