#pragma once

#include <QSqlDatabase>
#include <QVariantList>

namespace invar::review {

/// One transaction on the SQLite file with the notes. Unless it is committed, it changes nothing.
/// It belongs to one thread. Every function throws a Failure that names the file and the cause.
class Transaction {
public:
    enum class Access : std::uint8_t { Read, Write };

    /// Creates the file if need be. One from a newer version of Invar is refused, and not touched.
    Transaction(const QString& path, Access access);
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;
    ~Transaction();

    /// Returns the rows.
    QList<QVariantList> run(const QString& statement, const QVariantList& values = {}) const;
    void commit() const { run("COMMIT"); }

private:
    void begin(Access access);
    int version() const;
    void close();
    [[noreturn]] void fail(const QSqlError& error) const;

    QString m_path;
    QSqlDatabase m_database;
};

} // namespace invar::review
