#include "views/start/history_model.h"

#include "core/git/revision.h"
#include "core/model/folders.h"
#include "core/model/tr.h"
#include "core/model/work_wording.h"
#include "core/review/notes/note_store.h"
#include "core/review/readiness.h"
#include "core/review/storage/cached_report.h"
#include "views/common/widgets.h"

#include <QDeadlineTimer>

namespace invar::views {
namespace {

/// Enough for the first screen.
constexpr qsizetype firstBatch = 100;
constexpr std::chrono::milliseconds batchInterval(150);

QStringList tipsOf(const git::Repository& repository, const QList<git::Reference>& references,
                   const QString& branch) {
    QStringList tips;
    for (const git::Reference& reference : references) {
        if (reference.kind != git::Reference::Kind::Tag
            && (branch.isEmpty() || reference.name == branch)) {
            tips.append(reference.commit);
        }
    }
    const bool isDetached =
        references.isEmpty() || references.first().kind != git::Reference::Kind::CurrentBranch;
    try {
        if (branch.isEmpty() && isDetached) {
            tips.append(git::resolveCommit(repository, "HEAD").id);
        }
    } catch (const Failure&) {
        // HEAD may be a branch without commits while others have some.
        if (tips.isEmpty()) {
            throw;
        }
    }
    return tips;
}

/// The list is of use even if the notes cannot be read. The review says why.
QHash<QString, int> noteCountsIfReadable() {
    try {
        return review::notes::countsByCommit();
    } catch (const Failure&) {
        return {};
    }
}

bool hasAllWords(const Commit& commit, const QStringList& labels, const QStringList& words) {
    return std::ranges::all_of(words, [&](const QString& word) {
        return commit.message.contains(word, Qt::CaseInsensitive)
               || commit.author.contains(word, Qt::CaseInsensitive)
               || commit.id.startsWith(word, Qt::CaseInsensitive)
               || !labels.filter(word, Qt::CaseInsensitive).isEmpty();
    });
}

} // namespace

HistoryModel::~HistoryModel() {
    ++m_generation;
    m_pool.waitForDone();
}

void HistoryModel::search(const Query& query) {
    beginResetModel();
    m_commits.clear();
    m_verdicts.clear();
    m_cacheFolder = query.cacheFolder.isEmpty() ? folders::defaultCache() : query.cacheFolder;
    m_isLoading = true;
    endResetModel();
    m_pool.start([this, query = Query{query.folder, m_cacheFolder, query.branch, query.words},
                  generation = ++m_generation] {
        try {
            walk(query, generation);
        } catch (const Failure& failure) {
            deliver(generation, [this, problem = failure.problem()] {
                m_isLoading = false;
                emit failed(problem);
            });
        }
    });
}

void HistoryModel::markReady(const QString& rangeId) {
    m_facts.ready.insert(rangeId);
    if (!m_commits.isEmpty()) {
        emit dataChanged(index(0, Status), index(rowCount() - 1, Status));
    }
}

int HistoryModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_commits.size());
}

int HistoryModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant HistoryModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Commit& commit = m_commits[index.row()];
    if (role == Qt::DisplayRole) {
        return textOf(commit, index.column());
    }
    if (role == Qt::ToolTipRole) {
        return plainToolTip(commit.message.left(1200));
    }
    if (role == Qt::FontRole && index.column() == Subject
        && (commit.id.isEmpty() || m_facts.labels.contains(commit.id))) {
        return theme::bold(QFont());
    }
    if (role == Qt::FontRole && index.column() == Id) {
        return theme::codeFont();
    }
    if (role != Qt::ForegroundRole || index.column() == Subject) {
        return {};
    }
    const std::optional<Verdict> verdict =
        index.column() == Status ? verdictOf(commit) : std::nullopt;
    return verdict ? theme::ink(theme::toneOf(*verdict)) : theme::faintText();
}

QVariant HistoryModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return QStringList{Tr::tr("Commit"), Tr::tr("Message"), Tr::tr("Author"), Tr::tr("Date"),
                       Tr::tr("Review")}
        .value(section);
}

void HistoryModel::walk(const Query& query, int generation) {
    const git::Repository repository(query.folder);
    Facts facts{git::listReferences(repository),
                {},
                noteCountsIfReadable(),
                review::readyRanges(repository, query.cacheFolder)};
    for (const git::Reference& reference : std::as_const(facts.references)) {
        facts.labels[reference.commit].append(reference.name);
    }
    deliver(generation, [this, facts] {
        m_facts = facts;
        emit referencesRead();
    });
    const QStringList words = query.words.split(' ', Qt::SkipEmptyParts);
    QList<Commit> batch;
    if (words.isEmpty() && repository.root() != repository.commonFolder()) {
        batch.append({.message = Tr::tr("Uncommitted work")});
    }
    QDeadlineTimer due(batchInterval);
    qsizetype found = 0;
    git::walkHistory(
        repository, tipsOf(repository, facts.references, query.branch), {}, [&](Commit commit) {
            const bool isMatch = hasAllWords(commit, facts.labels.value(commit.id), words);
            if (isMatch) {
                batch.append(std::move(commit));
            }
            if ((isMatch && ++found == firstBatch) || due.hasExpired()) {
                deliver(generation,
                        [this, commits = std::exchange(batch, {})] { append(commits); });
                due.setRemainingTime(batchInterval);
            }
            return generation == m_generation;
        });
    deliver(generation, [this, batch] {
        m_isLoading = false;
        append(batch);
    });
}

void HistoryModel::deliver(int generation, const std::function<void()>& change) {
    QMetaObject::invokeMethod(this, [this, generation, change] {
        if (generation == m_generation) {
            change();
        }
    });
}

void HistoryModel::append(const QList<Commit>& commits) {
    if (!commits.isEmpty()) {
        beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(commits.size()) - 1);
        m_commits += commits;
        endInsertRows();
    }
    emit advanced();
}

QString HistoryModel::textOf(const Commit& commit, int column) const {
    if (column == Subject) {
        const QStringList labels = m_facts.labels.value(commit.id).mid(0, 3);
        return labels.isEmpty() ? commit.subject()
                                : '[' + labels.join(", ") + "]  " + commit.subject();
    }
    if (column != Status) {
        return QStringList{
            commit.shortId(), {}, commit.author, commit.date.toString("yyyy-MM-dd hh:mm")}
            .value(column);
    }
    const std::optional<Verdict> verdict = verdictOf(commit);
    const int notes = m_facts.noteCounts.value(commit.id);
    const bool isReady = m_facts.ready.contains(commit.parent + ".." + commit.id);
    const QString whileUnreviewed = isReady ? Tr::tr("ready offline") : QString();
    QStringList parts{verdict ? wording::shortVerdict(*verdict) : whileUnreviewed,
                      notes == 0 ? QString() : Tr::tr("%n note(s)", nullptr, notes)};
    parts.removeAll(QString());
    return parts.join(" · ");
}

std::optional<Verdict> HistoryModel::verdictOf(const Commit& commit) const {
    if (!m_verdicts.contains(commit.id)) {
        m_verdicts[commit.id] = review::cachedVerdict(m_cacheFolder, commit);
    }
    return m_verdicts[commit.id];
}

} // namespace invar::views
