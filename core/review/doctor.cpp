#include "core/review/doctor.h"

#include "core/git/revision.h"
#include "core/model/failure.h"
#include "core/model/folders.h"
#include "core/model/tr.h"
#include "core/review/language_choice.h"
#include "core/review/trees.h"
#include "core/review/trust.h"
#include "core/run/sandbox.h"

#include <QFileInfo>

namespace invar::review {
namespace {

using languages::Diagnosis;

Diagnosis examineRepository(const QString& folder, std::optional<git::Repository>& opened,
                            languages::Tree& tree) {
    try {
        const git::Repository& repository = opened.emplace(folder);
        tree = treeOf(repository, git::resolveCommit(repository, "HEAD").tree);
        const QString text =
            trust::isGranted(repository) ? Tr::tr("%1, trusted") : Tr::tr("%1, not trusted yet");
        return {Tr::tr("Repository"), text.arg(repository.root())};
    } catch (const Failure& failure) {
        return {Tr::tr("Repository"), failure.problem().cause, failure.problem().remedy};
    }
}

Diagnosis examineConfiguration(const git::Repository& repository, languages::Tree& tree) {
    try {
        tree.configuration = configurationFor(repository, {});
        return {languages::configurationFile,
                tree.configuration.text.isEmpty() ? Tr::tr("none") : Tr::tr("valid")};
    } catch (const Failure& failure) {
        return {languages::configurationFile, failure.problem().cause, failure.problem().remedy,
                true};
    }
}

/// The two files are read together, and a problem goes to the one that it names.
QList<Diagnosis> examineSettings(const git::Repository& repository, languages::Tree& tree) {
    Diagnosis shared = examineConfiguration(repository, tree);
    const QString personal = personalFileOf(repository);
    if (shared.finding.contains(personal)) {
        shared.subject = Tr::tr("Personal");
        return {shared};
    }
    const QString state =
        QFileInfo::exists(personal) ? personal : Tr::tr("none; settings go into %1").arg(personal);
    return {shared, {Tr::tr("Personal"), state}};
}

Diagnosis examineSandbox() {
    const QString reason = run::sandbox::whyUnavailable();
    if (reason.isEmpty()) {
        return {Tr::tr("Sandbox"), Tr::tr("bubblewrap works")};
    }
    return {Tr::tr("Sandbox"), Tr::tr("Tests would run without one: %1.").arg(reason),
            Tr::tr("Install bubblewrap, and allow unprivileged user namespaces.")};
}

Diagnosis examineCache(const QString& folder) {
    QFileInfo existing(QFileInfo(folder).absoluteFilePath());
    while (!existing.exists()) {
        existing.setFile(existing.path());
    }
    if (existing.isDir() && existing.isWritable()) {
        return {Tr::tr("Cache"), folder};
    }
    return {Tr::tr("Cache"), Tr::tr("%1 is not a writable folder.").arg(existing.filePath()),
            Tr::tr("Choose a writable folder with --cache-dir."), true};
}

} // namespace

QList<Diagnosis> diagnose(const Options& options, bool isTrusted) {
    std::optional<git::Repository> repository;
    languages::Tree tree{.read = [](const QString&) { return QString(); }};
    QList<Diagnosis> lines{examineRepository(options.folder, repository, tree)};
    if (repository) {
        lines += examineSettings(*repository, tree);
        tree.isTrusted = isTrusted || trust::isGranted(*repository);
    }
    const Languages present = languagesIn(tree);
    for (const languages::Language* language :
         present.isEmpty() ? languages::allLanguages() : present) {
        lines += language->diagnose(tree);
    }
    lines.append(examineSandbox());
    lines.append(examineCache(options.cacheFolder.isEmpty() ? folders::defaultCache()
                                                            : options.cacheFolder));
    return lines;
}

} // namespace invar::review
