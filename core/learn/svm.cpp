#include "core/learn/svm.h"

#include <QMap>
#include <QScopeGuard>

#include <linear.h>

namespace invar::learn {
namespace {

constexpr QLatin1String intercept("*");
constexpr int svmDecimals = 4;

/// As LIBLINEAR counts them, from one.
QMap<QString, int> indicesOf(const QList<Svm::Example>& examples) {
    QMap<QString, int> indices{{intercept, 0}};
    for (const Svm::Example& example : examples) {
        for (const QString& name : example.features.keys()) {
            indices.insert(name, 0);
        }
    }
    std::iota(indices.begin(), indices.end(), 1);
    return indices;
}

std::vector<feature_node> rowOf(const Vector& features, const QMap<QString, int>& indices) {
    std::vector<feature_node> row{{indices[intercept], 1}};
    for (const auto& [name, value] : features.asKeyValueRange()) {
        row.push_back({indices[name], value});
    }
    std::ranges::sort(row, {}, &feature_node::index);
    row.push_back({-1, 0});
    return row;
}

} // namespace

Svm Svm::train(const QList<Example>& examples, double cost) {
    const QMap<QString, int> indices = indicesOf(examples);
    std::vector<std::vector<feature_node>> nodes;
    std::vector<feature_node*> rows;
    std::vector<double> answers;
    for (const Example& example : examples) {
        rows.push_back(nodes.emplace_back(rowOf(example.features, indices)).data());
        answers.push_back(example.answer ? 1 : -1);
    }
    const problem task{static_cast<int>(rows.size()), static_cast<int>(indices.size()),
                       answers.data(), rows.data(), -1};
    const parameter settings{.solver_type = L2R_L2LOSS_SVC, .eps = 0.001, .C = cost};
    set_print_string_function([](const char*) {});
    model* trained = ::train(&task, &settings);
    const auto release = qScopeGuard([&] { free_and_destroy_model(&trained); });
    Svm result;
    for (const auto& [name, index] : indices.asKeyValueRange()) {
        // The weights speak for its first label.
        result.m_weights.insert(name, trained->w[index - 1] * trained->label[0]);
    }
    return result;
}

Svm Svm::fromText(const QByteArray& text) {
    Svm result;
    for (const QString& line : QString::fromUtf8(text).split('\n', Qt::SkipEmptyParts)) {
        result.m_weights.insert(line.section('\t', 0, 0), line.section('\t', 1).toDouble());
    }
    return result;
}

QByteArray Svm::toText() const {
    QStringList lines;
    for (const auto& [name, weight] : m_weights.asKeyValueRange()) {
        if (const QString number = QString::number(weight, 'f', svmDecimals);
            number.toDouble() != 0) {
            lines.append(name + '\t' + number + '\n');
        }
    }
    lines.sort();
    return lines.join("").toUtf8();
}

double Svm::score(const Vector& features) const {
    double sum = m_weights.value(intercept);
    for (const auto& [name, value] : features.asKeyValueRange()) {
        sum += value * m_weights.value(name);
    }
    return sum;
}

} // namespace invar::learn
