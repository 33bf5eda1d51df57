#pragma once

#include "core/suite/impact.h"
#include "core/trace/recording.h"

namespace invar::suite {

/// Finds the tests that come to a hazard, themselves or through what others leave behind: a shared
/// fixture, an initialiser, a static field, a cache.
class Reach {
public:
    /// The recording has the vocabulary of the old code.
    Reach(const CodeBase& before, const CodeBase& after, const trace::Recording& recording,
          Impact& impact);

    /// Until no new hazard comes up.
    void followHazards();
    /// For those that open a file whose path has one of these endings. Returns whether any does.
    bool followFile(const QStringList& endings, const QString& name);
    /// The same for a file of code, which the runner opens too, to load it.
    void followSource(const QStringList& endings, const QString& name);
    /// For those that open any file in such a folder.
    void followFolder(const QStringList& endings, const QString& name);

    /// By the id of a test, the first that was found.
    const QHash<QString, Reason>& reasons() const { return m_reasons; }

private:
    struct Scope {
        trace::format::ScopeKind kind{};
        /// That of the test, or the unit of a fixture.
        QString name;
        const trace::Activity* activity = nullptr;
        /// The routines whose results may differ here.
        QSet<RoutineId> spoiled;
    };

    void addScope(trace::format::ScopeKind kind, const QString& name,
                  const trace::Activity& activity);
    bool comesTo(const Hazard& hazard, const Scope& scope) const;
    bool mayHaveReceiver(const Hazard& hazard, const trace::Activity& activity) const;
    /// The routine may be missing.
    void affect(Scope& scope, RoutineId routine, const Reason& reason, const QString& origin);
    void select(const Scope& scope, const Reason& reason);
    /// Returns the callers that were not spoiled before, and the routine itself.
    static QList<RoutineId> spoilCallers(Scope& scope, RoutineId routine);
    void spoilWrites(RoutineId routine, const QString& origin);
    void followOpened(const std::function<bool(const QString&, RoutineId)>& isChanged,
                      const Reason& reason, const QString& name);

    const CodeBase& m_before;
    const CodeBase& m_after;
    const trace::Recording& m_recording;
    Impact& m_impact;
    std::deque<Scope> m_scopes;
    /// By routine.
    std::vector<std::vector<Scope*>> m_runners;
    QHash<QString, Reason> m_reasons;
    QSet<QString> m_selectedUnits;
};

} // namespace invar::suite
