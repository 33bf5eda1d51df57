#pragma once

#include "core/compare/site_views.h"
#include "core/suite/coverage.h"

namespace invar::suite {

/// Holds a smaller suite to the invariants of the whole, for every method and class.
class InvariantGuard {
public:
    /// The experiment has only a new side. All must outlive the guard.
    InvariantGuard(const compare::Experiment& experiment, const Candidates& candidates,
                   run::Job& job);

    qsizetype invariantCount() const;
    /// The methods and classes with so many calls that inference takes only some of their tests.
    QStringList sampledSubjects() const;
    /// As Task::unmetBy.
    std::vector<Cover> unmetBy(const Choice& choice);

private:
    using Texts = std::set<std::pair<compare::Site, QString>>;

    struct Subject {
        /// Missing for the objects of a class.
        compare::MethodId method = trace::noMethod;
        QString name;
        Texts invariants;
        Cover donors;
        bool hasAllTests = true;
        /// The donors that were last found to be enough.
        Cover enough;
    };

    compare::Samples samplesOf(const Subject& subject) const;
    /// Of the tests for which it holds.
    trace::Rows rowsOf(const compare::Samples& samples,
                       const std::function<bool(int)>& isTaken) const;
    Cover donorsOf(const compare::Samples& samples,
                   const std::function<bool(trace::RowId)>& isWanted) const;
    void learn(Subject& subject) const;
    std::vector<Cover> check(Subject& subject, const Choice& choice) const;
    void forEachSubject(const std::function<void(std::size_t)>& task);

    const compare::Experiment& m_experiment;
    const Candidates& m_candidates;
    run::Job& m_job;
    std::vector<Subject> m_subjects;
};

} // namespace invar::suite
