#include "app/cli/history_command.h"

#include "app/cli/running.h"
#include "app/option_values.h"
#include "core/model/suite_wording.h"
#include "core/model/tr.h"
#include "core/review/history/bisection.h"
#include "core/review/history/commits.h"
#include "core/review/history/history.h"
#include "core/review/history/history_output.h"

namespace invar::app {
namespace {

/// Any one commit may be the first or the last with code in it.
void requireTrustFor(const QList<Commit>& commits, const Arguments& arguments) {
    for (auto commit = commits.crbegin(); commit != commits.crend() && !arguments.isTrusted;
         ++commit) {
        const review::Review review(review::optionsInHistory(arguments.options, commit->id));
        if (review.runsCode()) {
            return requireTrust(review, arguments);
        }
    }
}

ExitStatus showFirstBreak(const QList<Commit>& commits, const Arguments& arguments) {
    Bisection bisection;
    runWithProgress([&](run::Job& job, ProgressBar&) {
        bisection = review::bisect(commits, arguments.suite.predicate, arguments.options, job);
    });
    writeOutput(arguments.format == "json"
                    ? jsonText(review::toJson(bisection))
                    : review::printable(wording::summary(bisection).join('\n')) + '\n',
                arguments);
    return Analysed;
}

} // namespace

ExitStatus showHistory(Arguments arguments) {
    if (arguments.suite.operands.isEmpty() || arguments.options.workTree) {
        failUsage(Tr::tr("history takes a range, OLD..NEW, or some commits."));
    }
    const auto temporaryCache = applySettings(arguments);
    const QList<Commit> commits =
        review::commitsOf(git::Repository(arguments.options.folder), arguments.suite.operands);
    requireTrustFor(commits, arguments);
    if (!arguments.suite.predicate.isEmpty()) {
        return showFirstBreak(commits, arguments);
    }
    History history;
    runWithProgress([&](run::Job& job, ProgressBar& bar) {
        int done = 0;
        const auto tell = [&](const Milestone& milestone) {
            const QString position = Tr::tr("Commit %1 of %2").arg(++done).arg(commits.size());
            bar.tell(QString("%1: %2, %3")
                         .arg(position, milestone.commit.shortId(), wording::status(milestone)));
        };
        history =
            review::analyseHistory(commits, arguments.options, arguments.suite.executor, tell, job);
    });
    writeOutput(arguments.format == "json" ? jsonText(review::toJson(history))
                                           : review::toText(history, outputStyle(arguments)),
                arguments);
    return std::ranges::all_of(history.milestones, &Milestone::isSkipped) ? CouldNotAnalyse
                                                                          : Analysed;
}

void work(Arguments arguments) {
    const QStringList& operands = arguments.suite.operands;
    bool isNumber = false;
    const int index = operands.value(1).toInt(&isNumber);
    if (operands.size() != 2 || !isNumber || !arguments.isTrusted) {
        failUsage(Tr::tr("work is for the jobs that --executor slurm submits."));
    }
    arguments.jobs = qEnvironmentVariableIntValue("SLURM_CPUS_ON_NODE");
    applySettings(arguments);
    runWithProgress(
        [&](run::Job& job, ProgressBar&) { review::runUnit(operands.first(), index, job); });
}

} // namespace invar::app
