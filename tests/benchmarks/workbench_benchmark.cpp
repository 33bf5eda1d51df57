// Times the real window, each step against a baseline of the same run.
// Usage: workbench_benchmark REPOSITORY REVISION. It runs that repository's code.

#include "core/review/trust.h"
#include "core/run/files.h"
#include "core/run/process.h"
#include "tests/support/project.h"
#include "tests/support/workbench.h"

#include <QApplication>
#include <QDir>
#include <QElapsedTimer>
#include <QScrollBar>
#include <QTableView>

using namespace invar;
using namespace invar::testing;

namespace {

using Step = std::function<void()>;

double millisecondsOf(const Step& step) {
    QElapsedTimer timer;
    timer.start();
    step();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// Qt's own waiting sleeps 10 ms at a time.
void spinUntil(const std::function<bool()>& isDone) {
    while (!isDone()) {
        QCoreApplication::processEvents();
        QThread::usleep(200);
    }
    QCoreApplication::processEvents();
}

double medianOf(std::vector<double> times) {
    std::ranges::sort(times);
    return times.at(times.size() / 2);
}

void printRow(const char* step, const std::vector<double>& times, const char* baseline,
              double baselineTime) {
    const double worst = std::ranges::max(times);
    std::printf("%-34s %4zu times: median %7.1f ms, worst %7.1f ms = %5.1f x %s (%.1f ms)\n", step,
                times.size(), medianOf(times), worst, worst / baselineTime, baseline, baselineTime);
    std::fflush(stdout);
}

double timeOfGit(const QString& folder, const QStringList& arguments) {
    return millisecondsOf([&] { run::execute({"git", arguments, folder}, run::Job()); });
}

/// QWidget::repaint() would leave out the opaque panes.
double timeOfRepaint(Workbench& bench) {
    std::vector<double> times(9);
    std::ranges::generate(times, [&] { return millisecondsOf([&] { bench.window.grab(); }); });
    return medianOf(times);
}

/// With the repaint that follows.
double timeOfClick(const Step& click) {
    QTest::qWait(30);
    return millisecondsOf([&] {
        click();
        QCoreApplication::processEvents();
    });
}

bool runsIn(const QString& folder) {
    for (const QString& process : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
        if (QFile::symLinkTarget("/proc/" + process + "/cwd").startsWith(folder)) {
            return true;
        }
    }
    return false;
}

void timeAnalysis(const review::Options& options) {
    Workbench bench(options);
    spinUntil([&] { return bench.text("stage").contains("class"); });
    const double cancel = millisecondsOf([&] {
        bench.click("cancel");
        spinUntil([&] { return !runsIn(options.cacheFolder); });
    });
    const double repaint = timeOfRepaint(bench);
    printRow("cancel, until no process is left", {cancel}, "a repaint", repaint);
    std::vector<double> turns;
    bench.click("bannerAction");
    while (bench.text("verdict").isEmpty()) {
        turns.push_back(millisecondsOf([] { QCoreApplication::processEvents(); }));
        QThread::msleep(2);
    }
    printRow("event loop during an analysis", turns, "a repaint", repaint);
}

void timeOpening(const review::Options& options) {
    Workbench bench(options);
    std::vector<double> diffs;
    std::vector<double> reviews;
    for (int round = 0; round < 9; ++round) {
        diffs.push_back(millisecondsOf([&] {
            bench.window.openReview(false);
            spinUntil([&] { return !bench.part<views::DiffView>("diff")->rows().isEmpty(); });
        }));
        reviews.push_back(diffs.back() + millisecondsOf([&] {
                              spinUntil([&] { return !bench.text("verdict").isEmpty(); });
                          }));
    }
    const double show = timeOfGit(options.folder, {"show", options.revision});
    printRow("the source diff", diffs, "git show", show);
    printRow("an analysed review", reviews, "git show", show);
}

void timeClicks(const review::Options& options) {
    Workbench bench(options);
    bench.waitForAnalysis();
    std::vector<double> methods;
    std::vector<double> modes;
    std::vector<double> nodes;
    const QList<views::Row> rows = bench.part<views::RowList>("outline")->rows();
    for (const views::Row& row : rows.mid(0, 60)) {
        const auto isReported = [&] {
            return bench.window.selection().report().findMethod(row.target->method) != nullptr;
        };
        if (!row.target || !isReported()) {
            continue;
        }
        methods.push_back(timeOfClick([&] { bench.clickRow("outline", row.title); }));
        modes.push_back(timeOfClick(
            [&] { bench.clickTab("modes", static_cast<int>(methods.size() % allModes.size())); }));
        QStringList others = bench.nodes().filter(".");
        others.removeAll(bench.centre());
        if (!others.isEmpty()) {
            nodes.push_back(timeOfClick([&] { bench.clickNode(others.last()); }));
            spinUntil([&] { return bench.window.selection().method() != nullptr; });
        }
    }
    const double repaint = timeOfRepaint(bench);
    printRow("a click on a method", methods, "a repaint", repaint);
    printRow("a click on a mode", modes, "a repaint", repaint);
    printRow("a click on a node", nodes, "a repaint", repaint);
}

void timeLongDiff() {
    const auto code = [](const QString& sign) {
        QString text;
        for (int line = 0; line < 20'000; ++line) {
            text += QString("    int value%1 = compute(\"text\", %1) %2 other; // remark\n")
                        .arg(line)
                        .arg(sign);
        }
        return text;
    };
    const Project project;
    project.commit({{"Long.java", code("+")}});
    project.commit({{"Long.java", code("-")}});
    Workbench bench(project.options());
    auto* diff = bench.part<views::DiffView>("diff");
    const double opening =
        millisecondsOf([&] { spinUntil([&] { return !diff->rows().isEmpty(); }); });
    printRow("a diff of 20,000 lines", {opening}, "git show", timeOfGit(project.path(), {"show"}));
    std::vector<double> frames(200);
    QScrollBar* bar = diff->verticalScrollBar();
    for (int frame = 0; frame < std::ssize(frames); ++frame) {
        frames[frame] = millisecondsOf([&] {
            bar->setValue(frame < 100 ? 3 * frame : bar->maximum() / 100 * (frame - 99));
            QCoreApplication::processEvents();
        });
    }
    printRow("scrolling and leaping in it", frames, "a repaint", timeOfRepaint(bench));
}

void timeCrowd() {
    const Project project;
    QList<MapMethod> methods{{"m", "Busy.method()", {}, false, true}};
    QList<MapCall> calls;
    for (int caller = 1; caller <= 500; ++caller) {
        methods.append(
            {QString::number(caller), QString("Caller%1.run()").arg(caller), {}, false, true});
        calls.append({caller, 0, {{caller, caller}}});
    }
    review::SavedReview saved;
    saved.report.sides[Side::New].id = "crowd";
    saved.report.methods.emplace_back().id = "m";
    saved.report.calls = {methods, calls};
    review::saveReview(saved, project.scratch("a.invar"));
    Workbench bench;
    bench.window.openPath(project.scratch("a.invar"));
    bench.waitForAnalysis();
    const QString bundle = bench.nodes().filter("more").value(0);
    std::printf("500 callers are drawn as %lld nodes, one of them \"%s\"\n",
                bench.nodes().size() - 1, qPrintable(bundle));
    const double repaint = timeOfRepaint(bench);
    printRow("listing them", {timeOfClick([&] { bench.clickNode(bundle); })}, "a repaint", repaint);
}

void timeHistory() {
    const Project project;
    QString stream;
    for (int number = 0; number < 100'000; ++number) {
        stream += QString("commit refs/heads/long\ncommitter Test <test@invar.invalid> %1 "
                          "+0000\ndata 6\nChange\n")
                      .arg(1'000'000'000 + number);
    }
    run::writeFile(project.scratch("stream"), stream.toUtf8());
    run::execute({"sh", {"-c", "git fast-import <../stream"}, project.path()}, run::Job());
    Workbench bench;
    const QAbstractItemModel* model = bench.part<QTableView>("commits")->model();
    const double first = millisecondsOf([&] {
        bench.window.openPath(project.path());
        spinUntil([&] { return model->rowCount() > 0; });
    });
    std::vector<double> turns;
    while (model->rowCount() <= 100'000) {
        turns.push_back(millisecondsOf([] { QCoreApplication::processEvents(); }));
        QThread::msleep(2);
    }
    printRow("the first of 100,000 commits", {first}, "git log of all",
             timeOfGit(project.path(), {"log", "--oneline", "long"}));
    printRow("event loop while the rest come", turns, "a repaint", timeOfRepaint(bench));
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    if (arguments.size() != 3) {
        std::fputs("Usage: workbench_benchmark REPOSITORY REVISION\n", stderr);
        return 2;
    }
    isolate();
    const QTemporaryDir cache;
    const review::Options options{
        .folder = arguments[1], .revision = arguments[2], .cacheFolder = cache.path()};
    review::trust::grant(git::Repository(options.folder));
    timeAnalysis(options);
    timeOpening(options);
    timeClicks(options);
    timeLongDiff();
    timeCrowd();
    timeHistory();
    return 0;
}
