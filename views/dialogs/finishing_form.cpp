#include "views/dialogs/finishing_form.h"

#include "core/model/tr.h"
#include "core/model/work_wording.h"

#include <QBoxLayout>
#include <QRadioButton>

namespace invar::views {

FinishingForm::FinishingForm(const Report& report, Notebook& notebook)
    : m_report(report), m_notebook(notebook) {
    const Note conclusion = conclusionIn(notebook.everything(), report);
    auto* choices = new QHBoxLayout;
    for (const Decision decision :
         {Decision::Comment, Decision::Approve, Decision::RequestChanges}) {
        auto* button = new QRadioButton(wording::decision(decision));
        button->setObjectName(nameOf(decision));
        button->setChecked(decision == conclusion.decision);
        m_decisions.addButton(button, static_cast<int>(decision));
        choices->addWidget(button);
    }
    const auto sent = static_cast<int>(
        review::notesToPost(report, notebook.notes(), review::Repeating::Yes).size()
        - review::notesToPost(report, notebook.notes(), review::Repeating::No).size());
    m_repeats->setObjectName("repeatNotes");
    m_repeats->setText(Tr::tr("Repeat %n note(s) exported before", nullptr, sent));
    choices->addStretch();
    choices->addWidget(m_repeats);
    m_summary->setObjectName("summary");
    m_summary->setAccessibleName(Tr::tr("Summary"));
    m_summary->setPlaceholderText(Tr::tr("Summary"));
    m_summary->setTabChangesFocus(true);
    m_summary->setFixedHeight(fontMetrics().lineSpacing() * 3 + 12);
    m_summary->setPlainText(conclusion.text);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(choices);
    layout->addWidget(m_summary);
    m_repeats->setVisible(sent > 0);

    connect(&m_decisions, &QButtonGroup::idClicked, this, &FinishingForm::store);
    connect(m_summary, &QPlainTextEdit::textChanged, this, &FinishingForm::store);
    connect(m_repeats, &QCheckBox::clicked, this, &FinishingForm::changed);
}

review::Repeating FinishingForm::repeating() const {
    return m_repeats->isChecked() ? review::Repeating::Yes : review::Repeating::No;
}

void FinishingForm::store() {
    Note conclusion = conclusionIn(m_notebook.everything(), m_report);
    conclusion.decision = static_cast<Decision>(m_decisions.checkedId());
    conclusion.text = m_summary->toPlainText();
    m_notebook.save(conclusion);
    emit changed();
}

} // namespace invar::views
