#pragma once

#include <QList>

#include <numeric>
#include <random>

namespace invar::generate {

/// The same numbers everywhere, which the standard's distributions do not promise.
class Random {
public:
    explicit Random(quint64 seed) : m_engine(seed) {}

    int below(qsizetype limit) {
        return static_cast<int>(m_engine() % static_cast<quint64>(limit));
    }
    int between(int least, int most) { return least + below(most - least + 1); }
    bool chance(double probability) { return fraction() < probability; }

    template <typename Item>
    Item pick(const QList<Item>& items) {
        return items[below(items.size())];
    }

    /// An index, each as likely as its weight. There must be one.
    int weighted(const QList<double>& weights) {
        double left = fraction() * std::accumulate(weights.begin(), weights.end(), 0.0);
        int index = 0;
        while (index + 1 < weights.size() && (left -= weights[index]) >= 0) {
            ++index;
        }
        return index;
    }

    template <typename Item, typename WeightOf>
    Item pick(const QList<Item>& items, WeightOf weightOf) {
        QList<double> weights;
        for (const Item& item : items) {
            weights.append(weightOf(item));
        }
        return items[weighted(weights)];
    }

private:
    double fraction() { return std::ldexp(static_cast<double>(m_engine() >> 11), -53); }

    std::mt19937_64 m_engine;
};

} // namespace invar::generate
