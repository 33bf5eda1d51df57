#include "views/notes/description_pane.h"

#include "core/model/tr.h"

namespace invar::views {

DescriptionPane::DescriptionPane(const Context& context)
    : Pane("descriptionPane", Tr::tr("Description")), m_context(context) {
    m_text->setObjectName("description");
    m_text->setAccessibleName(Tr::tr("Description"));
    m_text->setPlaceholderText(Tr::tr("Paste the text of the pull request or the issue."));
    m_text->setTabChangesFocus(true);
    m_text->setFrameShape(QFrame::NoFrame);
    m_text->document()->setDocumentMargin(10);
    QToolButton* close = flatButton("hideDescription", Tr::tr("Close"));
    titleRow()->addWidget(headingLabel(Tr::tr("Description")), 1);
    titleRow()->addWidget(close);
    body()->addWidget(m_text);
    setFocusProxy(m_text);

    context.actions.on(Action::Describe, this, [this] {
        show();
        raise();
        m_text->setFocus();
    });
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    connect(m_text, &QPlainTextEdit::textChanged, this, &DescriptionPane::store);
    connect(&context.notebook, &Notebook::notesChanged, this, &DescriptionPane::followNotebook);
    followNotebook();
}

void DescriptionPane::followNotebook() {
    const QString text =
        descriptionIn(m_context.notebook.everything(), m_context.selection.report()).text;
    if (text != m_text->toPlainText()) {
        const QSignalBlocker blocker(m_text);
        m_text->setPlainText(text);
        setVisible(!text.isEmpty());
    }
}

void DescriptionPane::store() {
    const Report& report = m_context.selection.report();
    if (!report.sides[Side::New].id.isEmpty()) {
        Note description = descriptionIn(m_context.notebook.everything(), report);
        description.text = m_text->toPlainText();
        m_context.notebook.save(description);
    }
}

} // namespace invar::views
