#pragma once

#include "core/model/hypothesis.h"
#include "core/model/report.h"
#include "core/trace/call_table.h"

namespace invar::review {

/// A recorded value, for a plot.
struct Reading {
    QString text;
    /// Empty unless it is a finite number.
    std::optional<double> number;
};

/// Answers questions about the recorded calls of one method. It needs nothing but the report, and
/// any number of threads may share it.
class Inquiry {
public:
    Inquiry(const Method& method, QList<Test> tests);
    Inquiry(trace::CallTable calls, QList<Test> tests);

    /// As a hypothesis writes them.
    QStringList variableNames(bool isAtEntry) const;
    /// Checks a hypothesis against every call, with the values on entry or on exit.
    Answer ask(const QString& hypothesis, bool isAtEntry, Mode mode) const;
    /// Checks an invariant against the calls that came to its point.
    Answer ask(const QString& invariant, const Point& point, Mode mode) const;

    /// The variables with a single value in each call, the most telling first.
    QStringList plottableNames() const;
    /// For each call that has all these variables, their values in that order.
    QList<QList<Reading>> readings(const QStringList& names, Mode mode, Side side) const;

private:
    struct Question;
    using Filter = std::function<bool(const trace::TableCall&, Side)>;

    Answer check(const QString& text, bool isAtEntry, Mode mode, const Filter& isWanted) const;
    Score scoreOf(const Question& question, const Filter& isWanted) const;
    Witness describe(const trace::TableCall& call, const Question& question) const;
    Reading readingOf(trace::VariableId variable, trace::RowId row) const;

    trace::CallTable m_table;
    QList<Test> m_tests;
    /// In the order of plottableNames.
    QList<std::pair<QString, trace::VariableId>> m_plottable;
};

} // namespace invar::review
