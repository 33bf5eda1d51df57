#include "core/suite/reach.h"

#include "core/model/tr.h"

#include <QDir>

namespace invar::suite {
namespace {

using trace::format::ScopeKind;

bool hasEnding(const QString& path, const QStringList& endings) {
    return std::ranges::any_of(endings,
                               [&](const QString& ending) { return path.endsWith(ending); });
}

bool runsUnseen(const Routine& routine, const trace::Recording& recording) {
    return std::ranges::any_of(recording.notes, [&](const trace::Note& note) {
        return note.kind == trace::format::NoteKind::Untraced
               && routine.key.startsWith(note.subject);
    });
}

} // namespace

Reach::Reach(const CodeBase& before, const CodeBase& after, const trace::Recording& recording,
             Impact& impact)
    : m_before(before), m_after(after), m_recording(recording), m_impact(impact),
      m_runners(before.routineCount()) {
    for (const auto& [id, test] : recording.tests) {
        addScope(ScopeKind::Test, id, test.activity);
    }
    for (const auto& [unit, activity] : recording.fixtures) {
        addScope(ScopeKind::Fixture, unit, activity);
    }
    addScope(ScopeKind::ClassInitialization, {}, recording.classInitialization);
}

void Reach::followHazards() {
    while (const std::optional<Hazard> hazard = m_impact.takeNext()) {
        const Routine& routine = m_before.routine(hazard->routine);
        if (runsUnseen(routine, m_recording)) {
            m_impact.doubt(Tr::tr("%1 may be affected, and could not be traced.").arg(routine.key));
        }
        for (Scope* scope : m_runners[hazard->routine]) {
            if (!scope->spoiled.contains(hazard->routine) && comesTo(*hazard, *scope)) {
                affect(*scope, hazard->routine, hazard->reason, hazard->origin);
            }
        }
    }
}

bool Reach::followFile(const QStringList& endings, const QString& name) {
    const auto isIt = [&](const QString& path) { return hasEnding(path, endings); };
    followOpened([&](const QString& path, RoutineId) { return isIt(path); },
                 {Reason::Kind::File, Tr::tr("It reads %1.").arg(name)}, name);
    // For each reader, whether it reads nothing else.
    QMap<RoutineId, bool> readers;
    bool isRead = false;
    for (const Scope& scope : m_scopes) {
        for (const auto& [path, reader] : scope.activity->files) {
            const bool matches = isIt(QDir::cleanPath(path));
            const bool isBundle = matches && path.endsWith(".properties");
            readers[reader] = matches && readers.value(reader, true);
            m_impact.spoilRoutine(isBundle ? reader : trace::noMethod, name);
            isRead = isRead || matches;
        }
    }
    // A library may keep the content, so that only the first call opens the file.
    for (const RoutineId reader : readers.keys(true)) {
        if (reader != trace::noMethod && !m_before.ownerOf(reader).isTest) {
            m_impact.spoilRoutine(reader, name);
        }
    }
    return isRead;
}

void Reach::followSource(const QStringList& endings, const QString& name) {
    const auto isReadAsData = [&](const QString& path, RoutineId reader) {
        return reader != trace::noMethod && hasEnding(path, endings);
    };
    followOpened(isReadAsData, {Reason::Kind::File, Tr::tr("It reads %1.").arg(name)}, name);
}

void Reach::followFolder(const QStringList& endings, const QString& name) {
    followOpened([&](const QString& path,
                     RoutineId) { return hasEnding(path.section('/', 0, -2), endings); },
                 {Reason::Kind::File, Tr::tr("It reads files beside %1.").arg(name)}, name);
}

void Reach::followOpened(const std::function<bool(const QString&, RoutineId)>& isChanged,
                         const Reason& reason, const QString& name) {
    for (Scope& scope : m_scopes) {
        for (const auto& [path, reader] : scope.activity->files) {
            if (isChanged(QDir::cleanPath(path), reader)) {
                affect(scope, reader, reason, name);
            }
        }
    }
}

void Reach::addScope(ScopeKind kind, const QString& name, const trace::Activity& activity) {
    Scope& scope = m_scopes.emplace_back(Scope{kind, name, &activity});
    std::vector<RoutineId> routines = activity.methods();
    // A generator or a thread that began elsewhere shows only by its lines.
    for (const auto& [routine, line] : activity.lines) {
        if (kind != ScopeKind::ClassInitialization
            && (routines.empty() || routines.back() != routine)) {
            routines.push_back(routine);
        }
    }
    for (const RoutineId routine : routines) {
        if (m_runners[routine].empty() || m_runners[routine].back() != &scope) {
            m_runners[routine].push_back(&scope);
        }
    }
}

bool Reach::comesTo(const Hazard& hazard, const Scope& scope) const {
    const auto& lines = scope.activity->lines;
    const auto ranLine = [&](int line) {
        return lines.contains({hazard.routine, line})
               || lines.contains({hazard.routine, trace::format::anyLine});
    };
    const Routine& routine = m_before.routine(hazard.routine);
    return mayHaveRun(routine, hazard.edge.from, ranLine)
           && mayHaveRun(routine, hazard.edge.to, ranLine)
           && mayHaveReceiver(hazard, *scope.activity);
}

bool Reach::mayHaveReceiver(const Hazard& hazard, const trace::Activity& activity) const {
    if (hazard.receivers.isEmpty()) {
        return true;
    }
    const trace::MethodActivity calls = activity.of(hazard.routine);
    return calls.isSampled() || calls.samples.empty()
           || std::ranges::any_of(calls.samples, [&](const trace::Call& call) {
                  const QString& type = call.entry().slot(0).typeName();
                  return hazard.receivers.contains(type) || m_before.type(type) == nullptr;
              });
}

void Reach::affect(Scope& scope, RoutineId routine, const Reason& reason, const QString& origin) {
    select(scope, reason);
    const bool belongsToNoTest = scope.name.isEmpty();
    const QList<RoutineId> callers = spoilCallers(scope, routine);
    for (const RoutineId caller : callers) {
        spoilWrites(caller, origin);
        if (m_before.routine(caller).isInitializer) {
            m_impact.spoilType(m_before.ownerOf(caller), origin);
        } else if (belongsToNoTest && m_before.ownerOf(caller).isTest) {
            // The tests that use a shared fixture count as having run it.
            m_impact.spoilRoutine(caller, origin);
        }
    }
    for (const trace::Edge& call : scope.activity->calls) {
        if (call.from == routine && routine != trace::noMethod) {
            spoilWrites(call.to, origin);
        }
    }
    const auto isKnownRoot = [&](RoutineId each) {
        return m_before.routine(each).isInitializer || m_before.ownerOf(each).isTest;
    };
    if (belongsToNoTest
        && (routine == trace::noMethod || std::ranges::none_of(scope.spoiled, isKnownRoot))) {
        m_impact.doubt(Tr::tr("What runs outside the tests depends on a change: %1.").arg(origin));
    }
}

void Reach::select(const Scope& scope, const Reason& reason) {
    if (scope.kind == ScopeKind::Test && !m_reasons.contains(scope.name)) {
        m_reasons.insert(scope.name, reason);
    }
    if (scope.kind != ScopeKind::Fixture || m_selectedUnits.contains(scope.name)) {
        return;
    }
    m_selectedUnits.insert(scope.name);
    for (const auto& [id, test] : m_recording.tests) {
        if (test.result.name.unit == scope.name && !m_reasons.contains(id)) {
            m_reasons.insert(
                id, {reason.kind, Tr::tr("Its shared set-up is affected. %1").arg(reason.text)});
        }
    }
}

QList<RoutineId> Reach::spoilCallers(Scope& scope, RoutineId routine) {
    QList<RoutineId> found;
    const auto take = [&](RoutineId each) {
        if (each != trace::noMethod && !scope.spoiled.contains(each)) {
            scope.spoiled.insert(each);
            found.append(each);
        }
    };
    take(routine);
    for (qsizetype next = 0; next < found.size();) {
        const RoutineId callee = found[next++];
        for (const trace::Edge& call : scope.activity->calls) {
            take(call.to == callee ? call.from : trace::noMethod);
        }
    }
    return found;
}

void Reach::spoilWrites(RoutineId routine, const QString& origin) {
    QStringList symbols = m_before.routine(routine).writes;
    if (const RoutineId twin = m_after.idOf(m_before.routine(routine).key);
        twin != trace::noMethod) {
        symbols += m_after.routine(twin).writes;
    }
    for (const QString& symbol : std::as_const(symbols)) {
        m_impact.spoilSymbol(symbol, origin);
    }
}

} // namespace invar::suite
