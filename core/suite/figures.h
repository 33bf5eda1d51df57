#pragma once

#include "core/suite/csv.h"
#include "core/suite/integer_program.h"

namespace invar::suite {

/// The user's own figures for each test: a CSV file with headings, and the tests in its first
/// column. Every function throws a Failure that names the file and the line.
class Figures {
public:
    explicit Figures(QString path);

    /// By what the file calls each test. An empty cell gives none.
    QHash<QString, double> column(const QString& heading) const;

private:
    /// The row and the column.
    std::pair<qsizetype, qsizetype> placeOf(const QString& heading) const;
    double numberAt(int line, const QString& cell) const;
    [[noreturn]] void fail(int line, const QString& cause) const;

    QString m_path;
    Csv m_csv;
};

struct MatchedFigures {
    /// Zero for a test without a figure.
    Costs values;
    QStringList testsWithout;
    QStringList unknownNames;
};

/// A name may lack the package, or the invocation, and then stands for each test that fits.
MatchedFigures matchFigures(const QHash<QString, double>& figures, const QStringList& testIds);

} // namespace invar::suite
