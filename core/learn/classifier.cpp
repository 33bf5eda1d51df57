#include "core/learn/classifier.h"

#include <QScopeGuard>

#include <algorithm>
#include <cstdlib>
#include <linear.h>
#include <set>
#include <span>

namespace invar::learn {
namespace {

/// Every sample has it, so its weights are those of the labels themselves.
constexpr QLatin1String always("*");
constexpr double tolerance = 0.001;
constexpr int decimals = 2;
/// With two decimals, a smaller weight is written as zero.
constexpr double leastWeight = 0.005;

std::vector<feature_node> nodesOf(const QStringList& features, const QMap<QString, int>& known) {
    std::set<int> indices{known.value(always)};
    for (const QString& feature : features) {
        indices.insert(known.value(feature));
    }
    indices.erase(0);
    std::vector<feature_node> nodes;
    nodes.reserve(indices.size() + 1);
    for (const int index : indices) {
        nodes.push_back({index, 1});
    }
    nodes.push_back({-1, 0});
    return nodes;
}

QMap<QString, int> numberFeatures(const QList<Sample>& samples) {
    QMap<QString, int> features{{always, 0}};
    for (const Sample& sample : samples) {
        for (const QString& feature : sample.features) {
            features.insert(feature, 0);
        }
    }
    int count = 0;
    for (int& index : features) {
        index = ++count;
    }
    return features;
}

} // namespace

Classifier Classifier::train(const QList<Sample>& samples, double cost) {
    Classifier result;
    result.m_features = numberFeatures(samples);
    std::vector<std::vector<feature_node>> nodes;
    std::vector<feature_node*> rows;
    std::vector<double> labels;
    for (const Sample& sample : samples) {
        // LIBLINEAR also keeps its labels in the order in which they first come.
        if (!result.m_labels.contains(sample.label)) {
            result.m_labels.append(sample.label);
        }
        labels.push_back(static_cast<double>(result.m_labels.indexOf(sample.label)));
        rows.push_back(nodes.emplace_back(nodesOf(sample.features, result.m_features)).data());
    }
    const auto count = static_cast<int>(result.m_features.size());
    const problem task{static_cast<int>(rows.size()), count, labels.data(), rows.data(), -1};
    const parameter settings{.solver_type = L1R_LR, .eps = tolerance, .C = cost};
    set_print_string_function([](const char*) {});
    // Its solver shuffles with rand(), and equal samples must give equal weights.
    std::srand(1); // NOLINT(cert-msc32-c,cert-msc51-cpp)
    model* trained = ::train(&task, &settings);
    const auto release = qScopeGuard([&] { free_and_destroy_model(&trained); });
    result.m_weights.assign(trained->w, trained->w + count * result.columns());
    return result;
}

Classifier Classifier::fromText(const QByteArray& text) {
    QStringList lines = QString::fromUtf8(text).split('\n', Qt::SkipEmptyParts);
    Classifier result;
    result.m_labels = lines.value(0).split('\t').mid(1);
    for (const QString& line : lines.mid(1)) {
        const QStringList cells = line.split('\t');
        result.m_features.insert(cells.first(), static_cast<int>(result.m_features.size()) + 1);
        for (qsizetype label = 0; label < result.columns(); ++label) {
            result.m_weights.push_back(cells.value(label + 1).toDouble());
        }
    }
    return result;
}

QByteArray Classifier::toText() const {
    const auto counts = [](double weight) { return std::abs(weight) >= leastWeight; };
    const auto width = static_cast<std::size_t>(columns());
    QString text = "feature\t" + m_labels.join('\t') + '\n';
    for (const auto& [feature, index] : m_features.asKeyValueRange()) {
        const auto weights = std::span(m_weights).subspan((index - 1) * width, width);
        QStringList cells{feature};
        for (const double weight : weights) {
            cells.append(counts(weight) ? QString::number(weight, 'f', decimals) : "0");
        }
        text += std::ranges::any_of(weights, counts) ? cells.join('\t') + '\n' : QString();
    }
    return text.toUtf8();
}

QMap<QString, double> Classifier::probabilities(const QStringList& features) const {
    std::vector<int> labels(m_labels.size());
    // LIBLINEAR only reads the weights.
    const model view{.param = {.solver_type = L1R_LR},
                     .nr_class = static_cast<int>(m_labels.size()),
                     .nr_feature = static_cast<int>(m_features.size()),
                     .w = const_cast<double*>(m_weights.data()),
                     .label = labels.data(),
                     .bias = -1};
    std::vector<double> estimates(m_labels.size());
    predict_probability(&view, nodesOf(features, m_features).data(), estimates.data());
    QMap<QString, double> byLabel;
    for (qsizetype label = 0; label < m_labels.size(); ++label) {
        byLabel.insert(m_labels[label], estimates[label]);
    }
    return byLabel;
}

} // namespace invar::learn
