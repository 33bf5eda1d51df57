#pragma once

#include "core/generate/executor.h"

namespace invar::generate {

using Observations = Sided<Observation>;

/// Runs the same trials on both sides at once. For an added class there is only the new one.
class Bench {
public:
    Bench(const Setting& setting, const Subject& subject, languages::Perturbation perturbation,
          const run::Job& job);

    /// Throws a Failure that says why the subject cannot be called.
    Sided<Surface> open(bool describes);
    QList<Observations> run(const QList<Trial>& trials, bool apart = false);
    /// On the old side, if there is one.
    Reproducer write(const QJsonArray& examples, const QString& name);

private:
    const Setting& m_setting;
    const Subject& m_subject;
    std::map<Side, Executor> m_executors;
};

} // namespace invar::generate
