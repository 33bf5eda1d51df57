#include "app/arguments.h"

#include "app/option_values.h"
#include "app/suite_arguments.h"
#include "core/model/tr.h"
#include "core/review/demo.h"
#include "core/review/exports/export.h"
#include "core/review/storage/saved_review.h"

#include <QCommandLineParser>
#include <QFileInfo>
#include <QRegularExpression>
#include <QThreadPool>

#include <cmath>

namespace invar::app {
namespace {

void declareOptions(QCommandLineParser& parser) {
    for (const char* name :
         {"C",           "jobs",        "cache-dir", "output",  "test-timeout",
          "format",      "methods",     "fail-on",   "save",    "budget",
          "since",       "add",         "at",        "resolve", "reopen",
          "description", "decision",    "summary",   "also",    "generate-budget",
          "seed",        "reproducers", "query-time"}) {
        parser.addOption({name, {}, "value"});
    }
    for (const char* name :
         {"trust", "offline", "worktree", "complete", "common-tests", "no-cache", "version",
          "each-commit", "all-notes", "blocking", "own-environments", "python",
          "generated-evidence", "generate-unconfined", "all-tests", "only-proved", "undo"}) {
        parser.addOption(QCommandLineOption(name));
    }
    declareSuiteOptions(parser);
    parser.addOption(QCommandLineOption(QStringList{"h", "help"}));
}

Command commandNamed(const QString& name) {
    static const QHash<QString, Command> commands{
        {"open", Command::Open},         {"analyze", Command::Analyze},
        {"analyse", Command::Analyze},   {"demo", Command::Demo},
        {"infer", Command::Infer},       {"doctor", Command::Doctor},
        {"export", Command::Export},     {"cache", Command::Cache},
        {"help", Command::Help},         {"notes", Command::Notes},
        {"prepare", Command::Prepare},   {"select", Command::Select},
        {"minimize", Command::Minimize}, {"minimise", Command::Minimize},
        {"history", Command::History},   {"work", Command::Work},
        {"dismiss", Command::Dismiss}};
    if (!commands.contains(name)) {
        failUsage(
            Tr::tr("“%1” is not a command. The commands are open, analyze, export, notes, "
                   "dismiss, select, minimize, history, prepare, infer, demo, doctor and cache.")
                .arg(name));
    }
    return commands[name];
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

NoteEdits noteEdits(const QCommandLineParser& parser) {
    NoteEdits edits{parser.value("add"),      parser.value("at"),      parser.isSet("blocking"),
                    parser.values("resolve"), parser.values("reopen"), parser.value("description")};
    if ((parser.isSet("add") || parser.isSet("at") || edits.isBlocking)
        && edits.text.trimmed().isEmpty()) {
        failUsage(Tr::tr("A note needs its text: --add TEXT."));
    }
    if (parser.isSet("summary")) {
        edits.summary = parser.value("summary");
    }
    if (parser.isSet("decision")) {
        edits.decision = enumNamed<Decision>(parser.value("decision"));
        if (nameOf(*edits.decision) != parser.value("decision")) {
            failUsage(Tr::tr("--decision takes approve, comment or request-changes, and not “%1”.")
                          .arg(parser.value("decision")));
        }
    }
    return edits;
}

/// What a user wrote must not be dropped without a word.
void checkWritingOptions(const QCommandLineParser& parser, Command command) {
    for (const char* name : {"add", "resolve", "reopen", "description", "decision", "summary"}) {
        if (parser.isSet(name) && command != Command::Notes && command != Command::Export) {
            failUsage(Tr::tr("--%1 is an option of notes and export.").arg(name));
        }
    }
    for (const char* name : {"add", "at", "description", "summary"}) {
        if (parser.values(name).size() > 1) {
            failUsage(Tr::tr("--%1 can be given only once in a call.").arg(name));
        }
    }
}

QStringList passesIn(const QCommandLineParser& parser) {
    const QStringList lists = parser.values("also");
    QStringList passes;
    for (const QString& pass : lists.isEmpty() ? lists : lists.join(',').split(',')) {
        passes.append(pass.trimmed());
        if (!QStringList{"generate", "prove", "warnings"}.contains(passes.last())) {
            failUsage(Tr::tr("--also takes generate, prove and warnings, and not “%1”.").arg(pass));
        }
    }
    return passes;
}

review::Generation generationOptions(const QCommandLineParser& parser) {
    const bool isForAll = passesIn(parser).contains("generate");
    for (const char* name : {"generated-evidence", "reproducers"}) {
        if (parser.isSet(name) && !isForAll) {
            failUsage(Tr::tr("--%1 needs --also generate.").arg(name));
        }
    }
    review::Generation generation{.isForAll = isForAll,
                                  .seed = positiveNumber(parser, "seed", 1),
                                  .isEvidence = parser.isSet("generated-evidence"),
                                  .mayRunUnconfined = parser.isSet("generate-unconfined")};
    if (parser.isSet("generate-budget")) {
        generation.budget = durationOf(parser, "generate-budget");
    }
    return generation;
}

review::Options reviewOptions(const QCommandLineParser& parser) {
    review::Options options{
        .workTree = parser.isSet("worktree"),
        .cacheFolder = parser.value("cache-dir"),
        .offline = parser.isSet("offline"),
        .ownEnvironments = parser.isSet("own-environments"),
        .testTimeoutSeconds =
            positiveNumber(parser, "test-timeout", review::Options::defaultTestTimeout),
        .methodPattern = parser.value("methods"),
        .commonTestsOnly = parser.isSet("common-tests"),
        .runsAllTests = parser.isSet("all-tests"),
        .since = parser.value("since"),
        .comparesWarnings = passesIn(parser).contains("warnings")
                            || rulesNamed(parser.values("fail-on")).contains(Rule::NewWarning),
        .generation = generationOptions(parser),
        .proving = {passesIn(parser).contains("prove") || parser.isSet("only-proved")}};
    if (parser.isSet("budget")) {
        options.budget = durationOf(parser, "budget");
    }
    if (parser.isSet("query-time")) {
        options.proving.timeForQuery = durationOf(parser, "query-time");
    }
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

void readDismissal(const QStringList& operands, Arguments& arguments) {
    if (operands.isEmpty() && !arguments.undoesDismissal) {
        return;
    }
    if (operands.size() != 2 || operands.last().isEmpty()) {
        failUsage(Tr::tr("dismiss takes a rule and a method, as in: remove-parameter Cart.add"));
    }
    const Rule rule = rulesNamed({operands.first()}).first();
    if (!isSuggestion(rule)) {
        failUsage(Tr::tr("Only a suggested refactoring can be dismissed, and %1 is none.")
                      .arg(nameOf(rule)));
    }
    arguments.dismissal = {rule, operands.last()};
}

void readOperands(QStringList operands, Arguments& arguments) {
    arguments.command = operands.isEmpty() ? Command::Open : commandNamed(operands.takeFirst());
    if (arguments.command == Command::Infer) {
        if (operands.isEmpty()) {
            failUsage(Tr::tr("infer takes one or more .decls and .dtrace files."));
        }
        arguments.traceFiles = std::exchange(operands, {});
    } else if (arguments.command == Command::History || arguments.command == Command::Work) {
        arguments.suite.operands = std::exchange(operands, {});
    } else if (arguments.command == Command::Dismiss) {
        readDismissal(std::exchange(operands, {}), arguments);
    } else if (arguments.command == Command::Cache) {
        readCacheAction(std::exchange(operands, {}), arguments);
    } else if (arguments.command == Command::Demo) {
        arguments.options.folder =
            operands.isEmpty() ? review::defaultDemoFolder(arguments.demo) : operands.takeFirst();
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

QString exportFormatOf(const QString& file) {
    static const QHash<QString, QString> formats{
        {"html", "html"}, {"htm", "html"}, {"sarif", "sarif"}, {"invar", "review"}};
    return formats.value(QFileInfo(file).suffix().toLower(), "markdown");
}

void checkFormat(const Arguments& arguments) {
    const auto& names = EnumNames<review::ExportFormat>::names;
    const QStringList exports = QStringList(names.begin(), names.end()) << "jml";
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
    addIf(options.ownEnvironments, "--own-environments");
    addIf(options.runsAllTests, "--all-tests");
    addIf(options.commonTestsOnly, "--common-tests");
    addIf(!options.cacheFolder.isEmpty(), "--cache-dir=" + options.cacheFolder);
    addIf(!options.methodPattern.isEmpty(), "--methods=" + options.methodPattern);
    addIf(!options.since.isEmpty(), "--since=" + options.since);
    const review::Generation& generation = options.generation;
    addIf(generation.isForAll, "--also=generate");
    addIf(options.proving.isForAll, "--also=prove");
    addIf(options.comparesWarnings, "--also=warnings");
    addIf(options.proving.timeForQuery != review::Proving::defaultQueryTime,
          QString("--query-time=%1s").arg(options.proving.timeForQuery / std::chrono::seconds(1)));
    addIf(generation.mayRunUnconfined, "--generate-unconfined");
    addIf(generation.seed != 1, "--seed=" + QString::number(generation.seed));
    addIf(generation.budget != review::Generation::defaultBudget,
          QString("--generate-budget=%1s").arg(generation.budget.count()));
    if (options.budget) {
        words.append(QString("--budget=%1s").arg(options.budget->count()));
    }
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
                        .reproducerFolder = parser.value("reproducers"),
                        .failOn = rulesNamed(parser.values("fail-on")),
                        .edits = noteEdits(parser),
                        .undoesDismissal = parser.isSet("undo"),
                        .jmlChoice = parser.isSet("only-proved") ? review::JmlChoice::Proved
                                                                 : review::JmlChoice::All,
                        .repeatsNotes = parser.isSet("all-notes"),
                        .reviewsEachCommit = parser.isSet("each-commit"),
                        .isTrusted = parser.isSet("trust"),
                        .isComplete = parser.isSet("complete"),
                        .usesCache = !parser.isSet("no-cache"),
                        .jobs = positiveNumber(parser, "jobs", 0)};
    arguments.demo = parser.isSet("python") ? review::Demo::Python : review::Demo::Java;
    readOperands(parser.positionalArguments(), arguments);
    if (parser.isSet("fail-on")
        && !QList{Command::Analyze, Command::Export, Command::Demo}.contains(arguments.command)) {
        failUsage(Tr::tr("--fail-on is an option of analyze and export."));
    }
    if (parser.isSet("python") && arguments.command != Command::Demo) {
        failUsage(Tr::tr("--python is an option of demo. A review finds its languages by itself."));
    }
    if (parser.isSet("only-proved") && arguments.format != "jml") {
        failUsage(Tr::tr("--only-proved is an option of export --format jml."));
    }
    checkWritingOptions(parser, arguments.command);
    readSuiteOptions(parser, arguments);
    arguments.namesNothing = arguments.command == Command::Open
                             && parser.positionalArguments().size() < 2 && !parser.isSet("C")
                             && !parser.isSet("worktree");
    if (parser.isSet("format")) {
        checkFormat(arguments);
    } else if (arguments.command == Command::Export) {
        arguments.format = exportFormatOf(arguments.outputFile);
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
    arguments.options.isRemembered = false;
    return folder;
}

QString versionText() {
    return "invar " INVAR_VERSION "\n";
}

} // namespace invar::app
