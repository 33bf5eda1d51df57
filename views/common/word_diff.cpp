#include "views/common/word_diff.h"

#include <QRegularExpression>

namespace invar::views {
namespace {

/// The comparison takes the square of this, for each line on the screen.
constexpr qsizetype mostComparedWords = 150;

QList<QStringView> wordsOf(const QString& text) {
    static const QRegularExpression word(R"(\w+|[=!<>]=+>?|\S)",
                                         QRegularExpression::UseUnicodePropertiesOption);
    QList<QStringView> words;
    for (const QRegularExpressionMatch& match : word.globalMatch(text)) {
        words.append(QStringView(text).sliced(match.capturedStart(), match.capturedLength()));
    }
    return words;
}

/// For each word, whether it is in a longest common subsequence.
Sided<std::vector<bool>> sharedWords(const QList<QStringView>& left,
                                     const QList<QStringView>& right) {
    std::vector lengths(left.size() + 1, std::vector<int>(right.size() + 1));
    for (qsizetype i = left.size() - 1; i >= 0; --i) {
        for (qsizetype j = right.size() - 1; j >= 0; --j) {
            lengths[i][j] = left[i] == right[j] ? lengths[i + 1][j + 1] + 1
                                                : std::max(lengths[i + 1][j], lengths[i][j + 1]);
        }
    }
    Sided<std::vector<bool>> isShared{
        {std::vector<bool>(left.size()), std::vector<bool>(right.size())}};
    for (qsizetype i = 0, j = 0; i < left.size() && j < right.size();) {
        if (left[i] == right[j]) {
            isShared[Side::Old][i++] = true;
            isShared[Side::New][j++] = true;
        } else {
            ++(lengths[i + 1][j] >= lengths[i][j + 1] ? i : j);
        }
    }
    return isShared;
}

/// Neighbouring words share a range.
QList<TextRange> rangesOfOthers(const QString& text, const QList<QStringView>& words,
                                const std::vector<bool>& isShared) {
    QList<TextRange> ranges;
    for (qsizetype index = 0; index < words.size(); ++index) {
        if (isShared[index]) {
            continue;
        }
        const auto start = static_cast<int>(words[index].data() - text.data());
        if (index == 0 || isShared[index - 1]) {
            ranges.append({start, 0});
        }
        ranges.last().length = start + static_cast<int>(words[index].size()) - ranges.last().start;
    }
    return ranges;
}

} // namespace

Sided<QList<TextRange>> changedWords(const Sided<QString>& texts) {
    const Sided<QList<QStringView>> words{{wordsOf(texts[Side::Old]), wordsOf(texts[Side::New])}};
    const auto [fewer, more] = std::minmax({words[Side::Old].size(), words[Side::New].size()});
    if (more > mostComparedWords) {
        return {};
    }
    const Sided<std::vector<bool>> isShared = sharedWords(words[Side::Old], words[Side::New]);
    Sided<QList<TextRange>> ranges;
    if (3 * std::ranges::count(isShared[Side::Old], true) >= std::max(fewer, more / 2)) {
        for (const Side side : allSides) {
            ranges[side] = rangesOfOthers(texts[side], words[side], isShared[side]);
        }
    }
    return ranges;
}

} // namespace invar::views
