#include "views/notes/notebook.h"

#include "core/review/notes/anchors.h"
#include "core/review/notes/marks.h"
#include "core/review/notes/recheck.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace invar::views {
namespace {

constexpr int pollMilliseconds = 1000;

QDateTime stampOfDatabase() {
    return QFileInfo(review::notes::databaseFile()).lastModified();
}

} // namespace

Note Notebook::Write::perform() const {
    if (kind == Kind::Save) {
        return review::notes::save(review, note);
    }
    if (kind == Kind::Remove) {
        review::notes::remove(review, note);
    } else if (kind == Kind::Export) {
        review::notes::markExported({note}, note.exportedWith);
    } else {
        review::notes::mark(review, subject, fingerprint);
    }
    return note;
}

void Notebook::Write::applyTo(review::notes::Collection& content) const {
    const auto known = std::ranges::find(content.notes, note.id, &Note::id);
    if (kind == Kind::Mark) {
        content.marks.insert(subject, fingerprint);
    } else if (kind == Kind::Remove) {
        content.notes.removeIf([&](const Note& other) { return other.id == note.id; });
    } else if (kind == Kind::Export) {
        if (known != content.notes.end()) {
            known->exportedWith = note.exportedWith;
        }
    } else if (known == content.notes.end()) {
        content.notes.append(note);
    } else {
        *known = note;
    }
}

Notebook::Notebook(Selection& selection) : m_selection(selection) {
    connect(&selection, &Selection::reportChanged, this, &Notebook::followReport);
    connect(&m_clock, &QTimer::timeout, this, &Notebook::poll);
    m_clock.start(pollMilliseconds);
}

QList<Note> Notebook::notes() const {
    QList<Note> remarks = everything();
    remarks.removeIf([](const Note& note) { return !note.isRemark(); });
    return remarks;
}

const Note* Notebook::find(const QString& id) const {
    const auto found = std::ranges::find(everything(), id, &Note::id);
    return found == everything().end() ? nullptr : &*found;
}

Placement Notebook::placementOf(const Note& note) const {
    if (!m_placements.contains(note.id)) {
        m_placements.insert(note.id, review::place(note.anchor, m_selection.report()));
    }
    return m_placements[note.id];
}

Focus Notebook::focusOn(const Note& note) const {
    const Placement place = placementOf(note);
    Focus focus = m_selection.focus();
    if (!place.file.isEmpty() || place.finding != Focus::none) {
        const SourceFile* file = m_selection.report().findFile(place.side, place.file);
        focus = {.method = place.method,
                 .file = place.method.isEmpty() && file != nullptr ? file->latestPath() : QString(),
                 .mode = note.anchor.kind == AnchorKind::Invariant ? note.anchor.mode : focus.mode,
                 .change = place.change,
                 .finding = place.finding,
                 .side = place.side,
                 .line = place.line};
    }
    focus.note = note.id;
    return focus;
}

void Notebook::save(Note note) {
    if (const Note* known = find(note.id)) {
        note.revision = known->revision;
        note.exportedWith = note.text == known->text ? known->exportedWith : QString();
    }
    m_placements.remove(note.id);
    enqueue({Write::Kind::Save, m_review, note});
    emit notesChanged();
}

void Notebook::markExported(const QList<Note>& notes) {
    for (Note note : notes) {
        if (note.exportedWith.isEmpty()) {
            note.exportedWith = m_selection.report().rangeId();
            enqueue({Write::Kind::Export, m_review, note});
        }
    }
    emit notesChanged();
}

void Notebook::remove(const QString& id) {
    if (const Note* known = find(id)) {
        enqueue({Write::Kind::Remove, m_review, *known});
        emit notesChanged();
    }
}

bool Notebook::isReviewed(const Method& method) const {
    const QString marked = m_content.marks.value(method.id);
    return !marked.isEmpty() && marked == review::fingerprintOf(method, m_selection.report());
}

bool Notebook::isReviewed(const SourceFile& file) const {
    const QString marked = m_content.marks.value(file.latestPath());
    return !marked.isEmpty() && marked == review::fingerprintOf(file);
}

void Notebook::setReviewed(const Method& method, bool isReviewed) {
    mark(method.id, isReviewed ? review::fingerprintOf(method, m_selection.report()) : QString());
}

void Notebook::setReviewed(const SourceFile& file, bool isReviewed) {
    mark(file.latestPath(), isReviewed ? review::fingerprintOf(file) : QString());
}

bool Notebook::flush() {
    writeNext();
    while (m_isWriting) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents
                                        | QEventLoop::ExcludeUserInputEvents);
    }
    return isSaved();
}

void Notebook::followReport() {
    m_placements.clear();
    const Report& report = m_selection.report();
    if (report.sides[Side::New].id != m_review.newId
        || report.sides[Side::Old].id != m_review.oldId) {
        m_review = review::Lineage::of(report);
        m_content = {};
        m_loader.drop();
        m_loadedStamp.reset();
        poll();
        emit reviewChanged();
        emit notesChanged();
    }
    m_rechecks.clear();
    m_checker.drop();
    recheckHypotheses();
}

void Notebook::recheckHypotheses() {
    QList<Note> pinned = everything();
    pinned.removeIf([](const Note& note) { return note.attachment.hypothesis.isEmpty(); });
    if (std::ranges::all_of(pinned,
                            [&](const Note& note) { return m_rechecks.contains(note.id); })) {
        return;
    }
    for (const Note& note : std::as_const(pinned)) {
        m_rechecks.insert(note.id, m_rechecks.value(note.id));
    }
    m_checker.start([this, pinned, report = m_selection.report()] {
        QHash<QString, QString> results;
        for (const Note& note : pinned) {
            results.insert(note.id, review::recheck(note, report));
        }
        return [this, results] {
            m_rechecks = results;
            emit notesChanged();
        };
    });
}

void Notebook::poll() {
    writeNext();
    if (!m_review.newId.isEmpty() && m_loadedStamp != stampOfDatabase()) {
        load();
    }
}

void Notebook::load() {
    m_loader.start([this, review = m_review, received = m_received]() -> LatestJob::Delivery {
        const QDateTime stamp = stampOfDatabase();
        try {
            return [this, stamp, loaded = review::notes::load(review, received)] {
                adopt(loaded, stamp);
            };
        } catch (const Failure& failure) {
            return [this, problem = failure.problem()] { fail(problem); };
        }
    });
}

void Notebook::adopt(const review::notes::Collection& loaded, const QDateTime& stamp) {
    m_loadedStamp = stamp;
    m_content = loaded;
    m_placements.clear();
    // What is still to be written is newer than what was read.
    for (const Write& write : m_writes) {
        if (write.review.newId == m_review.newId && write.review.oldId == m_review.oldId) {
            write.applyTo(m_content);
        }
    }
    recheckHypotheses();
    m_problem = isSaved() ? std::nullopt : m_problem;
    emit notesChanged();
    emit marksChanged();
    emit statusChanged();
}

void Notebook::mark(const QString& subject, const QString& fingerprint) {
    enqueue({Write::Kind::Mark, m_review, {}, subject, fingerprint});
    emit marksChanged();
}

void Notebook::enqueue(Write write) {
    write.applyTo(m_content);
    const bool lastIsWaiting = std::ssize(m_writes) > (m_isWriting ? 1 : 0);
    const bool supersedes = lastIsWaiting && write.kind == Write::Kind::Save
                            && m_writes.back().kind == Write::Kind::Save
                            && m_writes.back().note.id == write.note.id;
    if (supersedes) {
        m_writes.pop_back();
    }
    m_writes.push_back(std::move(write));
    writeNext();
    emit statusChanged();
}

void Notebook::writeNext() {
    if (m_isWriting || m_writes.empty()) {
        return;
    }
    m_isWriting = true;
    m_writer.start([this, write = m_writes.front()]() -> LatestJob::Delivery {
        try {
            return [this, saved = write.perform()] { finishWrite(saved); };
        } catch (const Failure& failure) {
            return [this, problem = failure.problem()] {
                m_isWriting = false;
                fail(problem);
            };
        }
    });
}

void Notebook::finishWrite(const Note& saved) {
    const QString oldId = m_writes.front().note.id;
    const bool isExport = m_writes.front().kind == Write::Kind::Export;
    m_writes.pop_front();
    m_isWriting = false;
    m_problem.reset();
    // What is being read may be from before this write.
    m_loader.drop();
    const auto update = [&](Note& note) {
        if (note.id == oldId && !isExport) {
            note.id = saved.id;
            note.revision = saved.revision;
        }
    };
    std::ranges::for_each(m_content.notes, update);
    std::ranges::for_each(m_writes, update, &Write::note);
    if (saved.id != oldId) {
        emit noteForked(oldId, saved.id);
    }
    writeNext();
    emit statusChanged();
}

void Notebook::fail(const Problem& problem) {
    m_problem = problem;
    emit statusChanged();
}

} // namespace invar::views
