#include "core/git/diff.h"

#include "core/git/handles.h"
#include "core/git/submodules.h"
#include "core/model/text_encoding.h"

namespace invar::git {
namespace {

constexpr git_off_t largestShownFile = 8 << 20;

git_diff_options diffOptions() {
    git_diff_options options = GIT_DIFF_OPTIONS_INIT;
    options.context_lines = 0;
    options.max_size = largestShownFile;
    options.flags = GIT_DIFF_INDENT_HEURISTIC;
    return options;
}

/// For an empty part, git names the line before it.
int startOf(int start, int count) {
    return count == 0 ? start + 1 : start;
}

QList<Hunk> hunksOf(git_patch* patch) {
    QList<Hunk> hunks;
    for (std::size_t i = 0; i < git_patch_num_hunks(patch); ++i) {
        const git_diff_hunk* hunk = nullptr;
        check(git_patch_get_hunk(&hunk, nullptr, patch, i));
        hunks.append({.start = {{startOf(hunk->old_start, hunk->old_lines),
                                 startOf(hunk->new_start, hunk->new_lines)}},
                      .count = {{hunk->old_lines, hunk->new_lines}}});
    }
    return hunks;
}

QList<Hunk> hunksOfTexts(const SourceFile& file, std::uint32_t flags) {
    git_diff_options options = diffOptions();
    options.flags |= flags | GIT_DIFF_FORCE_TEXT;
    const QByteArray before = file.text[Side::Old].toUtf8();
    const QByteArray after = file.text[Side::New].toUtf8();
    PatchHandle patch;
    check(git_patch_from_buffers(patch.out(), before.data(), before.size(), nullptr, after.data(),
                                 after.size(), nullptr, &options));
    return hunksOf(patch);
}

bool exists(const git_diff_file& file) {
    return (file.flags & GIT_DIFF_FLAG_EXISTS) != 0;
}

QByteArray contentOf(git_repository* repository, const git_diff_file& file) {
    if (file.mode == GIT_FILEMODE_COMMIT) {
        return "Subproject commit " + toText(&file.id).toLatin1() + '\n';
    }
    return exists(file) && file.size <= largestShownFile ? readBlob(repository, &file.id)
                                                         : QByteArray();
}

SourceFile changedFile(git_repository* repository, git_diff* diff, std::size_t index,
                       const QString& encoding) {
    PatchHandle patch;
    check(git_patch_from_diff(patch.out(), diff, index));
    const git_diff_delta* delta = git_diff_get_delta(diff, index);
    const bool looksBinary = (delta->flags & GIT_DIFF_FLAG_BINARY) != 0;
    SourceFile file{.isChanged = true};
    Sided<QByteArray> contents;
    for (const Side side : allSides) {
        const git_diff_file& version = side == Side::Old ? delta->old_file : delta->new_file;
        file.path[side] = exists(version) ? QString::fromUtf8(version.path) : QString();
        contents[side] = contentOf(repository, version);
        const bool isBinary = (version.flags & GIT_DIFF_FLAG_BINARY) != 0;
        file.isBinary =
            file.isBinary || (exists(version) && isBinary && !isWideText(contents[side]));
    }
    if (file.isBinary) {
        file.newBlob = toText(&delta->new_file.id);
        return file;
    }
    file.text = {
        {decodeText(contents[Side::Old], encoding), decodeText(contents[Side::New], encoding)}};
    if (!file.changesOnlyLineEndings()) {
        file.hunks = patch == nullptr || looksBinary ? hunksOfTexts(file, 0) : hunksOf(patch);
    }
    return file;
}

QList<SourceFile> changesInSubmodules(const Repository& repository, const Sided<QString>& trees,
                                      const QString& encoding) {
    QList<SourceFile> files;
    const std::vector<Submodule> earlier = submodulesOf(repository, trees[Side::Old]);
    for (const Submodule& later : submodulesOf(repository, trees[Side::New])) {
        const auto same = std::ranges::find(earlier, later.path, &Submodule::path);
        if (same == earlier.end() || !same->repository || !later.repository
            || same->repository->commonFolder() != later.repository->commonFolder()) {
            continue;
        }
        for (SourceFile& file : diff(*later.repository, {{same->tree, later.tree}}, encoding)) {
            for (QString& path : file.path.values) {
                path = path.isEmpty() ? path : later.path + '/' + path;
            }
            files.append(file);
        }
    }
    return files;
}

QByteArray readThroughSubmodules(const Repository& repository, const QString& tree,
                                 const QString& path) {
    if (std::optional<QByteArray> content = repository.read(tree, path)) {
        return *std::move(content);
    }
    for (const Submodule& submodule : submodulesOf(repository, tree)) {
        if (submodule.repository && path.startsWith(submodule.path + '/')) {
            return readThroughSubmodules(*submodule.repository, submodule.tree,
                                         path.mid(submodule.path.size() + 1));
        }
    }
    return {};
}

} // namespace

QList<SourceFile> diff(const Repository& repository, const Sided<QString>& trees,
                       const QString& encoding) {
    git_repository* handle = repository.handle();
    const git_diff_options options = diffOptions();
    DiffHandle diff;
    check(git_diff_tree_to_tree(diff.out(), handle, lookUpTree(handle, trees[Side::Old]),
                                lookUpTree(handle, trees[Side::New]), &options));
    git_diff_find_options renames = GIT_DIFF_FIND_OPTIONS_INIT;
    renames.flags = GIT_DIFF_FIND_RENAMES;
    check(git_diff_find_similar(diff, &renames));
    QList<SourceFile> files;
    for (std::size_t i = 0; i < git_diff_num_deltas(diff); ++i) {
        files.append(changedFile(handle, diff, i, encoding));
    }
    return files + changesInSubmodules(repository, trees, encoding);
}

QList<Hunk> hunksBetweenTexts(const SourceFile& file) {
    startLibrary();
    return hunksOfTexts(file, 0);
}

QList<Hunk> hunksWithoutWhitespace(const SourceFile& file) {
    startLibrary();
    return hunksOfTexts(file, GIT_DIFF_IGNORE_WHITESPACE);
}

SourceFile unchangedFile(const Repository& repository, const QString& tree, const QString& path,
                         const QString& encoding) {
    const QString text = decodeText(readThroughSubmodules(repository, tree, path), encoding);
    return {.path = {{path, path}}, .text = {{text, text}}};
}

} // namespace invar::git
