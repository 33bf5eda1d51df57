#include "views/notes/note_editor.h"

#include "core/model/tr.h"
#include "core/review/notes/anchors.h"
#include "views/evidence/evidence.h"

#include <QApplication>
#include <QKeyEvent>

namespace invar::views {

NoteEditor::NoteEditor(const Context& context)
    : m_context(context), m_isBlocking(new QCheckBox(Tr::tr("Blocking"))),
      m_isResolved(new QCheckBox(Tr::tr("Resolved"))),
      m_isAttached(new QCheckBox(Tr::tr("Attach"))),
      m_undo(flatButton("undoDelete", Tr::tr("Bring the deleted note back"))),
      m_invitation(createInvitation()), m_form(createForm()) {
    QVBoxLayout* layout = paneLayout(this);
    layout->addWidget(ruleLine());
    layout->addWidget(m_invitation);
    layout->addWidget(m_form);
    m_form->hide();
    m_undo->hide();

    context.actions.on(Action::WriteNote, this, [this] { beginNote(); });
    connect(&context.selection, &Selection::focusChanged, this, &NoteEditor::followFocus);
    connect(&context.notebook, &Notebook::notesChanged, this, &NoteEditor::followNotebook);
    connect(&context.notebook, &Notebook::statusChanged, this, &NoteEditor::showStatus);
    connect(&context.notebook, &Notebook::noteForked, this,
            [this](const QString& oldId, const QString& newId) {
                if (m_note && m_note->id == oldId) {
                    m_note->id = newId;
                }
            });
    connect(&context.notebook, &Notebook::reviewChanged, this, [this] {
        m_deleted.reset();
        finish();
    });
}

bool NoteEditor::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    const QKeyCombination key = static_cast<QKeyEvent*>(event)->keyCombination();
    const bool finishes = key.key() == Qt::Key_Escape || key == (Qt::CTRL | Qt::Key_Return);
    if (finishes) {
        finish();
    }
    return finishes;
}

QWidget* NoteEditor::createInvitation() {
    auto* invitation = new QWidget;
    auto* layout = new QHBoxLayout(invitation);
    layout->setContentsMargins(8, 4, 8, 4);
    QAction* write = m_context.actions[Action::WriteNote];
    layout->addWidget(flatButton(
        "writeNote", "✎  " + write->text() + " (" + keyText(write->shortcut()) + ')', write));
    layout->addStretch();
    layout->addWidget(m_undo);
    connect(m_undo, &QToolButton::clicked, this, [this] {
        const Note note = *std::exchange(m_deleted, std::nullopt);
        m_context.notebook.save(note);
        edit(note, {note.anchor});
    });
    return invitation;
}

QWidget* NoteEditor::createForm() {
    m_subject->setObjectName("noteSubject");
    m_subject->setAccessibleName(Tr::tr("What the note is about"));
    m_subject->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_text->setObjectName("noteText");
    m_text->setAccessibleName(Tr::tr("Note"));
    m_text->setPlaceholderText(Tr::tr("It is saved as you type. Esc closes it."));
    m_text->setTabChangesFocus(true);
    m_text->setFixedHeight(fontMetrics().lineSpacing() * 4 + 4);
    m_text->installEventFilter(this);
    m_isBlocking->setObjectName("noteBlocking");
    m_isResolved->setObjectName("noteResolved");
    m_isAttached->setObjectName("noteAttached");
    QToolButton* remove = flatButton("deleteNote", Tr::tr("Delete"));
    QToolButton* done = flatButton("finishNote", Tr::tr("Done"));
    auto* head = new QHBoxLayout;
    head->addWidget(m_subject, 1);
    head->addWidget(remove);
    head->addWidget(done);
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_isBlocking);
    foot->addWidget(m_isResolved);
    foot->addWidget(m_isAttached);
    foot->addWidget(m_claim, 1);
    foot->addWidget(m_status);
    m_status->setMinimumWidth(fontMetrics().horizontalAdvance(Tr::tr("not saved")));
    auto* form = new QWidget;
    auto* layout = new QVBoxLayout(form);
    layout->setContentsMargins(10, 6, 10, 4);
    layout->setSpacing(4);
    layout->addLayout(head);
    layout->addWidget(m_text);
    layout->addLayout(foot);

    connect(m_text, &QPlainTextEdit::textChanged, this, &NoteEditor::store);
    connect(m_subject, &QComboBox::activated, this, &NoteEditor::store);
    connect(m_isBlocking, &QCheckBox::clicked, this, &NoteEditor::store);
    connect(m_isResolved, &QCheckBox::clicked, this, &NoteEditor::store);
    connect(m_isAttached, &QCheckBox::clicked, this, &NoteEditor::store);
    connect(remove, &QToolButton::clicked, this, &NoteEditor::discard);
    connect(done, &QToolButton::clicked, this, &NoteEditor::finish);
    return form;
}

void NoteEditor::beginNote() {
    const Selection& selection = m_context.selection;
    if (selection.report().sides[Side::New].id.isEmpty()) {
        return;
    }
    const QList<Anchor> anchors = anchorsOf(selection);
    Note note = Note::on(anchors.first(), selection.report());
    note.attachment = attachmentOf(selection);
    edit(note, anchors);
    if (!m_attachment.hypothesis.isEmpty()) {
        store();
    }
}

void NoteEditor::followFocus() {
    const Note* note = m_context.notebook.find(m_context.selection.focus().note);
    if (note != nullptr && (!m_note || m_note->id != note->id)) {
        edit(*note, {note->anchor});
    }
}

/// Another window may have changed the note.
void NoteEditor::followNotebook() {
    const Note* stored = m_note ? m_context.notebook.find(m_note->id) : nullptr;
    if (stored != nullptr && stored->text != m_text->toPlainText()) {
        const QSignalBlocker blocker(m_text);
        m_text->setPlainText(stored->text);
        m_text->moveCursor(QTextCursor::End);
    }
    if (stored != nullptr) {
        m_isBlocking->setChecked(stored->isBlocking);
        m_isResolved->setChecked(stored->isResolved);
    }
}

void NoteEditor::edit(Note note, const QList<Anchor>& anchors) {
    dropIfEmpty();
    if (!isAncestorOf(QApplication::focusWidget())) {
        m_returnTo = QApplication::focusWidget();
    }
    m_anchors = anchors;
    m_attachment = note.attachment;
    m_subject->clear();
    for (const Anchor& anchor : anchors) {
        const Placement placement = review::place(anchor, m_context.selection.report());
        m_subject->addItem(Tr::tr("Note on %1").arg(review::titleOf(anchor, placement)));
    }
    m_subject->setEnabled(anchors.size() > 1);
    const QSignalBlocker blocker(m_text);
    m_text->setPlainText(note.text);
    m_text->moveCursor(QTextCursor::End);
    m_isBlocking->setChecked(note.isBlocking);
    m_isResolved->setChecked(note.isResolved);
    m_isResolved->setVisible(m_context.notebook.find(note.id) != nullptr);
    m_isAttached->setChecked(!m_attachment.isEmpty());
    m_isAttached->setVisible(!m_attachment.isEmpty());
    m_claim->setText(m_attachment.claim.section('\n', 0, 0));
    m_claim->setToolTip(plainToolTip(m_attachment.claim));
    m_note = std::move(note);
    m_invitation->hide();
    m_form->show();
    showStatus();
    emit opened();
    m_text->setFocus();
}

void NoteEditor::store() {
    m_note->anchor = m_anchors.value(m_subject->currentIndex());
    m_note->text = m_text->toPlainText();
    m_note->isBlocking = m_isBlocking->isChecked();
    m_note->isResolved = m_isResolved->isChecked();
    m_note->attachment = m_isAttached->isChecked() ? m_attachment : Attachment();
    m_context.notebook.save(*m_note);
}

void NoteEditor::dropIfEmpty() {
    const std::optional<Note> note = std::exchange(m_note, std::nullopt);
    const Note* stored = note ? m_context.notebook.find(note->id) : nullptr;
    if (stored != nullptr && stored->text.trimmed().isEmpty()
        && stored->attachment.hypothesis.isEmpty()) {
        m_context.notebook.remove(note->id);
    }
}

void NoteEditor::finish() {
    if (m_returnTo && isAncestorOf(QApplication::focusWidget())) {
        m_returnTo->setFocus();
    }
    dropIfEmpty();
    m_context.selection.closeNote();
    m_form->hide();
    m_undo->setVisible(m_deleted.has_value());
    m_invitation->show();
}

void NoteEditor::discard() {
    if (const Note* stored = m_context.notebook.find(m_note->id)) {
        m_deleted = *stored;
        m_context.notebook.remove(m_deleted->id);
    }
    finish();
}

void NoteEditor::showStatus() {
    const Notebook& notebook = m_context.notebook;
    QString status;
    if (!notebook.isSaved()) {
        status = notebook.problem() ? Tr::tr("not saved") : Tr::tr("saving");
    } else if (m_note && notebook.find(m_note->id) != nullptr) {
        status = Tr::tr("saved");
    }
    m_status->setText(status);
}

} // namespace invar::views
