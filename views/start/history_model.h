#pragma once

#include "core/git/history.h"
#include "core/model/failure.h"
#include "core/model/report.h"

#include <QAbstractTableModel>
#include <QThreadPool>

#include <atomic>

namespace invar::views {

/// The commits of a repository. They come in the background, the newest at once.
class HistoryModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Id, Subject, Author, Date, Status, ColumnCount };

    struct Query {
        QString folder;
        /// Empty for the user's own.
        QString cacheFolder;
        /// The name of a branch, or empty for all of them.
        QString branch;
        /// All must be in the message, the author, the id or a branch's name.
        QString words;
    };

    ~HistoryModel() override;

    void search(const Query& query);
    /// Shows that the commit needs no network any more.
    void markReady(const QString& rangeId);
    bool isLoading() const { return m_isLoading; }
    /// One without an id stands for uncommitted work.
    const Commit& commitAt(int row) const { return m_commits[row]; }
    const QList<git::Reference>& references() const { return m_facts.references; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    void referencesRead();
    /// More commits have come, or the last of them.
    void advanced();
    void failed(const invar::Problem& problem);

private:
    struct Facts {
        QList<git::Reference> references;
        QHash<QString, QStringList> labels;
        QHash<QString, int> noteCounts;
        /// As `PARENT..COMMIT`, those that need no network.
        QSet<QString> ready;
    };

    /// These two run in the background.
    void walk(const Query& query, int generation);
    void deliver(int generation, const std::function<void()>& change);

    void append(const QList<Commit>& commits);
    QString textOf(const Commit& commit, int column) const;
    std::optional<Verdict> verdictOf(const Commit& commit) const;

    QList<Commit> m_commits;
    Facts m_facts;
    QString m_cacheFolder;
    mutable QHash<QString, std::optional<Verdict>> m_verdicts;
    bool m_isLoading = false;
    std::atomic<int> m_generation = 0;
    QThreadPool m_pool;
};

} // namespace invar::views
