#include "app/workbench/review_controller.h"

#include "core/model/tr.h"
#include "core/model/wording.h"
#include "core/review/branch.h"
#include "core/review/trust.h"
#include "core/run/sandbox.h"
#include "views/common/window_memory.h"

#include "core/review/notes/dismissals.h"
#include <QDir>

namespace invar::app {

using State = views::Selection::State;

ReviewController::ReviewController() {
    connect(&m_runner, &ReviewRunner::opened, this, &ReviewController::showOpened);
    connect(&m_runner, &ReviewRunner::loaded, this, &ReviewController::showLoaded);
    connect(&m_runner, &ReviewRunner::fileRead, this, &ReviewController::addFile);
    connect(&m_runner, &ReviewRunner::progressed, this, &ReviewController::setProgress);
    connect(&m_runner, &ReviewRunner::analysed, this, &ReviewController::showAnalysed);
    connect(&m_runner, &ReviewRunner::previewed, this,
            [this](const Report& report) { m_selection.showReport(report, State::Early); });
    connect(&m_branch, &BranchQueue::changed, this, &ReviewController::stateChanged);
    connect(&m_branch, &BranchQueue::stepAnalysed, this, [this](const Step& step) {
        if (m_branch.indexOf(m_options) == 0) {
            m_selection.adoptStep(step);
        }
    });
    connect(&m_runner, &ReviewRunner::trustNeeded, this, [this](const QString& explanation) {
        m_branch.setPaused(true);
        interrupt({{{.cause = Tr::tr("Do you trust this repository?"), .remedy = explanation}},
                   false,
                   Tr::tr("Trust and analyse"),
                   [this] { trustAndRestart(); }});
    });
    connect(&m_runner, &ReviewRunner::failed, this, [this](const Problem& problem) {
        interrupt({{problem}, true, Tr::tr("Try again"), [this] { restart(); }});
        emit failedToOpen(problem);
    });
    connect(&m_selection, &views::Selection::focusChanged, this,
            &ReviewController::analyseFocusedMethod);
}

void ReviewController::open(const review::Options& options, bool isTrusted) {
    m_options = options;
    m_options.generation.isEvidence = true;
    m_isTrusted = isTrusted;
    m_savedFile.clear();
    if (m_branch.indexOf(options) < 0) {
        m_branch.clear();
    }
    restart();
}

void ReviewController::openPartOfBranch(int index) {
    review::Options options = m_branch.optionsOf(index);
    options.commonTestsOnly = m_options.commonTestsOnly;
    open(options, m_isTrusted);
}

void ReviewController::openSaved(const QString& path) {
    m_savedFile = path;
    m_branch.clear();
    restart();
}

void ReviewController::restart() {
    m_options.alsoAnalyse.clear();
    m_searched.clear();
    m_interruption.reset();
    m_root.clear();
    m_title.clear();
    m_notebook.expect({});
    m_selection.showReport({}, State::Pending);
    setProgress(run::Progress{.stage = Tr::tr("Reading the commit")});
    if (m_savedFile.isEmpty()) {
        m_runner.start(m_options, m_isTrusted);
    } else {
        m_runner.load(m_savedFile);
    }
}

void ReviewController::lookForDifferences() {
    if (!m_selection.canSearch() || !m_searched.isEmpty()) {
        return;
    }
    const QString method = m_selection.focus().method;
    const QString reason = run::sandbox::whyUnavailable();
    if (reason.isEmpty() || m_options.generation.mayRunUnconfined) {
        return search(method);
    }
    interrupt(
        {{{.cause = Tr::tr("Run generated calls without a sandbox?"),
           .remedy =
               Tr::tr(
                   "There is none here (%1). They can do anything that the code can, with made-up "
                   "arguments, such as deleting files.")
                   .arg(reason)}},
         false,
         Tr::tr("Run them"),
         [this, method] {
             m_options.generation.mayRunUnconfined = true;
             m_interruption.reset();
             search(method);
         }});
}

void ReviewController::search(const QString& method) {
    m_searched = method;
    m_options.generation.methods.append(method);
    setProgress(run::Progress{.stage = Tr::tr("Looking for differences")});
    m_runner.extend(m_options, {});
}

void ReviewController::prove() {
    if (m_selection.canProve() && !m_options.proving.methods.contains(m_selection.focus().method)) {
        m_proved = m_selection.focus().method;
        m_options.proving.methods.append(m_proved);
        setProgress(run::Progress{.stage = Tr::tr("Proving invariants")});
        m_runner.extend(m_options, {});
    }
}

void ReviewController::compareWarnings() {
    if (m_selection.state() == State::Live) {
        m_options.comparesWarnings = true;
        setProgress(run::Progress{.stage = Tr::tr("Running the static analysers")});
        m_runner.extend(m_options, {});
    }
}

void ReviewController::dismissSuggestion() {
    if (!m_selection.canDismiss()) {
        return;
    }
    const review::dismissals::Dismissal dismissal{m_selection.finding()->rule,
                                                  m_selection.finding()->method};
    m_dismissing.start([this, dismissal, folder = m_options.folder]() -> std::function<void()> {
        try {
            review::dismissals::add(git::Repository(folder), dismissal);
        } catch (const Failure& failure) {
            return [this, problem = failure.problem()] { interrupt({{problem}, true}); };
        }
        return [this, dismissal] {
            Report report = m_selection.report();
            report.findings.removeIf([&](const Finding& each) { return dismissal.covers(each); });
            m_selection.selectMethod(dismissal.method);
            m_selection.extendReport(report, m_selection.state());
        };
    });
}

void ReviewController::showWhatWasFound() {
    m_proved.clear();
    const QString method = std::exchange(m_searched, {});
    const QList<Finding>& findings = m_selection.report().findings;
    const auto found = std::ranges::find_if(findings, [&](const Finding& finding) {
        return finding.method == method && !finding.examples.isEmpty();
    });
    // The reviewer may have gone on to something else meanwhile.
    if (found != findings.end() && m_selection.focus().method == method) {
        m_selection.setFocus({.method = method,
                              .mode = m_selection.focus().mode,
                              .finding = static_cast<int>(found - findings.begin())});
    }
}

void ReviewController::cancel() {
    m_runner.cancel();
    m_options.generation.methods.removeAll(std::exchange(m_searched, {}));
    m_options.proving.methods.removeAll(std::exchange(m_proved, {}));
    m_branch.setPaused(true);
    interrupt({{{.cause = Tr::tr("The analysis was cancelled."),
                 .remedy = Tr::tr("What had finished is kept for the next time.")}},
               false,
               Tr::tr("Analyse again"),
               [this] { restart(); }});
    m_selection.extendReport(m_selection.report(), State::Final);
}

void ReviewController::showOpened(const Report& sourceOnly, const QString& root) {
    m_root = root;
    m_title = QDir(root).dirName() + " · " + wording::range(sourceOnly);
    // If the branch moves on, the methods that are analysed later must still be of this review.
    if (!sourceOnly.isWorkTree) {
        m_options.revision =
            revisionOf(sourceOnly.sides[Side::Old].id, sourceOnly.sides[Side::New].id);
    }
    if (!sourceOnly.steps.isEmpty() && m_branch.indexOf(m_options) < 0) {
        m_branch.follow(sourceOnly, m_options, m_isTrusted);
    }
    m_selection.showReport(sourceOnly, State::Pending);
    views::memory::addRecent(root);
    emit stateChanged();
}

void ReviewController::showLoaded(const review::SavedReview& saved) {
    m_title = QFileInfo(m_savedFile).fileName() + " · " + wording::range(saved.report);
    m_notebook.expect(saved.notes);
    m_selection.showReport(saved.report, State::Final);
    views::memory::addRecent(m_savedFile);
    if (!saved.report.problems.isEmpty()) {
        interrupt({saved.report.problems, true});
    }
    setProgress({});
}

void ReviewController::showAnalysed(Report report, bool isExtension) {
    const bool hasFailed = !report.problems.isEmpty();
    for (const Step& step : m_branch.indexOf(m_options) == 0 ? m_branch.steps() : QList<Step>()) {
        review::adoptStep(report, step);
    }
    if (!isExtension) {
        m_branch.record(report);
    }
    setProgress({});
    if (hasFailed) {
        interrupt({report.problems, true, Tr::tr("Try again"), [this] { restart(); }});
    } else if (!report.extent.isWhole()) {
        interrupt(
            {{{.cause = Tr::tr("The budget has ended."), .remedy = wording::verdictDetail(report)}},
             false,
             Tr::tr("Go on"),
             [this] { restart(); }});
    } else if (!std::ranges::all_of(report.dependencies, &Dependency::wasInstalled)) {
        offerEnvironments();
    }
    const State state = hasFailed || !report.extent.isWhole() ? State::Final : State::Live;
    if (isExtension) {
        m_selection.extendReport(hasFailed ? m_selection.report() : report, state);
        showWhatWasFound();
    } else {
        m_selection.showReport(report, state);
    }
}

void ReviewController::offerEnvironments() {
    interrupt({{{.cause = Tr::tr("The change of dependencies was not exercised."),
                 .remedy = Tr::tr("Both commits ran with the packages that you have. Invar can "
                                  "install each commit's own in its cache, with pip.")}},
               false,
               Tr::tr("Build environments"),
               [this] {
                   m_options.ownEnvironments = true;
                   restart();
               }});
}

void ReviewController::addFile(const SourceFile& file) {
    if (!file.latestPath().isEmpty()
        && m_selection.report().findFile(Side::New, file.latestPath()) == nullptr) {
        Report report = m_selection.report();
        report.files.append(file);
        m_selection.extendReport(report, m_selection.state());
    }
}

void ReviewController::analyseFocusedMethod() {
    const MapMethod* wanted = m_selection.report().calls.find(m_selection.focus().method);
    if (m_selection.state() == State::Live && wanted != nullptr && wanted->library.isEmpty()
        && m_selection.method() == nullptr && !m_options.alsoAnalyse.contains(wanted->id)) {
        m_options.alsoAnalyse.append(wanted->id);
        m_runner.extend(m_options, wanted->location.file);
    }
}

void ReviewController::trustAndRestart() {
    try {
        review::trust::grant(git::Repository(m_options.folder));
        restart();
        m_branch.setPaused(false);
    } catch (const Failure& failure) {
        interrupt({{failure.problem()}, true, Tr::tr("Try again"), [this] { trustAndRestart(); }});
    }
}

void ReviewController::setProgress(const std::optional<run::Progress>& progress) {
    m_progress = progress;
    m_branch.setHeld(progress.has_value());
    emit stateChanged();
}

void ReviewController::interrupt(Interruption interruption) {
    m_interruption = std::move(interruption);
    setProgress({});
}

} // namespace invar::app
