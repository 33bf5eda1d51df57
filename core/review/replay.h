#pragma once

#include "core/generate/subject.h"
#include "core/languages/trial.h"
#include "core/review/inquiry.h"

namespace invar::review {

/// Generated calls, recorded on the new source as the tests' calls are.
class Replay {
public:
    struct Counterexample {
        /// An index into trials().
        int trial = 0;
        /// `return was -1 in Stack stack = new Stack(1); stack.push(-1); stack.sum()`
        QString text;
    };

    /// Runs them. Throws a Failure if the code does not load.
    Replay(const generate::Setting& setting, const generate::Subject& subject,
           QList<languages::Trial> trials, const run::Job& job);

    /// The plainest first.
    const QList<languages::Trial>& trials() const { return m_trials; }
    const QStringList& statementsOf(int trial) const { return m_statements[trial]; }
    std::vector<trace::Call> callsIn(int trial, compare::MethodId method) const;
    /// The calls whose values were read in full. A call's test is its trial.
    const trace::CallTable& tableOf(compare::MethodId method);
    /// The plainest.
    std::optional<Counterexample> refute(compare::MethodId method, const QString& invariant,
                                         const Point& point);

private:
    const compare::Correspondence& m_methods;
    QList<languages::Trial> m_trials;
    QList<QStringList> m_statements;
    trace::Recording m_recording;
    std::map<compare::MethodId, trace::CallTable> m_tables;
    std::map<compare::MethodId, Inquiry> m_inquiries;
};

} // namespace invar::review
