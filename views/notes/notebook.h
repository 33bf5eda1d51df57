#pragma once

#include "core/review/notes/note_store.h"
#include "views/common/latest_job.h"
#include "views/selection.h"

#include <QTimer>

#include <deque>

namespace invar::views {

/// The notes and reviewed marks of the review at hand. A change shows at once and is written in the
/// background. One that cannot be written is kept, and tried again until it can.
class Notebook : public QObject {
    Q_OBJECT

public:
    explicit Notebook(Selection& selection);

    /// For the next review: the notes that came in its file.
    void expect(const QList<Note>& received) { m_received = received; }

    /// The remarks.
    QList<Note> notes() const;
    /// With the description and the conclusions.
    const QList<Note>& everything() const { return m_content.notes; }
    /// Null if there is none.
    const Note* find(const QString& id) const;
    Placement placementOf(const Note& note) const;
    /// Where the note is, and the note itself.
    Focus focusOn(const Note& note) const;
    /// How its pinned hypothesis fares now. Empty until that is known, and for other notes.
    QString recheckOf(const Note& note) const { return m_rechecks.value(note.id); }
    void save(Note note);
    void markExported(const QList<Note>& notes);
    void remove(const QString& id);

    bool isReviewed(const Method& method) const;
    bool isReviewed(const SourceFile& file) const;
    void setReviewed(const Method& method, bool isReviewed);
    void setReviewed(const SourceFile& file, bool isReviewed);

    bool isSaved() const { return m_writes.empty(); }
    /// Why the notes cannot be read or written.
    const std::optional<Problem>& problem() const { return m_problem; }
    /// Waits until all is written or that has failed. Returns whether it is saved.
    bool flush();

signals:
    /// The notes are now those of another review.
    void reviewChanged();
    void notesChanged();
    void marksChanged();
    void statusChanged();
    /// Another window had changed the note too. Its version keeps the id.
    void noteForked(const QString& oldId, const QString& newId);

private:
    struct Write {
        enum class Kind : std::uint8_t { Save, Remove, Mark, Export };

        Kind kind;
        review::Lineage review;
        Note note;
        QString subject;
        QString fingerprint;

        /// Returns the note as it was saved.
        Note perform() const;
        void applyTo(review::notes::Collection& content) const;
    };

    void followReport();
    void recheckHypotheses();
    void poll();
    void load();
    void adopt(const review::notes::Collection& loaded, const QDateTime& stamp);
    void mark(const QString& subject, const QString& fingerprint);
    void enqueue(Write write);
    void writeNext();
    void finishWrite(const Note& saved);
    void fail(const Problem& problem);

    Selection& m_selection;
    review::Lineage m_review;
    QList<Note> m_received;
    review::notes::Collection m_content;
    mutable QHash<QString, Placement> m_placements;
    /// A note is in it, though still without a text, as soon as its check has begun.
    QHash<QString, QString> m_rechecks;
    /// The first is being written, if any is.
    std::deque<Write> m_writes;
    bool m_isWriting = false;
    std::optional<Problem> m_problem;
    /// Of the database when it was last read. Another one means that there may be news.
    std::optional<QDateTime> m_loadedStamp;
    LatestJob m_loader;
    LatestJob m_writer;
    LatestJob m_checker;
    QTimer m_clock;
};

} // namespace invar::views
