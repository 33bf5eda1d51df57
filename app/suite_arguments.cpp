#include "app/suite_arguments.h"

#include "app/option_values.h"
#include "core/model/tr.h"
#include "core/suite/criteria.h"

namespace invar::app {
namespace {

constexpr int usualShares = 4;

struct SuiteOption {
    QString name;
    bool takesValue = true;
    QList<Command> commands;
    /// As the user types them.
    QString namesOfCommands;
};

const QList<SuiteOption>& suiteOptions() {
    static const QList<SuiteOption> options{
        {"filter", true, {Command::Select, Command::Minimize}, "select, minimize"},
        {"why", false, {Command::Select}, "select"},
        {"keep", true, {Command::Minimize}, "minimize"},
        {"time-budget", true, {Command::Minimize}, "minimize"},
        {"prefer", true, {Command::Minimize}, "minimize"},
        {"figures", true, {Command::Minimize}, "minimize"},
        {"solver-time", true, {Command::Minimize}, "minimize"},
        {"first-break", true, {Command::History}, "history"},
        {"executor",
         true,
         {Command::Analyze, Command::Export, Command::History},
         "analyze, export, history"},
        {"shares", true, {Command::Analyze, Command::Export}, "analyze, export"}};
    return options;
}

template <typename Enum>
Enum choiceOf(const QCommandLineParser& parser, const QString& option) {
    const auto chosen = enumNamed<Enum>(parser.value(option));
    if (nameOf(chosen) != parser.value(option)) {
        const auto& names = EnumNames<Enum>::names;
        failUsage(Tr::tr("--%1 takes one of %2, and not “%3”.")
                      .arg(option, QStringList(names.begin(), names.end()).join(", "),
                           parser.value(option)));
    }
    return chosen;
}

Criteria criteriaOf(const QCommandLineParser& parser) {
    Criteria criteria{.preferences = suite::readPreferences(parser.values("prefer").join(',')),
                      .figures = parser.value("figures")};
    if (parser.isSet("keep")) {
        suite::readKept(parser.values("keep").join(','), criteria);
    }
    if (parser.isSet("time-budget")) {
        criteria.timeBudget = fineDurationOf(parser, "time-budget");
    }
    if (parser.isSet("solver-time")) {
        criteria.solverTime = durationOf(parser, "solver-time");
    }
    return criteria;
}

void readExecutor(const QCommandLineParser& parser, Arguments& arguments) {
    if (parser.isSet("executor")) {
        arguments.suite.executor = choiceOf<review::Executor>(parser, "executor");
    }
    if (arguments.suite.executor == review::Executor::Local) {
        if (parser.isSet("shares")) {
            failUsage(Tr::tr("--shares needs --executor slurm."));
        }
        return;
    }
    for (const char* name : {"no-cache", "budget", "first-break"}) {
        if (parser.isSet(name)) {
            failUsage(Tr::tr("--%1 does not go with --executor slurm.").arg(name));
        }
    }
    arguments.options.shares = positiveNumber(parser, "shares", usualShares);
    arguments.options.runsAllTests = true;
}

} // namespace

void declareSuiteOptions(QCommandLineParser& parser) {
    for (const SuiteOption& option : suiteOptions()) {
        parser.addOption({option.name, {}, option.takesValue ? "value" : ""});
    }
}

void readSuiteOptions(const QCommandLineParser& parser, Arguments& arguments) {
    for (const SuiteOption& option : suiteOptions()) {
        if (parser.isSet(option.name) && !option.commands.contains(arguments.command)) {
            failUsage(Tr::tr("--%1 is an option of: %2.").arg(option.name, option.namesOfCommands));
        }
    }
    SuiteArguments& suite = arguments.suite;
    suite.givesReasons = parser.isSet("why");
    suite.criteria = criteriaOf(parser);
    suite.predicate = parser.value("first-break").trimmed();
    if (parser.isSet("filter")) {
        suite.filter = choiceOf<suite::Runner>(parser, "filter");
    }
    if (parser.isSet("first-break")
        && (suite.predicate.isEmpty() || arguments.options.methodPattern.isEmpty())) {
        failUsage(Tr::tr(
            "--first-break needs a predicate, and --methods with the method that it is about."));
    }
    readExecutor(parser, arguments);
}

} // namespace invar::app
