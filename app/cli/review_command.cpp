#include "app/cli/review_command.h"

#include "app/cli/notes_command.h"
#include "app/cli/running.h"
#include "core/model/tr.h"
#include "core/review/branch.h"
#include "core/review/exports/export.h"
#include "core/review/exports/reproducers.h"
#include "core/review/notes/note_store.h"
#include "core/review/report_json.h"
#include "core/review/rounds/rounds.h"
#include "core/run/files.h"

#include <QFileInfo>

namespace invar::app {
namespace {

void writeReport(const Report& report, const Arguments& arguments) {
    const auto detail = arguments.isComplete ? review::Detail::Complete : review::Detail::Changes;
    writeOutput(arguments.format == "json" ? jsonText(review::toJson(report, detail))
                                           : review::toText(report, outputStyle(arguments)),
                arguments);
}

void tellHowToPost(const Report& report, review::ExportFormat format, const Arguments& arguments) {
    const QString command =
        review::postingCommand(report, format, QFileInfo(arguments.outputFile).absoluteFilePath(),
                               review::originUrlOf(arguments.options.folder));
    if (!command.isEmpty()) {
        print(stderr, review::printable(Tr::tr("To post it, in the repository:") + "\n  " + command)
                          + '\n');
    }
}

void noteAsExported(const review::SavedReview& subject, review::Repeating repeating) {
    const QList<Note> sent = review::notesToPost(subject.report, subject.notes, repeating);
    const QList<Note> open =
        review::notesToPost(subject.report, subject.notes, review::Repeating::Yes);
    if (const auto leftOut = static_cast<int>(open.size() - sent.size()); leftOut > 0) {
        print(stderr, Tr::tr("%n note(s) went out before, and only --all-notes repeats them.",
                             nullptr, leftOut)
                          + '\n');
    }
    review::notes::markExported(sent, subject.report.rangeId());
}

void writeExport(const review::SavedReview& subject, const Arguments& arguments) {
    const auto format = enumNamed<review::ExportFormat>(arguments.format);
    const auto repeating = arguments.repeatsNotes ? review::Repeating::Yes : review::Repeating::No;
    const QByteArray content = review::exported(subject.report, subject.notes, format, repeating);
    if (arguments.outputFile.isEmpty()) {
        print(stdout, QString::fromUtf8(content));
    } else {
        run::writeFile(arguments.outputFile, content);
        tellHowToPost(subject.report, format, arguments);
    }
    const bool isPreview = arguments.outputFile.isEmpty() && isTerminal(stdout);
    if (review::isForPosting(format) && !isPreview) {
        noteAsExported(subject, repeating);
    }
}

void writeJml(const Report& report, const Arguments& arguments) {
    const QMap<QString, QString> sources = review::annotatedSources(report, arguments.jmlChoice);
    if (sources.isEmpty()) {
        print(stderr, Tr::tr("No Java method of this review has an invariant to write.") + '\n');
    } else if (arguments.outputFile.isEmpty()) {
        print(stdout, sources.values().join('\n'));
    } else {
        review::saveAnnotatedSources(sources, arguments.outputFile);
    }
}

void saveReproducers(const Report& report, const QString& folder) {
    for (const Finding& finding : report.findings) {
        if (!finding.reproducer.text.isEmpty()) {
            print(stderr,
                  review::printable(
                      Tr::tr("Saved %1").arg(review::saveReproducer(finding.reproducer, folder)))
                      + '\n');
        }
    }
}

void tellProblems(const Report& report, const Arguments& arguments) {
    const bool werePrinted = arguments.command != Command::Export && arguments.format != "json"
                             && arguments.outputFile.isEmpty();
    if (!report.extent.isWhole()) {
        print(stderr, Tr::tr("The budget has ended. The same command goes on from here.") + '\n');
    }
    for (const Problem& problem : report.problems) {
        if (!werePrinted) {
            print(stderr, review::toText(problem, styleFor(stderr)));
        } else if (!isTerminal(stdout)) {
            print(stderr, review::printable(problem.cause) + '\n');
        }
    }
}

Step analyseStep(const Step& step, const review::Options& ofRange) {
    try {
        return review::summaryOf(
            analyseWithProgress(review::Review(review::optionsOf(step, ofRange))));
    } catch (const Failure& failure) {
        print(stderr, review::toText(failure.problem(), styleFor(stderr)));
        return {step.commit, Verdict::NotAnalysed};
    }
}

void analyseEachCommit(Report& range, const review::Options& options) {
    const QList<Step> steps = range.steps;
    if (steps.isEmpty() && range.commits.size() >= review::mostListedCommits) {
        range.limits.append(Tr::tr("The range has too many commits to review each by itself."));
    }
    for (qsizetype index = 0; index < steps.size(); ++index) {
        const QString position = Tr::tr("Commit %1 of %2").arg(index + 1).arg(steps.size());
        print(stderr, review::printable(position + ": " + steps[index].commit.subject()) + '\n');
        review::adoptStep(range, analyseStep(steps[index], options));
    }
}

review::SavedReview obtainReview(Arguments arguments) {
    if (!arguments.reviewFile.isEmpty()) {
        review::SavedReview saved = review::loadReview(arguments.reviewFile);
        if (arguments.options.comparesWarnings && !saved.report.warnings) {
            throw Failure({.stage = "analyser",
                           .cause = Tr::tr("This review was saved without warnings."),
                           .remedy = Tr::tr("Make it again with --also warnings.")});
        }
        return saved;
    }
    const auto temporaryCache = applySettings(arguments);
    const review::Review review(arguments.options);
    if (!arguments.options.since.isEmpty()) {
        // A round that does not exist is better told before the wait.
        Report trial = review.sourceOnly();
        review::rounds::compareWithEarlier(trial, review);
    }
    requireTrust(review, arguments);
    if (arguments.suite.executor == review::Executor::Slurm && review.runsCode()) {
        runWithProgress([&](run::Job& job, ProgressBar&) { review::spreadAnalysis(review, job); });
    }
    Report report = analyseWithProgress(review);
    if (arguments.reviewsEachCommit) {
        analyseEachCommit(report, arguments.options);
    }
    review::rounds::compareWithEarlier(report, review);
    review::rounds::remember(report, arguments.options);
    return {report};
}

} // namespace

ExitStatus analyze(const Arguments& arguments) {
    if (arguments.format == nameOf(review::ExportFormat::Review)
        && arguments.outputFile.isEmpty()) {
        throw Failure({.stage = "usage",
                       .cause = Tr::tr("A saved review is not text."),
                       .remedy = Tr::tr("Name a file with --output.")});
    }
    review::SavedReview subject = obtainReview(arguments);
    const Report& report = subject.report;
    if (arguments.command == Command::Export || !arguments.saveFile.isEmpty()) {
        subject.notes = editNotes(subject, arguments.edits);
    }
    if (arguments.format == "jml") {
        writeJml(report, arguments);
    } else if (arguments.command == Command::Export) {
        writeExport(subject, arguments);
    } else {
        writeReport(report, arguments);
    }
    tellProblems(report, arguments);
    if (!arguments.reproducerFolder.isEmpty()) {
        saveReproducers(report, arguments.reproducerFolder);
    }
    if (!arguments.saveFile.isEmpty()) {
        review::saveReview(subject, arguments.saveFile);
    }
    // A gate must not open because its analyser is missing.
    const bool isGateBlind = arguments.failOn.contains(Rule::NewWarning) && report.warnings
                             && !report.warnings->failures.isEmpty();
    if (!report.problems.isEmpty() || isGateBlind) {
        return CouldNotAnalyse;
    }
    const auto fires = [&](const Finding& finding) {
        return arguments.failOn.contains(finding.rule);
    };
    return std::ranges::any_of(report.findings, fires) ? RuleFired : Analysed;
}

} // namespace invar::app
