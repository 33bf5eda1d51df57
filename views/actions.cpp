#include "views/actions.h"

#include "core/model/tr.h"
#include "core/model/wording.h"
#include "views/common/widgets.h"

namespace invar::views {
namespace {

struct ActionEntry {
    Action action;
    QString text;
    /// As QKeySequence reads it.
    const char* key = "";
    bool isCheckable = false;
};

struct MenuEntry {
    QString title;
    QList<QList<ActionEntry>> sections;
};

/// The single keys are Gerrit's.
QList<MenuEntry> actionTable() {
    return {{Tr::tr("&File"),
             {{{Action::OpenRepository, Tr::tr("Open repository…"), "Ctrl+O"},
               {Action::OpenSavedReview, Tr::tr("Open saved review…"), "Ctrl+Shift+O"},
               {Action::ChooseCommit, Tr::tr("Choose commit…"), "Ctrl+L"},
               {Action::StartPage, Tr::tr("Start page")}},
              {{Action::Analyse, Tr::tr("Analyse again"), "F5"},
               {Action::Export, Tr::tr("Export…"), "Ctrl+E"}},
              {{Action::Settings, Tr::tr("Settings…"), "Ctrl+,"},
               {Action::PersonalSettings, Tr::tr("Your settings for this repository…")},
               {Action::Quit, Tr::tr("Quit"), "Ctrl+Q"}}}},
            {Tr::tr("&Go"),
             {{{Action::Back, Tr::tr("Back"), "Alt+Left"},
               {Action::Forward, Tr::tr("Forward"), "Alt+Right"},
               {Action::GoToMethod, Tr::tr("Go to method"), "Ctrl+K"},
               {Action::FilterOutline, Tr::tr("Filter the outline"), "/"}},
              {{Action::NextCommit, Tr::tr("Next commit"), ">"},
               {Action::PreviousCommit, Tr::tr("Previous commit"), "<"},
               {Action::NextMethod, Tr::tr("Next method"), "]"},
               {Action::PreviousMethod, Tr::tr("Previous method"), "["},
               {Action::NextChange, Tr::tr("Next change"), "N"},
               {Action::PreviousChange, Tr::tr("Previous change"), "P"},
               {Action::NextLine, Tr::tr("Next line"), "J"},
               {Action::PreviousLine, Tr::tr("Previous line"), "K"}},
              {{Action::Find, Tr::tr("Find in the file"), "Ctrl+F"},
               {Action::FindNext, Tr::tr("Find next"), "F3"},
               {Action::FindPrevious, Tr::tr("Find previous"), "Shift+F3"},
               {Action::OpenInEditor, Tr::tr("Open in editor"), "E"}}}},
            {Tr::tr("&Review"),
             {{{Action::WriteNote, Tr::tr("Write a note"), "C"},
               {Action::MarkReviewed, Tr::tr("Reviewed"), "R", true},
               {Action::Hypothesis, Tr::tr("Check a hypothesis"), "H"},
               {Action::LookForDifferences, Tr::tr("Look for differences"), "G"},
               {Action::Prove, Tr::tr("Prove the invariants"), "V"},
               {Action::CompareWarnings, Tr::tr("Run the static analysers"), "A"},
               {Action::Dismiss, Tr::tr("Dismiss the suggestion for good"), "X"},
               {Action::Describe, Tr::tr("Paste the description"), "D"}},
              {{Action::SelectTests, Tr::tr("Tests that the change can affect…"), "T"},
               {Action::MinimizeSuite, Tr::tr("Minimise the suite…")},
               {Action::History, Tr::tr("History of the method…"), "L"}},
              {{Action::ModeCommit, wording::modeTitle(Mode::Commit), "1"},
               {Action::ModeSource, wording::modeTitle(Mode::Source), "2"},
               {Action::ModeTestsOnOld, wording::modeTitle(Mode::TestsOnOld), "3"},
               {Action::ModeTestsOnNew, wording::modeTitle(Mode::TestsOnNew), "4"}},
              {{Action::CommonTests, Tr::tr("Only tests that run on both sources"), "", true}}}},
            {Tr::tr("&View"),
             {{{Action::Unified, Tr::tr("Unified diff"), "M", true},
               {Action::IgnoreWhitespace, Tr::tr("Ignore white space"), "W", true}},
              {{Action::NextPane, Tr::tr("Next pane"), "F6"},
               {Action::ResetLayout, Tr::tr("Reset the layout")}}}},
            {Tr::tr("&Help"),
             {{{Action::Keys, Tr::tr("Keys and signs"), "?"},
               {Action::About, Tr::tr("About Invar")}}}}};
}

QAction* createAction(const ActionEntry& entry, QObject* parent) {
    auto* action = new QAction(entry.text, parent);
    action->setShortcut(QKeySequence::fromString(entry.key));
    action->setCheckable(entry.isCheckable);
    const QString key = keyText(action->shortcut());
    action->setToolTip(plainToolTip(key.isEmpty() ? entry.text : entry.text + " (" + key + ')'));
    return action;
}

} // namespace

Actions::Actions(QObject* parent) : QObject(parent) {
    for (const MenuEntry& menu : actionTable()) {
        Group& group = m_groups.emplace_back(Group{menu.title});
        for (const QList<ActionEntry>& section : menu.sections) {
            for (const ActionEntry& entry : section) {
                m_actions[entry.action] = createAction(entry, this);
                group.actions.append(m_actions[entry.action]);
            }
            group.actions.append(nullptr);
        }
    }
}

void Actions::on(Action action, QObject* receiver, const std::function<void()>& function) const {
    connect((*this)[action], &QAction::triggered, receiver, function);
}

void Actions::setReviewEnabled(bool isEnabled) const {
    for (const auto& [id, action] : m_actions) {
        if (id == Action::Analyse || id == Action::Export
            || (id >= Action::Back && id < Action::Keys)) {
            action->setEnabled(isEnabled);
        }
    }
}

} // namespace invar::views
