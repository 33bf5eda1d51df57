#pragma once

#include <QHash>
#include <QMap>
#include <QStringList>

#include <vector>

namespace invar::learn {

/// A thing is described by the words that apply to it.
struct Sample {
    QStringList features;
    QString label;
};

/// Logistic regression through LIBLINEAR.
class Classifier {
public:
    /// The higher the cost of an error, the more features keep a weight.
    static Classifier train(const QList<Sample>& samples, double cost);

    /// A table with tabs: a line with the labels, and one with the weights of each feature.
    static Classifier fromText(const QByteArray& text);
    QByteArray toText() const;

    /// By label. They add up to one.
    QMap<QString, double> probabilities(const QStringList& features) const;

private:
    /// Two labels need only the weights of the first.
    qsizetype columns() const { return m_labels.size() == 2 ? 1 : m_labels.size(); }

    QStringList m_labels;
    /// As LIBLINEAR counts them, from one.
    QMap<QString, int> m_features;
    /// For each feature, one for each column.
    std::vector<double> m_weights;
};

} // namespace invar::learn
