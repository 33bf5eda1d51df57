#include "core/model/spelling.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace invar {
namespace {

constexpr qsizetype mostSuggestions = 3;

qsizetype editDistance(const QString& first, const QString& second) {
    std::vector<qsizetype> costs(second.size() + 1);
    std::iota(costs.begin(), costs.end(), 0);
    for (const QChar unit : first) {
        qsizetype diagonal = costs[0]++;
        for (qsizetype at = 0; at < second.size(); ++at) {
            const qsizetype replacing = diagonal + (unit == second[at] ? 0 : 1);
            diagonal = costs[at + 1];
            costs[at + 1] = std::min({replacing, diagonal + 1, costs[at] + 1});
        }
    }
    return costs.back();
}

} // namespace

QStringList nearestWords(const QString& typed, const QStringList& known) {
    const QString wanted = typed.toLower();
    const qsizetype tolerance = std::clamp<qsizetype>(wanted.size() / 2, 1, 3);
    std::multimap<std::pair<qsizetype, qsizetype>, QString> ranked;
    for (const QString& word : known) {
        // The last part of a dotted name is what people remember.
        const QString whole = word.toLower();
        const qsizetype distance =
            std::min(editDistance(wanted, whole), editDistance(wanted, whole.section('.', -1)));
        if (distance <= tolerance) {
            ranked.emplace(std::pair(distance, word.size()), word);
        }
    }
    QStringList words;
    for (const auto& [rank, word] : ranked) {
        words.append(word);
    }
    words.removeDuplicates();
    return words.mid(0, mostSuggestions);
}

} // namespace invar
