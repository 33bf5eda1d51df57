#include "app/cli/commands.h"

#include "app/cli/cache_command.h"
#include "app/cli/history_command.h"
#include "app/cli/notes_command.h"
#include "app/cli/prepare_command.h"
#include "app/cli/review_command.h"
#include "app/cli/running.h"
#include "app/cli/suite_commands.h"
#include "core/model/tr.h"
#include "core/review/demo.h"
#include "core/review/doctor.h"
#include "core/review/page.h"
#include "core/review/storage/saved_review.h"
#include "core/review/trace_inference.h"

#include <QDir>

#include <unistd.h>

namespace invar::app {
namespace {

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

ExitStatus dismiss(const Arguments& arguments) {
    const git::Repository repository(arguments.options.folder);
    if (!arguments.dismissal) {
        for (const auto& [rule, method] : review::dismissals::list(repository)) {
            print(stdout, review::printable(nameOf(rule) + ' ' + method) + '\n');
        }
    } else if (!arguments.undoesDismissal) {
        review::dismissals::add(repository, *arguments.dismissal);
    } else if (!review::dismissals::remove(repository, *arguments.dismissal)) {
        throw Failure({.stage = "usage",
                       .cause = Tr::tr("That suggestion is not dismissed."),
                       .remedy = Tr::tr("“invar dismiss” lists those that are.")});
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
    review::createDemo(arguments.options.folder, arguments.demo);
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
    for (const languages::Diagnosis& line :
         review::diagnose(arguments.options, arguments.isTrusted)) {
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
    case Command::Notes:
        manageNotes(arguments);
        return Analysed;
    case Command::Prepare:
        return prepare(arguments);
    case Command::Select:
        selectTests(arguments);
        return Analysed;
    case Command::Minimize:
        minimizeSuite(arguments);
        return Analysed;
    case Command::History:
        return showHistory(arguments);
    case Command::Work:
        work(arguments);
        return Analysed;
    case Command::Dismiss:
        return dismiss(arguments);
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
