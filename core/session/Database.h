#pragma once

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

#include <functional>
#include <map>

namespace atlas {

/// One SQLite connection, for the thread that made it. Every error is thrown as a Failure that names the file.
class Database {
public:
    Database(const QString& path, bool writable);
    Database(const Database&) = delete;
    Database& operator=(const Database&) = delete;
    ~Database();

    /// Runs one statement, which is prepared only once, and returns the id of the row that it inserted.
    qint64 run(const QString& sql, const QVariantList& values = {});

    void forEachRow(const QString& sql, const QVariantList& values, const std::function<void(const QSqlQuery&)>& read);

    /// The first column of the first row; invalid when there is none.
    QVariant value(const QString& sql, const QVariantList& values = {});

    /// All of `work` is stored, or none of it.
    void transaction(const std::function<void()>& work);

private:
    QSqlQuery& execute(const QString& sql, const QVariantList& values);
    [[noreturn]] void fail(const QSqlError& error) const;

    QString m_path;
    QSqlDatabase m_connection;
    std::map<QString, QSqlQuery> m_prepared;
};

} // namespace atlas
