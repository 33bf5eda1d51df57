#pragma once

#include <QAction>

#include <map>

namespace invar::views {

enum class Action : std::uint8_t {
    OpenRepository,
    OpenSavedReview,
    ChooseCommit,
    StartPage,
    Analyse,
    Export,
    Settings,
    PersonalSettings,
    Quit,
    Back,
    Forward,
    GoToMethod,
    FilterOutline,
    NextCommit,
    PreviousCommit,
    NextMethod,
    PreviousMethod,
    NextChange,
    PreviousChange,
    NextLine,
    PreviousLine,
    Find,
    FindNext,
    FindPrevious,
    OpenInEditor,
    WriteNote,
    MarkReviewed,
    Hypothesis,
    LookForDifferences,
    Prove,
    CompareWarnings,
    Dismiss,
    Describe,
    SelectTests,
    MinimizeSuite,
    History,
    ModeCommit,
    ModeSource,
    ModeTestsOnOld,
    ModeTestsOnNew,
    CommonTests,
    Unified,
    IgnoreWhitespace,
    NextPane,
    ResetLayout,
    Keys,
    About
};

/// The one table of what the user can do. It feeds the menus, the shortcuts and the help.
class Actions : public QObject {
public:
    struct Group {
        QString title;
        /// A null one is a separator.
        QList<QAction*> actions;
    };

    explicit Actions(QObject* parent = nullptr);

    QAction* operator[](Action action) const { return m_actions.at(action); }
    const QList<Group>& groups() const { return m_groups; }

    /// Calls the function for as long as the receiver lives.
    void on(Action action, QObject* receiver, const std::function<void()>& function) const;
    /// Those that need a review on the screen.
    void setReviewEnabled(bool isEnabled) const;

private:
    std::map<Action, QAction*> m_actions;
    QList<Group> m_groups;
};

} // namespace invar::views
