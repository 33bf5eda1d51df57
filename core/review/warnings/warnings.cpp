#include "core/review/warnings/warnings.h"

#include "core/checks/ranking.h"
#include "core/model/tr.h"
#include "core/model/warning_wording.h"
#include "core/review/loading.h"
#include "core/review/warnings/analysers.h"
#include "core/review/warnings/matching.h"

namespace invar::review {
namespace {

void nameMethodsOf(QList<Warning>& warnings, Side side, const compare::Correspondence& methods) {
    QMultiHash<QString, const compare::MethodPair*> byFile;
    for (const compare::MethodPair& pair : methods.methods()) {
        // The lines of an initialiser may span the methods between its fields.
        if (pair.outline[side] != nullptr
            && pair.outline[side]->kind != compare::MethodOutline::Kind::Initializer) {
            byFile.insert(pair.outline[side]->location.file, &pair);
        }
    }
    for (Warning& warning : warnings) {
        int start = 0;
        for (const compare::MethodPair* pair : byFile.values(warning.file)) {
            const Location& place = pair->outline[side]->location;
            if (start < place.line && place.line <= warning.line
                && warning.line <= place.lastLine) {
                start = place.line;
                warning.method = pair->id;
            }
        }
    }
}

Finding findingOn(const Warning& warning, const Report& report) {
    const MapMethod* method = report.calls.find(warning.method);
    const QString place = method != nullptr ? method->shortName() : warning.file.section('/', -1);
    return {.rule = Rule::NewWarning,
            .method = warning.method,
            .title = Tr::tr("%1: new warning %2")
                         .arg(place.isEmpty() ? warning.analyser : place, warning.rule)
                         .trimmed(),
            .message = warning.message + " (" + wording::placeOf(warning) + ')',
            .line = warning.line,
            .file = warning.method.isEmpty() ? warning.file : QString()};
}

} // namespace

void addWarnings(const QList<Builds>& builds, const git::Repository& repository,
                 const run::Cache& cache, bool offline, Report& report, run::Job& job) {
    Sided<QStringList> files;
    for (const Side side : allSides) {
        files[side] = repository.files(report.sides[side].tree);
    }
    WarningChanges changes;
    QStringList tried;
    for (qsizetype index = 0; index < builds.size(); ++index) {
        const languages::Language& language = *builds[index].languages[index];
        const compare::Correspondence methods(readOutlines(builds[index].sides),
                                              language.dialect());
        const Analysers analysers(language, builds[index].sides, files, cache, offline);
        for (const QString& name : analysers.names()) {
            if (tried.contains(name)) {
                continue;
            }
            tried.append(name);
            job.beginStage(Tr::tr("Running %1 on both commits").arg(name));
            try {
                Sided<QList<Warning>> warnings = analysers.warningsOf(name, job);
                nameMethodsOf(warnings[Side::Old], Side::Old, methods);
                nameMethodsOf(warnings[Side::New], Side::New, methods);
                matchWarnings(warnings, report.files, changes);
                changes.analysers.append(name);
            } catch (const Failure& failure) {
                changes.failures.append(failure.problem());
                report.limits.append(
                    Tr::tr("The warnings of %1 were not compared. %2")
                        .arg(name, failure.problem().cause + ' ' + failure.problem().remedy));
            }
        }
    }
    QList<Finding> findings;
    for (const Warning& warning : std::as_const(changes.introduced)) {
        findings.append(findingOn(warning, report));
    }
    checks::addLaterFindings(findings, report.findings);
    report.warnings = changes;
}

} // namespace invar::review
