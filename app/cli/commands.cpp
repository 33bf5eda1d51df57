#include "app/cli/commands.h"

#include "app/cli/cache_command.h"
#include "app/cli/terminal.h"
#include "core/model/tr.h"
#include "core/review/demo.h"
#include "core/review/doctor.h"
#include "core/review/exports/export.h"
#include "core/review/notes/note_store.h"
#include "core/review/page.h"
#include "core/review/report_json.h"
#include "core/review/review.h"
#include "core/review/storage/saved_review.h"
#include "core/review/trace_inference.h"
#include "core/review/trust.h"
#include "core/run/files.h"

#include <QDir>

#include <csignal>
#include <unistd.h>

namespace invar::app {
namespace {

/// While it exists, Ctrl+C and the like cancel the job, so that its processes and files are
/// cleared.
class CancelOnSignal {
public:
    explicit CancelOnSignal(run::Job& job) {
        s_job = &job;
        handleWith([](int) { s_job.load()->cancel(); });
    }
    CancelOnSignal(const CancelOnSignal&) = delete;
    CancelOnSignal& operator=(const CancelOnSignal&) = delete;
    ~CancelOnSignal() { handleWith(SIG_DFL); }

private:
    static void handleWith(void (*handler)(int)) {
        for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
            std::signal(number, handler);
        }
    }

    static inline std::atomic<run::Job*> s_job = nullptr;
};

void requireTrust(const review::Review& review, const Arguments& arguments) {
    if (!review.runsCode() || arguments.isTrusted
        || review::trust::isGranted(review.repository())) {
        return;
    }
    const QString explanation = review::trust::explanation(review.repository());
    if (isatty(STDIN_FILENO) == 1 && isatty(STDERR_FILENO) == 1) {
        review::Page page(styleFor(stderr));
        page.paragraph(0, {explanation});
        print(stderr, page.text());
        if (askYesOrNo(Tr::tr("Trust this repository from now on?"))) {
            review::trust::grant(review.repository());
            return;
        }
    }
    throw Failure({.stage = "trust",
                   .cause = Tr::tr("This repository is not trusted yet. %1").arg(explanation),
                   .remedy = Tr::tr("To allow that for one call, add --trust.")});
}

Report analyseWithProgress(const review::Review& review) {
    ProgressBar bar;
    run::Job job([&](const run::Progress& progress) { bar.show(progress); });
    const CancelOnSignal cancelOnSignal(job);
    return review.analyse(job);
}

review::TextStyle outputStyle(const Arguments& arguments) {
    review::TextStyle style =
        arguments.outputFile.isEmpty() ? styleFor(stdout) : review::TextStyle();
    style.isComplete = arguments.isComplete;
    return style;
}

QString jsonText(const QJsonObject& json) {
    return QString::fromUtf8(QJsonDocument(json).toJson());
}

void writeOutput(const QString& text, const Arguments& arguments) {
    if (arguments.outputFile.isEmpty()) {
        print(stdout, text);
    } else {
        run::writeFile(arguments.outputFile, text.toUtf8());
    }
}

void writeReport(const Report& report, const Arguments& arguments) {
    const auto detail = arguments.isComplete ? review::Detail::Complete : review::Detail::Changes;
    writeOutput(arguments.format == "json" ? jsonText(review::toJson(report, detail))
                                           : review::toText(report, outputStyle(arguments)),
                arguments);
}

void writeExport(const review::SavedReview& subject, const Arguments& arguments) {
    const auto format = enumNamed<review::ExportFormat>(arguments.format);
    const QByteArray content = review::exported(subject.report, subject.notes, format);
    if (arguments.outputFile.isEmpty()) {
        print(stdout, QString::fromUtf8(content));
    } else {
        run::writeFile(arguments.outputFile, content);
    }
}

void tellProblems(const Report& report, const Arguments& arguments) {
    const bool werePrinted = arguments.command != Command::Export && arguments.format != "json"
                             && arguments.outputFile.isEmpty();
    for (const Problem& problem : report.problems) {
        if (!werePrinted) {
            print(stderr, review::toText(problem, styleFor(stderr)));
        } else if (!isTerminal(stdout)) {
            print(stderr, review::printable(problem.cause) + '\n');
        }
    }
}

review::SavedReview obtainReview(Arguments arguments) {
    if (!arguments.reviewFile.isEmpty()) {
        return review::loadReview(arguments.reviewFile);
    }
    const auto temporaryCache = applySettings(arguments);
    const review::Review review(arguments.options);
    requireTrust(review, arguments);
    return {analyseWithProgress(review)};
}

/// Also exports.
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
        subject.notes = review::notes::load(review::Lineage::of(report), subject.notes).notes;
    }
    if (arguments.command == Command::Export) {
        writeExport(subject, arguments);
    } else {
        writeReport(report, arguments);
    }
    tellProblems(report, arguments);
    if (!arguments.saveFile.isEmpty()) {
        review::saveReview(subject, arguments.saveFile);
    }
    if (!report.problems.isEmpty()) {
        return CouldNotAnalyse;
    }
    const auto fires = [&](const Finding& finding) {
        return arguments.failOn.contains(finding.rule);
    };
    return std::ranges::any_of(report.findings, fires) ? RuleFired : Analysed;
}

ExitStatus infer(Arguments arguments) {
    applySettings(arguments);
    const review::Inference inference = review::inferFromTraces(arguments.traceFiles);
    review::Page page(outputStyle(arguments));
    for (const review::InferredPoint& point : inference.points) {
        if (!point.invariants.isEmpty()) {
            page.heading(point.name,
                         Tr::tr("%n sample(s)", nullptr, static_cast<int>(point.samples)));
        }
        for (const QString& invariant : point.invariants) {
            page.line(2, {{invariant}});
        }
    }
    writeOutput(arguments.format == "json" ? jsonText(review::toJson(inference))
                                           : page.text().mid(1),
                arguments);
    for (const QString& warning : inference.warnings) {
        print(stderr, review::printable(warning) + '\n');
    }
    return Analysed;
}

bool hasDisplay() {
    const auto isSet = [](const char* name) { return !qEnvironmentVariableIsEmpty(name); };
    return isSet("DISPLAY") || isSet("WAYLAND_DISPLAY") || isSet("QT_QPA_PLATFORM");
}

/// Becomes the workbench, which is a program of its own so that this one needs no GUI library.
[[noreturn]] void startWorkbench(const Arguments& arguments) {
    const QString program = QCoreApplication::applicationDirPath() + "/invar-workbench";
    QByteArrayList words;
    for (const QString& word : QStringList{program} + arguments.forWorkbench()) {
        words.append(word.toLocal8Bit());
    }
    std::vector<char*> pointers;
    for (QByteArray& word : words) {
        pointers.push_back(word.data());
    }
    pointers.push_back(nullptr);
    execv(pointers.front(), pointers.data());
    throw Failure({.stage = "toolchain",
                   .cause = Tr::tr("%1 cannot be started: %2.").arg(program, qt_error_string()),
                   .remedy = Tr::tr("“invar analyze” prints the review instead.")});
}

[[noreturn]] void open(const Arguments& arguments) {
    // A mistake is better told here, where it was typed, than in a window.
    if (!arguments.reviewFile.isEmpty()) {
        review::loadReview(arguments.reviewFile);
    } else if (!arguments.namesNothing || !hasDisplay()) {
        const review::Review checked(arguments.options);
    }
    if (!hasDisplay()) {
        throw Failure({.stage = "toolchain",
                       .cause = Tr::tr("There is no display to open the workbench on."),
                       .remedy = Tr::tr("“invar analyze” prints the review instead.")});
    }
    startWorkbench(arguments);
}

ExitStatus demo(const Arguments& arguments) {
    review::createDemo(arguments.options.folder);
    const QString folder = review::printable(QDir(arguments.options.folder).absolutePath());
    print(stderr, Tr::tr("The demo repository is in %1\n").arg(folder));
    if (hasDisplay() && arguments.format.isEmpty() && arguments.outputFile.isEmpty()) {
        startWorkbench(arguments);
    }
    return analyze(arguments);
}

ExitStatus doctor(const Arguments& arguments) {
    constexpr int subjectWidth = 12;
    review::Page page(styleFor(stdout));
    bool isHealthy = true;
    for (const languages::Diagnosis& line : review::diagnose(arguments.options)) {
        const bool isWell = line.remedy.isEmpty();
        page.line(0, {{isWell ? "✓ " : "✗ ", isWell ? review::Ink::Green : review::Ink::Red},
                      {line.subject.leftJustified(subjectWidth), review::Ink::Bold},
                      {line.finding}});
        if (!isWell) {
            page.paragraph(subjectWidth + 2, {line.remedy});
        }
        isHealthy = isHealthy && (isWell || !line.isEssential);
    }
    print(stdout, page.text());
    return isHealthy ? Analysed : CouldNotAnalyse;
}

} // namespace

ExitStatus runCommand(const Arguments& arguments) {
    switch (arguments.command) {
    case Command::Open:
        open(arguments);
    case Command::Analyze:
    case Command::Export:
        return analyze(arguments);
    case Command::Infer:
        return infer(arguments);
    case Command::Demo:
        return demo(arguments);
    case Command::Doctor:
        return doctor(arguments);
    case Command::Cache:
        manageCache(arguments);
        return Analysed;
    case Command::Help:
    case Command::Version:
        break;
    }
    print(stdout, arguments.command == Command::Help ? helpText() : versionText());
    return Analysed;
}

} // namespace invar::app
