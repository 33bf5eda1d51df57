#pragma once

#include <QHash>
#include <QList>
#include <QString>

namespace invar::learn {

/// Sparse, by the names of the features.
using Vector = QHash<QString, double>;

/// A linear support vector machine through LIBLINEAR, for a question with two answers.
class Svm {
public:
    struct Example {
        Vector features;
        bool answer = false;
    };

    /// It needs examples of both answers.
    static Svm train(const QList<Example>& examples, double cost);

    /// A line for each feature, with its name, a tab and its weight.
    static Svm fromText(const QByteArray& text);
    QByteArray toText() const;

    /// Above zero for yes. The training examples mostly lie near one and minus one, or beyond.
    double score(const Vector& features) const;

private:
    Vector m_weights;
};

} // namespace invar::learn
