#include "views/evidence/evidence_pane.h"

#include "core/model/tr.h"
#include "core/model/wording.h"
#include "core/review/inquiry.h"
#include "views/evidence/evidence_rows.h"
#include "views/evidence/values_page.h"
#include "views/notes/note_editor.h"

#include <QStackedWidget>

namespace invar::views {
namespace {

/// What the tests are to support, and on which side of the mode.
struct Statement {
    QString text;
    Point point;
    Side side = Side::New;
};

/// Without a text, it is about the point itself.
Statement statementOf(const Selection& selection) {
    const Side latest = selection.method()->latestSide();
    if (const Invariant* invariant = selection.invariant()) {
        return {invariant->text, invariant->point, latest};
    }
    if (const Change* change = selection.change()) {
        const bool isGone =
            change->kind == ChangeKind::Lost || change->kind == ChangeKind::Unreached;
        const Side side = isGone ? Side::Old : Side::New;
        return {change->text[side], change->point, side};
    }
    return {{}, {PointKind::Entry}, latest};
}

QString supportHeading(const QString& text, Mode mode, Side side) {
    const QString where = wording::sideTitle(mode, side);
    return text.isEmpty() ? Tr::tr("The tests that come here (%1):").arg(where)
                          : Tr::tr("The tests that support %1 (%2):").arg(text, where);
}

} // namespace

EvidencePane::EvidencePane(const Context& context)
    : Pane("evidencePane", Tr::tr("Evidence")), m_context(context),
      m_tabs(new Tabs("evidenceTabs", {Tr::tr("Evidence"), Tr::tr("Values"), Tr::tr("Tests"),
                                       Tr::tr("Notes"), Tr::tr("Not seen")})),
      m_witness(new RowList("witness", Tr::tr("Evidence"))),
      m_tests(new RowList("support", Tr::tr("Tests"))),
      m_notes(new RowList("notes", Tr::tr("Notes"))),
      m_limits(new RowList("limits", Tr::tr("Not seen"))) {
    Selection& selection = context.selection;
    auto* pages = new QStackedWidget;
    for (QWidget* page :
         QWidgetList{m_witness, new ValuesPage(selection), m_tests, m_notes, m_limits}) {
        pages->addWidget(page);
    }
    auto* editor = new NoteEditor(context);
    m_tabs->setAccessibleName(Tr::tr("Evidence"));
    titleRow()->setContentsMargins(5, 0, 0, 0);
    titleRow()->addWidget(m_tabs);
    body()->addWidget(pages, 1);
    body()->addWidget(editor);
    setFocusProxy(m_tabs);

    connect(m_tabs, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    for (RowList* list : {m_witness, m_tests, m_notes}) {
        connect(list, &RowList::chosen, &selection, &Selection::setFocus);
    }
    connect(editor, &NoteEditor::opened, this, [this] {
        show();
        raise();
    });
    connect(&selection, &Selection::reportChanged, this, &EvidencePane::showLimits);
    connect(&selection, &Selection::focusChanged, this, &EvidencePane::showFocus);
    connect(&selection, &Selection::answerChanged, this, &EvidencePane::showFocus);
    connect(&context.notebook, &Notebook::notesChanged, this, &EvidencePane::showNotes);
}

void EvidencePane::showFocus() {
    QList<Row> rows = witnessRows(m_context.selection, this);
    if (m_context.selection.canDismiss()) {
        QAction* dismiss = m_context.actions[Action::Dismiss];
        // That replaces the rows, so it must wait until the click is over.
        const auto later = [dismiss] { QTimer::singleShot(0, dismiss, &QAction::trigger); };
        rows.insert(1, {.style = Row::Style::Link, .title = dismiss->text(), .action = later});
    }
    m_witness->setRows(rows);
    m_witness->scrollToTop();
    findSupport();
    showNotes();
}

void EvidencePane::findSupport() {
    const Selection& selection = m_context.selection;
    const Mode mode = selection.focus().mode;
    const auto display = [this](const QString& heading, const Score& score) {
        m_tests->setRows(supportRows(heading, score, m_context.selection));
        m_tabs->setBadge(TestsPage, static_cast<int>(score.support.size()));
    };
    m_supportJob.drop();
    if (!selection.inquiry()) {
        display(Tr::tr("Choose a method that the tests call to see those tests."), {});
    } else if (const std::optional<Answer>& answer = selection.answer();
               answer && !answer->mistake) {
        display(supportHeading(answer->hypothesis, mode, Side::New), answer->sides[Side::New]);
    } else {
        m_supportJob.start([display, mode, inquiry = selection.inquiry(),
                            statement = statementOf(selection)] {
            Answer found = inquiry().ask(statement.text, statement.point, mode);
            const QString text = found.mistake ? QString() : statement.text;
            if (found.mistake) {
                found = inquiry().ask("true", statement.point, mode);
            }
            return [=] {
                display(supportHeading(text, mode, statement.side), found.sides[statement.side]);
            };
        });
    }
}

void EvidencePane::showNotes() {
    m_notes->setRows(noteRows(m_context.notebook));
    m_notes->highlight(
        [&](const Focus& target) { return target.note == m_context.selection.focus().note; });
    m_tabs->setBadge(NotesPage, static_cast<int>(m_context.notebook.notes().size()));
}

void EvidencePane::showLimits() {
    const Report& report = m_context.selection.report();
    m_limits->setRows(limitRows(report));
    m_tabs->setBadge(LimitsPage, static_cast<int>(report.limits.size()));
}

} // namespace invar::views
