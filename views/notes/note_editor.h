#pragma once

#include "views/common/widgets.h"
#include "views/context.h"

#include <QCheckBox>
#include <QComboBox>
#include <QPlainTextEdit>
#include <QPointer>

namespace invar::views {

/// Writes one note, which is saved as it is typed. It stays open while the reviewer looks around.
class NoteEditor : public QWidget {
    Q_OBJECT

public:
    explicit NoteEditor(const Context& context);

signals:
    void opened();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* createInvitation();
    QWidget* createForm();
    void beginNote();
    void followFocus();
    void followNotebook();
    void edit(Note note, const QList<Anchor>& anchors);
    void store();
    /// Lets go of the note.
    void dropIfEmpty();
    void finish();
    void discard();
    void showStatus();

    Context m_context;
    /// Empty while the form is closed.
    std::optional<Note> m_note;
    /// The last that was deleted, until it is brought back.
    std::optional<Note> m_deleted;
    QList<Anchor> m_anchors;
    Attachment m_attachment;
    /// It had the keys before the form opened, and gets them back.
    QPointer<QWidget> m_returnTo;
    QComboBox* m_subject = new QComboBox;
    QPlainTextEdit* m_text = new QPlainTextEdit;
    QCheckBox* m_isBlocking;
    QCheckBox* m_isResolved;
    QCheckBox* m_isAttached;
    QLabel* m_claim = new ElidedLabel("noteClaim", true);
    QLabel* m_status = new ElidedLabel("noteStatus", true);
    QToolButton* m_undo;
    QWidget* m_invitation;
    QWidget* m_form;
};

} // namespace invar::views
