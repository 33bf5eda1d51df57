#include "app/cli/suite_commands.h"

#include "app/cli/running.h"
#include "app/option_values.h"
#include "core/model/json.h"
#include "core/model/suite_wording.h"
#include "core/model/tr.h"
#include "core/review/page.h"
#include "core/review/suite/minimizing.h"
#include "core/review/suite/selecting.h"

namespace invar::app {
namespace {

template <typename Work>
auto runOnCommit(Arguments& arguments, const Work& work) {
    if (!arguments.reviewFile.isEmpty()) {
        failUsage(Tr::tr("A saved review has no recording of the whole suite. Name a commit."));
    }
    const auto temporaryCache = applySettings(arguments);
    const review::Review review(arguments.options);
    requireTrust(review, arguments);
    std::invoke_result_t<Work, const review::Review&, run::Job&> result;
    runWithProgress([&](run::Job& job, ProgressBar&) { result = work(review, job); });
    return result;
}

QJsonObject chosenToJson(const ChosenTest& test) {
    QJsonObject json{{"id", test.id},
                     {"seconds", std::chrono::duration<double>(test.duration).count()}};
    if (!test.reason.text.isEmpty()) {
        json["reason"] = nameOf(test.reason.kind);
        json["message"] = test.reason.text;
    }
    return json;
}

QJsonObject subsetToJson(const Subset& tests) {
    QJsonObject filters;
    for (const suite::Runner runner : suite::runnersOf(tests)) {
        filters[nameOf(runner)] = QJsonArray::fromStringList(suite::filterFor(runner, tests));
    }
    return {{"schema", 1},
            {"tests", json::toArray(tests.chosen, chosenToJson)},
            {"left_out", json::toArray(tests.leftOut, chosenToJson)},
            {"filters", filters},
            {"limits", QJsonArray::fromStringList(tests.limits)}};
}

QStringList linesOf(const Subset& tests, const SuiteArguments& arguments) {
    if (arguments.filter) {
        if (tests.total() > 0 && !suite::runnersOf(tests).contains(*arguments.filter)) {
            failUsage(Tr::tr("%1 cannot run these tests.").arg(nameOf(*arguments.filter)));
        }
        return suite::filterFor(*arguments.filter, tests);
    }
    QStringList lines;
    for (const ChosenTest& test : tests.chosen) {
        lines.append(
            review::printable(test.id)
            + (arguments.givesReasons ? '\t' + review::printable(test.reason.text) : QString()));
    }
    return lines;
}

/// As text, only the tests go to stdout, so that a script can take them as they are.
void writeSubset(const Subset& tests, const QJsonObject& more, const QStringList& summary,
                 const Arguments& arguments) {
    if (arguments.format == "json") {
        QJsonObject json = subsetToJson(tests);
        for (const QString& key : more.keys()) {
            json[key] = more[key];
        }
        return writeOutput(jsonText(json), arguments);
    }
    writeOutput((linesOf(tests, arguments.suite) << QString()).join('\n'), arguments);
    review::Page page(styleFor(stderr));
    page.paragraph(0, {summary.join(' '), review::Ink::Bold});
    for (const QString& limit : tests.limits) {
        page.paragraph(0, {limit, review::Ink::Yellow});
    }
    print(stderr, page.text());
}

QJsonObject sumToJson(const Minimization::Sum& sum) {
    return {{"name", sum.name}, {"kept", sum.kept}, {"all", sum.all}};
}

} // namespace

void selectTests(Arguments arguments) {
    const TestSelection selection =
        runOnCommit(arguments, [](const review::Review& review, run::Job& job) {
            return review::selectTests(review, job);
        });
    writeSubset(selection, {{"class_level", selection.classLevel}}, {wording::summary(selection)},
                arguments);
}

void minimizeSuite(Arguments arguments) {
    const Minimization result =
        runOnCommit(arguments, [&](const review::Review& review, run::Job& job) {
            return review::minimizeSuite(review, arguments.suite.criteria, job);
        });
    const QJsonObject more{
        {"optimal", result.isOptimal},
        {"gap", result.gap},
        {"greedy_size", result.greedySize},
        {"lines", result.lines},
        {"invariants", result.invariants},
        {"preferences", json::toArray(result.sums, sumToJson)},
        {"solver_seconds", std::chrono::duration<double>(result.solving).count()}};
    writeSubset(result, more, wording::summary(result), arguments);
}

} // namespace invar::app
