#pragma once

#include "app/workbench/branch_queue.h"
#include "views/notes/notebook.h"

namespace invar::app {

/// Why the analysis is not going on, and the one thing that the user can do about it.
struct Interruption {
    QList<Problem> problems;
    bool isError = false;
    QString label;
    std::function<void()> action;
};

/// The review at hand and the work on it. It outlives the widgets that show it.
class ReviewController : public QObject {
    Q_OBJECT

public:
    ReviewController();

    views::Selection& selection() { return m_selection; }
    views::Notebook& notebook() { return m_notebook; }
    BranchQueue& branch() { return m_branch; }
    const review::Options& options() const { return m_options; }
    /// Empty for a saved review.
    const QString& repositoryRoot() const { return m_root; }
    const QString& title() const { return m_title; }
    const std::optional<run::Progress>& progress() const { return m_progress; }
    const std::optional<Interruption>& interruption() const { return m_interruption; }

    void open(const review::Options& options, bool isTrusted);
    void openSaved(const QString& path);
    /// By its index among the branch's entries.
    void openPartOfBranch(int index);
    void restart();
    void cancel();
    /// Generates calls for the focused method.
    void lookForDifferences();
    /// These two are about what has the focus, too.
    void prove();
    void compareWarnings();
    void dismissSuggestion();

signals:
    /// The progress, the interruption or the title.
    void stateChanged();
    /// There is nothing to show.
    void failedToOpen(const invar::Problem& problem);

private:
    void showOpened(const Report& sourceOnly, const QString& root);
    void showLoaded(const review::SavedReview& saved);
    void showAnalysed(Report report, bool isExtension);
    void addFile(const SourceFile& file);
    void analyseFocusedMethod();
    void search(const QString& method);
    void showWhatWasFound();
    void trustAndRestart();
    void offerEnvironments();
    void setProgress(const std::optional<run::Progress>& progress);
    void interrupt(Interruption interruption);

    views::Selection m_selection;
    views::Notebook m_notebook{m_selection};
    review::Options m_options;
    bool m_isTrusted = false;
    /// The method for which calls are being generated.
    QString m_searched;
    /// The method whose invariants are being proved.
    QString m_proved;
    QString m_savedFile;
    QString m_root;
    QString m_title;
    std::optional<run::Progress> m_progress;
    std::optional<Interruption> m_interruption;
    BranchQueue m_branch;
    ReviewRunner m_runner;
    views::LatestJob m_dismissing;
};

} // namespace invar::app
