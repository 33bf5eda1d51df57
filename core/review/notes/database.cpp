#include "core/review/notes/database.h"

#include "core/model/failure.h"
#include "core/model/tr.h"
#include "core/run/files.h"

#include <QFileInfo>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QUuid>

namespace invar::review {
namespace {

/// For each version of the schema, what leads there from the one before. Never edit a released one.
const QList<QStringList>& migrations() {
    static const QList<QStringList> all{
        {"CREATE TABLE reviews (id INTEGER PRIMARY KEY, old TEXT NOT NULL, new TEXT NOT NULL, "
         "lineage TEXT NOT NULL, UNIQUE (old, new))",
         "CREATE TABLE notes (id TEXT PRIMARY KEY, review INTEGER NOT NULL REFERENCES reviews, "
         "revision INTEGER NOT NULL, deleted INTEGER NOT NULL DEFAULT 0, content TEXT NOT NULL)",
         "CREATE INDEX notes_by_review ON notes (review)",
         "CREATE TABLE marks (id INTEGER PRIMARY KEY AUTOINCREMENT, "
         "review INTEGER NOT NULL REFERENCES reviews, subject TEXT NOT NULL, fingerprint TEXT, "
         "UNIQUE (review, subject))"},
        {"CREATE TABLE exports (note TEXT NOT NULL, content TEXT NOT NULL, review TEXT NOT NULL, "
         "PRIMARY KEY (note, content))",
         "CREATE TABLE rounds (id INTEGER PRIMARY KEY AUTOINCREMENT, "
         "review INTEGER NOT NULL UNIQUE REFERENCES reviews, time INTEGER NOT NULL, "
         "complete INTEGER NOT NULL, content BLOB NOT NULL)"},
        {"CREATE TABLE dismissals (repository TEXT NOT NULL, rule TEXT NOT NULL, "
         "method TEXT NOT NULL, PRIMARY KEY (repository, rule, method))"}};
    return all;
}

} // namespace

Transaction::Transaction(const QString& path, Access access) : m_path(path) {
    run::createFolder(QFileInfo(path).path());
    m_database = QSqlDatabase::addDatabase("QSQLITE", QUuid::createUuid().toString());
    m_database.setDatabaseName(path);
    m_database.setConnectOptions("QSQLITE_BUSY_TIMEOUT=10000");
    try {
        begin(access);
    } catch (const Failure&) {
        close();
        throw;
    }
}

Transaction::~Transaction() {
    close();
}

QList<QVariantList> Transaction::run(const QString& statement, const QVariantList& values) const {
    QSqlQuery query(m_database);
    query.setForwardOnly(true);
    if (!query.prepare(statement)) {
        fail(query.lastError());
    }
    for (const QVariant& value : values) {
        query.addBindValue(value);
    }
    QList<QVariantList> rows;
    for (bool isRunning = query.exec(); isRunning && query.next();) {
        QVariantList& row = rows.emplace_back();
        for (int column = 0; column < query.record().count(); ++column) {
            row.append(query.value(column));
        }
    }
    if (query.lastError().isValid()) {
        fail(query.lastError());
    }
    return rows;
}

void Transaction::begin(Access access) {
    if (!m_database.open()) {
        fail(m_database.lastError());
    }
    const bool isCurrent = version() == migrations().size();
    run("PRAGMA synchronous = FULL");
    if (!isCurrent) {
        run("BEGIN IMMEDIATE");
        // Another process may have come first.
        for (const QStringList& migration : migrations().mid(version())) {
            for (const QString& statement : migration) {
                run(statement);
            }
        }
        run("PRAGMA user_version = " + QString::number(migrations().size()));
        commit();
    }
    run(access == Access::Write ? "BEGIN IMMEDIATE" : "BEGIN");
}

int Transaction::version() const {
    const int found = run("PRAGMA user_version").value(0).value(0).toInt();
    if (found > migrations().size()) {
        throw Failure(
            {.stage = "notes",
             .cause =
                 Tr::tr("%1 is from a newer version of Invar, and was left as it is.").arg(m_path),
             .remedy = Tr::tr("Update Invar to read and write notes.")});
    }
    return found;
}

/// Closing rolls back what was not committed.
void Transaction::close() {
    const QString name = m_database.connectionName();
    m_database = {};
    QSqlDatabase::removeDatabase(name);
}

void Transaction::fail(const QSqlError& error) const {
    const QString reason =
        error.databaseText().isEmpty() ? error.driverText() : error.databaseText();
    throw Failure({.stage = "notes",
                   .cause = Tr::tr("The notes in %1 cannot be used: %2.").arg(m_path, reason),
                   .remedy = Tr::tr("Check the folder's permissions and the free disk space. If "
                                    "the file is damaged, move it away.")});
}

} // namespace invar::review
