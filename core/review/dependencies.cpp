#include "core/review/dependencies.h"

#include <QUrl>

namespace invar::review {
namespace {

using languages::Library;
/// The modules of one project may have several versions of a library.
using Versions = Sided<QList<Library>>;

constexpr qsizetype mostAnalysedCallers = 50;

QString versionsIn(const QList<Library>& libraries) {
    QStringList versions;
    for (const Library& library : libraries) {
        versions.append(library.version);
    }
    versions.sort();
    versions.removeDuplicates();
    return versions.join(", ");
}

QSet<QString> filesLoadedBy(const Sided<trace::Recording>& suites) {
    QSet<QString> files;
    for (const trace::Recording& suite : suites.values) {
        for (const trace::Note& note : suite.notes) {
            if (note.kind == trace::format::NoteKind::Library) {
                files.insert(QUrl::fromPercentEncoding(note.subject.toUtf8()));
            }
        }
    }
    return files;
}

QList<LibraryCall> foreignCallsOn(Side side, const compare::Correspondence& methods,
                                  const trace::Recording& suite) {
    QList<LibraryCall> calls;
    for (compare::MethodId id = 0; id < std::ssize(methods.methods()); ++id) {
        if (const compare::MethodOutline* outline = methods[id].outline[side]) {
            for (const languages::ForeignCall& call : outline->foreignCalls) {
                calls.append({methods[id].id, call.id, call.line, suite.ranLine(id, call.line)});
            }
        }
    }
    return calls;
}

QList<LibraryCall> callsInto(const QList<Library>& files, QList<LibraryCall> calls,
                             const languages::Language& language) {
    QSet<QString> callees;
    for (const LibraryCall& call : std::as_const(calls)) {
        callees.insert(call.callee);
    }
    QSet<QString> own;
    for (const Library& file : files) {
        own += language.methodsIn(file, callees);
    }
    calls.removeIf([&](const LibraryCall& call) { return !own.contains(call.callee); });
    return calls;
}

} // namespace

QList<Dependency> findChangedDependencies(const languages::Language& language,
                                          const Sided<Build>& builds,
                                          const compare::Correspondence& methods,
                                          const Sided<trace::Recording>& suites) {
    if (!std::ranges::all_of(builds.values, &Build::exists)) {
        return {};
    }
    std::map<QString, Versions> byName;
    Sided<QList<LibraryCall>> calls;
    for (const Side side : allSides) {
        for (const Library& library : language.librariesOf(builds[side].workspace)) {
            byName[library.name][side].append(library);
        }
        calls[side] = foreignCallsOn(side, methods, suites[side]);
    }
    const QSet<QString> loaded = filesLoadedBy(suites);
    const auto wasLoaded = [&](const Library& library) { return loaded.contains(library.file); };
    QList<Dependency> changed;
    for (const auto& [name, files] : byName) {
        const Sided<QString> version{{versionsIn(files[Side::Old]), versionsIn(files[Side::New])}};
        if (version[Side::Old] != version[Side::New]) {
            const Side latest = files[Side::New].isEmpty() ? Side::Old : Side::New;
            changed.append({name, version,
                            std::ranges::any_of(files[Side::Old] + files[Side::New], wasLoaded),
                            callsInto(files[latest], calls[latest], language),
                            !files[latest].first().file.isEmpty()});
        }
    }
    std::ranges::stable_partition(
        changed, [](const Dependency& dependency) { return !dependency.calls.isEmpty(); });
    return changed;
}

QStringList firstCallersOf(const QList<Dependency>& dependencies) {
    QStringList callers;
    for (const Dependency& dependency : dependencies) {
        for (const LibraryCall& call : dependency.calls) {
            callers.append(call.caller);
        }
    }
    callers.removeDuplicates();
    return callers.mid(0, mostAnalysedCallers);
}

} // namespace invar::review
