#include "app/cli/running.h"

#include "core/model/tr.h"
#include "core/review/page.h"
#include "core/review/trust.h"
#include "core/run/files.h"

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

void tellNews(const Report& early, QSet<QString>& told, ProgressBar& bar) {
    constexpr qsizetype mostTold = 5;
    for (const Finding& finding : early.findings) {
        if (!finding.isConsequence() && told.size() < mostTold
            && !told.contains(finding.subject())) {
            told.insert(finding.subject());
            bar.tell(Tr::tr("Found so far: %1").arg(nameOf(finding.rule) + " · " + finding.title));
        }
    }
}

} // namespace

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

void runWithProgress(const std::function<void(run::Job&, ProgressBar&)>& work) {
    ProgressBar bar;
    run::Job job([&](const run::Progress& progress) { bar.show(progress); });
    const CancelOnSignal cancelOnSignal(job);
    work(job, bar);
}

Report analyseWithProgress(const review::Review& review) {
    Report report;
    QSet<QString> told;
    runWithProgress([&](run::Job& job, ProgressBar& bar) {
        report = review.analyse(job, [&](const Report& early) { tellNews(early, told, bar); });
    });
    return report;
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

} // namespace invar::app
