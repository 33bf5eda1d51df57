#include "core/review/warnings/analysers.h"

#include "core/languages/support.h"
#include "core/model/tr.h"
#include "core/review/warnings/sarif_reader.h"
#include "core/run/digest.h"
#include "core/run/disk.h"
#include "core/run/files.h"
#include "core/run/parallel.h"
#include "core/run/sandbox.h"

#include <QDir>
#include <QScopeGuard>
#include <QTemporaryDir>

namespace invar::review {
namespace {

/// The shell's status for a program that it does not find.
constexpr int notFound = 127;

QString copyIn(const QString& folder) {
    return folder + "/copy";
}

/// Analysers rebuild and clean, so the command gets a copy of the commit.
void runCommand(const QString& name, const languages::AnalyserCommand& analyser, bool offline,
                const languages::Workspace& workspace, const QString& folder, run::Job& job) {
    const QString copy = copyIn(folder);
    const QString result = folder + "/result.sarif";
    const QString written = copy + '/' + analyser.sarif;
    const auto cleanUp = qScopeGuard([&] { run::removeFolder(copy); });
    run::copyFolder(workspace.clone(), copy, [](const QString&) { return false; });
    QFile::remove(written);
    const QString script = analyser.sarif.isEmpty() ? R"(exec >"$1"; eval "$0")" : R"(eval "$0")";
    const run::Command command{
        "sh", {"-c", script, analyser.command, result}, copy, workspace.configuration.environment};
    const run::Exit exit =
        run::execute(offline ? run::sandbox::withoutNetwork(command) : command, job);
    if (QFileInfo(written).isFile()) {
        run::writeFile(result, run::readFile(written));
    }
    // Many end with an error status when they have warnings.
    if (!QFile::exists(result) || (QFileInfo(result).size() == 0 && !exit.succeeded())) {
        const QString remedy =
            exit.status == notFound
                ? Tr::tr("Install the program that the command under [analysers.%1] names.")
                : Tr::tr("Check “command” and “sarif” under [analysers.%1] in .invar.toml.");
        languages::failAnalyser(name, exit, remedy.arg(name));
    }
}

} // namespace

Analysers::Analysers(const languages::Language& language, const Sided<Build>& builds,
                     const Sided<QStringList>& files, const run::Cache& cache, bool offline)
    : m_language(language), m_builds(builds), m_files(files), m_cache(cache), m_offline(offline) {}

QStringList Analysers::names() const {
    const QStringList configured = latest().configuration.analysers.keys();
    const QString own = m_language.analyserName();
    return configured.contains(own, Qt::CaseInsensitive) ? configured
                                                         : QStringList{own} + configured;
}

languages::Analyser Analysers::find(const QString& name, run::Job& job) const {
    if (const auto& configured = latest().configuration.analysers; configured.contains(name)) {
        return {.run = std::bind_front(runCommand, name, configured[name], m_offline)};
    }
    const QTemporaryDir scratch;
    return m_language.findAnalyser(latest(), scratch.path(), m_offline, job);
}

Sided<QList<Warning>> Analysers::warningsOf(const QString& name, run::Job& job) const {
    const languages::Analyser analyser = find(name, job);
    Sided<QList<Warning>> warnings;
    run::forBothSides([&](Side side) {
        if (!m_builds[side].exists()) {
            return;
        }
        // A program of unknown version may have changed since it ran on one of the two.
        const QString partner =
            analyser.version.isEmpty() ? m_builds[opposite(side)].key : QString();
        const QString key = run::digestOf({m_builds[side].key, name, analyser.version, partner});
        const auto make = [&](const QString& folder) {
            analyser.run(m_builds[side].workspace, folder, job);
            // What cannot be read must not stay in the cache.
            read(folder, name, side);
        };
        warnings[side] = read(m_cache.obtain("warnings", key, job, make), name, side);
    });
    return warnings;
}

const languages::Workspace& Analysers::latest() const {
    return m_builds[m_builds[Side::New].exists() ? Side::New : Side::Old].workspace;
}

QList<Warning> Analysers::read(const QString& folder, const QString& name, Side side) const {
    const auto& configured = latest().configuration.analysers;
    const QString written = configured.value(name).sarif;
    const QString shown = written.isEmpty() ? Tr::tr("The output of %1").arg(name) : written;
    const AnalysedTree tree{configured.contains(name) ? copyIn(folder)
                                                      : m_builds[side].workspace.clone(),
                            m_files[side]};
    QList<Warning> warnings;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.sarif"})) {
        warnings += readSarif(run::readFile(file.filePath()), shown, tree);
    }
    for (Warning& warning : warnings) {
        warning.analyser = name;
        warning.message.remove(tree.root + '/');
    }
    return warnings;
}

} // namespace invar::review
