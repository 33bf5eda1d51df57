#include "core/git/merge.h"

#include "core/git/handles.h"

namespace invar::git {
namespace {

git_merge_file_input mergeInputOf(const QByteArray& bytes) {
    git_merge_file_input input = GIT_MERGE_FILE_INPUT_INIT;
    input.ptr = bytes.constData();
    input.size = static_cast<std::size_t>(bytes.size());
    return input;
}

Rebased mergeTexts(const Sided<QString>& change, const QString& base,
                   git_merge_file_favor_t favour) {
    const std::array bytes{change[Side::Old].toUtf8(), base.toUtf8(), change[Side::New].toUtf8()};
    const auto [ancestor, ours, theirs] =
        std::array{mergeInputOf(bytes[0]), mergeInputOf(bytes[1]), mergeInputOf(bytes[2])};
    git_merge_file_options options = GIT_MERGE_FILE_OPTIONS_INIT;
    options.favor = favour;
    git_merge_file_result result{};
    check(git_merge_file(&result, &ancestor, &ours, &theirs, &options));
    Rebased merged{QString::fromUtf8(result.ptr, static_cast<qsizetype>(result.len)),
                   result.automergeable == 0};
    git_merge_file_result_free(&result);
    return merged;
}

} // namespace

Rebased rebaseText(const Sided<QString>& change, const QString& base) {
    if (change[Side::Old] == base) {
        return {change[Side::New]};
    }
    startLibrary();
    const Rebased plain = mergeTexts(change, base, GIT_MERGE_FILE_FAVOR_NORMAL);
    return plain.hadConflict
               ? Rebased{mergeTexts(change, base, GIT_MERGE_FILE_FAVOR_THEIRS).text, true}
               : plain;
}

} // namespace invar::git
