#include "app/arguments.h"

#include "core/model/tr.h"
#include "core/review/demo.h"
#include "core/review/exports/export.h"
#include "core/review/storage/saved_review.h"

#include <QCommandLineParser>
#include <QRegularExpression>
#include <QThreadPool>

#include <cmath>

namespace invar::app {
namespace {

[[noreturn]] void failUsage(const QString& cause) {
    throw Failure({.stage = "usage", .cause = cause, .remedy = Tr::tr("See “invar --help”.")});
}

void declareOptions(QCommandLineParser& parser) {
    for (const char* name : {"C", "jobs", "cache-dir", "output", "test-timeout", "format",
                             "methods", "fail-on", "save"}) {
        parser.addOption({name, {}, "value"});
    }
    for (const char* name :
         {"trust", "offline", "worktree", "complete", "common-tests", "no-cache", "version"}) {
        parser.addOption(QCommandLineOption(name));
    }
    parser.addOption(QCommandLineOption(QStringList{"h", "help"}));
}

Command commandNamed(const QString& name) {
    static const QHash<QString, Command> commands{
        {"open", Command::Open},     {"analyze", Command::Analyze}, {"analyse", Command::Analyze},
        {"demo", Command::Demo},     {"infer", Command::Infer},     {"doctor", Command::Doctor},
        {"export", Command::Export}, {"cache", Command::Cache},     {"help", Command::Help}};
    if (!commands.contains(name)) {
        failUsage(Tr::tr("“%1” is not a command. The commands are open, analyze, export, infer, "
                         "demo, doctor and cache.")
                      .arg(name));
    }
    return commands[name];
}

int positiveNumber(const QCommandLineParser& parser, const QString& option, int fallback) {
    if (!parser.isSet(option)) {
        return fallback;
    }
    const int number = parser.value(option).toInt();
    if (number <= 0) {
        failUsage(Tr::tr("--%1 takes a whole number above zero, and not “%2”.")
                      .arg(option, parser.value(option)));
    }
    return number;
}

QList<Rule> rulesNamed(const QStringList& lists) {
    QList<Rule> rules;
    // An empty name is refused, or an unset variable in a CI script would open the gate.
    for (const QString& name : lists.isEmpty() ? lists : lists.join(',').split(',')) {
        rules.append(enumNamed<Rule>(name.trimmed()));
        if (nameOf(rules.last()) != name.trimmed()) {
            const auto& names = EnumNames<Rule>::names;
            failUsage(Tr::tr("“%1” is not a rule. The rules are: %2.")
                          .arg(name, QStringList(names.begin(), names.end()).join(", ")));
        }
    }
    return rules;
}

review::Options reviewOptions(const QCommandLineParser& parser) {
    review::Options options{.workTree = parser.isSet("worktree"),
                            .cacheFolder = parser.value("cache-dir"),
                            .offline = parser.isSet("offline"),
                            .testTimeoutSeconds = positiveNumber(
                                parser, "test-timeout", review::Options::defaultTestTimeout),
                            .methodPattern = parser.value("methods"),
                            .commonTestsOnly = parser.isSet("common-tests")};
    if (parser.isSet("C")) {
        options.folder = parser.value("C");
    }
    if (const QRegularExpression pattern(options.methodPattern); !pattern.isValid()) {
        failUsage(Tr::tr("--methods takes a regular expression: %1 at character %2.")
                      .arg(pattern.errorString())
                      .arg(pattern.patternErrorOffset()));
    }
    return options;
}

qint64 sizeNamed(const QString& text) {
    static const QRegularExpression size(R"(^(\d{1,6}(?:\.\d+)?) ?([KMGT])(?:I?B)?$)");
    constexpr double perUnit = 1024;
    const QRegularExpressionMatch match = size.match(text.toUpper());
    if (!match.hasMatch()) {
        failUsage(
            Tr::tr("“cache limit” takes a size such as 500M or 10G, and not “%1”.").arg(text));
    }
    const auto power = static_cast<double>(QString("KMGT").indexOf(match.captured(2)) + 1);
    return std::llround(match.captured(1).toDouble() * std::pow(perUnit, power));
}

void readCacheAction(const QStringList& operands, Arguments& arguments) {
    if (operands.value(0) == "limit") {
        arguments.cacheLimit = sizeNamed(operands.mid(1).join(' '));
    } else if (operands == QStringList{"clear"}) {
        arguments.clearsCache = true;
    } else if (!operands.isEmpty() && operands != QStringList{"show"}) {
        failUsage(
            Tr::tr("cache takes show, clear or limit SIZE, and not “%1”.").arg(operands.join(' ')));
    }
}

void readOperands(QStringList operands, Arguments& arguments) {
    arguments.command = operands.isEmpty() ? Command::Open : commandNamed(operands.takeFirst());
    if (arguments.command == Command::Infer) {
        if (operands.isEmpty()) {
            failUsage(Tr::tr("infer takes one or more .decls and .dtrace files."));
        }
        arguments.traceFiles = std::exchange(operands, {});
    } else if (arguments.command == Command::Cache) {
        readCacheAction(std::exchange(operands, {}), arguments);
    } else if (arguments.command == Command::Demo) {
        arguments.options.folder =
            operands.isEmpty() ? review::defaultDemoFolder() : operands.takeFirst();
        arguments.usesCache = false;
    } else if (arguments.command != Command::Doctor && !operands.isEmpty()) {
        if (arguments.options.workTree) {
            failUsage(
                Tr::tr("--worktree reviews uncommitted work against HEAD, and takes no revision."));
        }
        const QString operand = operands.takeFirst();
        (review::isSavedReview(operand) ? arguments.reviewFile : arguments.options.revision) =
            operand;
    }
    if (!operands.isEmpty()) {
        failUsage(Tr::tr("“%1” is one argument too many. Write a range as OLD..NEW.")
                      .arg(operands.first()));
    }
}

void checkFormat(const Arguments& arguments) {
    const auto& names = EnumNames<review::ExportFormat>::names;
    const QStringList exports(names.begin(), names.end());
    const QString& format = arguments.format;
    if (arguments.command == Command::Export && !exports.contains(format)) {
        failUsage(
            Tr::tr("--format takes one of %1, and not “%2”.").arg(exports.join(", "), format));
    }
    if (arguments.command != Command::Export && format != "text" && format != "json") {
        failUsage(Tr::tr("--format takes text or json, and not “%1”.").arg(format));
    }
}

} // namespace

ExitStatus statusOf(const Problem& problem) {
    return problem.stage == "usage" ? WrongUsage : CouldNotAnalyse;
}

QStringList Arguments::forWorkbench() const {
    QStringList words{"open"};
    const auto addIf = [&](bool isSet, const QString& word) {
        if (isSet) {
            words.append(word);
        }
    };
    addIf(options.testTimeoutSeconds != review::Options::defaultTestTimeout,
          "--test-timeout=" + QString::number(options.testTimeoutSeconds));
    addIf(isTrusted, "--trust");
    addIf(!usesCache, "--no-cache");
    addIf(jobs > 0, "--jobs=" + QString::number(jobs));
    addIf(options.offline, "--offline");
    addIf(options.commonTestsOnly, "--common-tests");
    addIf(!options.cacheFolder.isEmpty(), "--cache-dir=" + options.cacheFolder);
    addIf(!options.methodPattern.isEmpty(), "--methods=" + options.methodPattern);
    if (namesNothing) {
        return words;
    }
    words << "-C" << options.folder;
    if (options.workTree) {
        return words << "--worktree";
    }
    return words << "--" << (reviewFile.isEmpty() ? options.revision : reviewFile);
}

Arguments parseArguments(const QStringList& words) {
    QCommandLineParser parser;
    declareOptions(parser);
    if (!parser.parse(QStringList{"invar"} + words)) {
        failUsage(parser.errorText());
    }
    if (parser.isSet("help") || parser.isSet("version")) {
        return {.command = parser.isSet("help") ? Command::Help : Command::Version};
    }
    Arguments arguments{.options = reviewOptions(parser),
                        .format = parser.value("format"),
                        .outputFile = parser.value("output"),
                        .saveFile = parser.value("save"),
                        .failOn = rulesNamed(parser.values("fail-on")),
                        .isTrusted = parser.isSet("trust"),
                        .isComplete = parser.isSet("complete"),
                        .usesCache = !parser.isSet("no-cache"),
                        .jobs = positiveNumber(parser, "jobs", 0)};
    readOperands(parser.positionalArguments(), arguments);
    arguments.namesNothing = arguments.command == Command::Open
                             && parser.positionalArguments().size() < 2 && !parser.isSet("C")
                             && !parser.isSet("worktree");
    if (parser.isSet("format")) {
        checkFormat(arguments);
    }
    return arguments;
}

std::unique_ptr<QTemporaryDir> applySettings(Arguments& arguments) {
    if (arguments.jobs > 0) {
        QThreadPool::globalInstance()->setMaxThreadCount(arguments.jobs);
    }
    if (arguments.usesCache) {
        return nullptr;
    }
    auto folder = std::make_unique<QTemporaryDir>();
    if (!folder->isValid()) {
        throw Failure(
            {.stage = "cache",
             .cause = Tr::tr("No temporary folder can be created: %1.").arg(folder->errorString()),
             .remedy = Tr::tr("Point TMPDIR at a writable folder.")});
    }
    arguments.options.cacheFolder = folder->path();
    return folder;
}

QString helpText() {
    return Tr::tr(
        "Invar shows what a commit changed in behaviour.\n"
        "\n"
        "Usage:\n"
        "  invar [open] [options]         review HEAD in the workbench\n"
        "  invar open [REV] [options]     review a commit or range in the workbench\n"
        "  invar analyze [REV] [options]  print the review\n"
        "  invar export [REV] [options]   write the review and your notes for others\n"
        "  invar infer FILE...            print the invariants of Daikon traces\n"
        "  invar demo [DIR]               create the demo repository and review it\n"
        "  invar doctor                   check the tools, the project and the sandbox\n"
        "  invar cache [clear|limit SIZE] show, empty or limit the cache; notes stay\n"
        "\n"
        "REV is one commit (against its first parent; HEAD by default), OLD..NEW, or\n"
        "BASE...TOPIC (against the merge base). A saved review, FILE.invar, can stand\n"
        "in its place.\n"
        "\n"
        "Options:\n"
        "  -C DIR                  the repository (default: the current folder)\n"
        "  --worktree              review uncommitted work against HEAD\n"
        "  --trust                 allow the repository's code to run, for this call\n"
        "  --methods REGEX         review these methods too, as if they had changed\n"
        "  --common-tests          in the source mode, use only tests that run on both\n"
        "  --test-timeout SECONDS  the time that one test may take (default: 120)\n"
        "  --offline               let nothing use the network\n"
        "  --jobs N                the number of cores to use (default: all)\n"
        "  --cache-dir DIR         where builds and recordings are kept\n"
        "  --no-cache              build and run everything afresh, and keep nothing\n"
        "  -h, --help, --version\n"
        "\n"
        "Options of analyze and export (the first two of infer too):\n"
        "  --format F              analyze: text (the default) or json\n"
        "                          export: markdown (the default), html, sarif, github,\n"
        "                          gerrit or review\n"
        "  --output FILE           write to a file\n"
        "  --save FILE.invar       also save the whole review, to open on any machine\n"
        "  --complete              shorten nothing, and list unchanged invariants too\n"
        "  --fail-on RULE,...      exit with 1 on a finding of such a rule, as divergence\n"
        "\n"
        "Exit status: 0 analysed, 1 a --fail-on rule fired, 2 wrong usage, 3 could not analyse.\n");
}

QString versionText() {
    return "invar " INVAR_VERSION "\n";
}

} // namespace invar::app
