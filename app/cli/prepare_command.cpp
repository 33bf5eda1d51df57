#include "app/cli/prepare_command.h"

#include "app/cli/running.h"
#include "core/model/json.h"
#include "core/model/tr.h"
#include "core/model/wording.h"
#include "core/review/page.h"
#include "core/review/preparation.h"
#include "core/review/report_json.h"

namespace invar::app {
namespace {

QJsonObject readinessAsJson(const Report& report) {
    const QJsonObject all = review::toJson(report, review::Detail::Changes);
    return {{"old", all["old"]},
            {"new", all["new"]},
            {"ready", report.problems.isEmpty()},
            {"limits", QJsonArray::fromStringList(report.limits)},
            {"errors", all["errors"]}};
}

QString readinessAsText(const QList<Report>& reports, const review::TextStyle& style) {
    review::Page page(style);
    for (const Report& report : reports) {
        const bool isReady = report.problems.isEmpty();
        page.line(0, {{isReady ? "✓ " : "✗ ", isReady ? review::Ink::Green : review::Ink::Red},
                      {wording::range(report) + "  ", review::Ink::Blue},
                      {wording::subject(report)}});
        for (const Problem& problem : report.problems) {
            page.paragraph(4, {problem.cause + ' ' + problem.remedy});
        }
        for (const QString& limit : report.limits) {
            page.paragraph(4, {limit, review::Ink::Yellow});
        }
    }
    return page.text();
}

} // namespace

ExitStatus prepare(const Arguments& arguments) {
    if (!arguments.reviewFile.isEmpty() || !arguments.usesCache) {
        throw Failure(
            {.stage = "usage",
             .cause = Tr::tr("prepare takes commits, and keeps what it fetches in the cache."),
             .remedy = Tr::tr("See “invar --help”.")});
    }
    Arguments applied = arguments;
    applySettings(applied);
    const review::Review review(applied.options);
    requireTrust(review, applied);
    QList<Report> reports;
    runWithProgress([&](run::Job& job, ProgressBar& bar) {
        const auto take = [&](Report report) {
            bar.tell(wording::range(report) + "  " + wording::subject(report));
            report.files.clear();
            reports.append(report);
        };
        review::prepareAll(review, take, job);
    });
    writeOutput(
        arguments.format == "json"
            ? jsonText({{"schema", 1}, {"reviews", json::toArray(reports, readinessAsJson)}})
            : readinessAsText(reports, outputStyle(arguments)),
        arguments);
    const auto isReady = [](const Report& report) { return report.problems.isEmpty(); };
    return std::ranges::all_of(reports, isReady) ? Analysed : CouldNotAnalyse;
}

} // namespace invar::app
