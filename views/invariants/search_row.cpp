#include "views/invariants/search_row.h"

#include "core/model/tr.h"
#include "core/model/wording.h"
#include "views/common/widgets.h"

namespace invar::views {

SearchRow::SearchRow(const Context& context)
    : m_selection(context.selection), m_status(plainLabel("searchStatus", true)),
      m_button(pushButton("lookForDifferences", Tr::tr("Look for differences"))) {
    m_evidence->setObjectName("generatedEvidence");
    m_evidence->setToolTip(plainToolTip(
        Tr::tr("Show the invariants that hold in the tests, and fail in a generated call.")));
    m_button->setToolTip(
        plainToolTip(Tr::tr("Generate calls, run them on both sources, and compare.")));
    // When it goes, the keys would pass to the hypothesis.
    m_button->setFocusPolicy(Qt::TabFocus);
    QVBoxLayout* column = paneLayout(this);
    column->addWidget(ruleLine());
    QHBoxLayout* row = addTitleRow(column);
    row->addWidget(m_status, 1);
    row->addWidget(m_button);
    row->addWidget(m_evidence);
    connect(m_button, &QPushButton::clicked, context.actions[Action::LookForDifferences],
            &QAction::trigger);
    connect(&m_selection, &Selection::focusChanged, this, &SearchRow::showFocus);
    hide();
}

void SearchRow::showFocus() {
    const Method* method = m_selection.method();
    const bool wasSearched = method != nullptr && method->search;
    setVisible(wasSearched || m_selection.canSearch());
    m_button->setVisible(!wasSearched);
    m_status->setText(wasSearched ? wording::search(*method)
                                  : Tr::tr("Other inputs may show more."));
    const auto broken =
        wasSearched ? static_cast<int>(method->modes[m_selection.focus().mode].broken().size()) : 0;
    m_evidence->setText(Tr::tr("Show %n broken", nullptr, broken));
    m_evidence->setVisible(broken > 0);
}

} // namespace invar::views
