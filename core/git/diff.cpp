#include "core/git/diff.h"

#include "core/git/handles.h"

#include <QStringDecoder>

namespace invar::git {
namespace {

constexpr git_off_t largestShownFile = 8 << 20;

/// Text that is not UTF-8 is read as Latin-1, which loses no byte.
QString readText(git_repository* repository, const git_oid* id) {
    BlobHandle blob;
    check(git_blob_lookup(blob.out(), repository, id));
    const QByteArrayView bytes(static_cast<const char*>(git_blob_rawcontent(blob)),
                               static_cast<qsizetype>(git_blob_rawsize(blob)));
    QStringDecoder utf8(QStringDecoder::Utf8, QStringDecoder::Flag::Stateless);
    const QString text = utf8(bytes);
    return utf8.hasError() ? QString::fromLatin1(bytes) : text;
}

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

void readSide(git_repository* repository, const git_diff_file& from, Side side, SourceFile& file) {
    if ((from.flags & GIT_DIFF_FLAG_EXISTS) == 0) {
        return;
    }
    file.path[side] = QString::fromUtf8(from.path);
    if (from.mode == GIT_FILEMODE_COMMIT) {
        file.text[side] = "Subproject commit " + toText(&from.id) + '\n';
    } else if (!file.isBinary) {
        file.text[side] = readText(repository, &from.id);
    }
}

SourceFile changedFile(git_repository* repository, git_diff* diff, std::size_t index) {
    PatchHandle patch;
    check(git_patch_from_diff(patch.out(), diff, index));
    const git_diff_delta* delta = git_diff_get_delta(diff, index);
    SourceFile file{.isChanged = true, .isBinary = (delta->flags & GIT_DIFF_FLAG_BINARY) != 0};
    readSide(repository, delta->old_file, Side::Old, file);
    readSide(repository, delta->new_file, Side::New, file);
    if (patch != nullptr && !file.isBinary) {
        file.hunks = hunksOf(patch);
    }
    return file;
}

} // namespace

QList<SourceFile> diff(const Repository& repository, const Sided<QString>& trees) {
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
        files.append(changedFile(handle, diff, i));
    }
    return files;
}

QList<Hunk> hunksWithoutWhitespace(const SourceFile& file) {
    startLibrary();
    git_diff_options options = diffOptions();
    options.flags |= GIT_DIFF_IGNORE_WHITESPACE | GIT_DIFF_FORCE_TEXT;
    const QByteArray before = file.text[Side::Old].toUtf8();
    const QByteArray after = file.text[Side::New].toUtf8();
    PatchHandle patch;
    check(git_patch_from_buffers(patch.out(), before.data(), before.size(), nullptr, after.data(),
                                 after.size(), nullptr, &options));
    return hunksOf(patch);
}

SourceFile unchangedFile(const Repository& repository, const QString& tree, const QString& path) {
    SourceFile file{.path = {{path, path}}};
    const TreeHandle root = lookUpTree(repository.handle(), tree);
    TreeEntryHandle entry;
    if (git_tree_entry_bypath(entry.out(), root, path.toUtf8()) == 0) {
        const QString text = readText(repository.handle(), git_tree_entry_id(entry));
        file.text = {{text, text}};
    }
    return file;
}

} // namespace invar::git
