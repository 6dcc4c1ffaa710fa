#pragma once

#include <QByteArray>
#include <QString>

#include <functional>
#include <map>
#include <memory>
#include <variant>

struct sqlite3;
struct sqlite3_stmt;

namespace atlas {

/// One SQLite connection, for one thread at a time. Every error is thrown as a Failure that names the file.
class Database {
public:
    /// An empty text or byte array is stored as NULL, and NULL reads as empty or 0.
    using Value = std::variant<qint64, QString, QByteArray>;
    using Values = std::vector<Value>;

    /// Good until the next row is read.
    class Record {
    public:
        explicit Record(sqlite3_stmt* statement) : m_statement(statement) {}

        qint64 number(int column) const;
        int integer(int column) const { return static_cast<int>(number(column)); }
        QByteArrayView bytes(int column) const;
        QString text(int column) const { return QString::fromUtf8(bytes(column)); }

    private:
        sqlite3_stmt* m_statement;
    };

    Database(const QString& path, bool writable);

    /// Runs one statement, which is prepared only once, and returns the id of the row that it inserted.
    qint64 run(const QString& sql, const Values& values = {});

    void forEachRow(const QString& sql, const Values& values, const std::function<void(const Record&)>& read);

    /// The first column of a query that gives one row or none.
    qint64 number(const QString& sql, const Values& values = {});
    QByteArray bytes(const QString& sql, const Values& values = {});

    /// All of `work` is stored, or none of it.
    void transaction(const std::function<void()>& work);

private:
    struct Release {
        void operator()(sqlite3* connection) const;
        void operator()(sqlite3_stmt* statement) const;
    };

    sqlite3_stmt* prepare(const QString& sql);
    void bind(sqlite3_stmt* statement, int parameter, const Value& value) const;
    void check(int result) const;

    QString m_path;
    std::unique_ptr<sqlite3, Release> m_connection;
    std::map<QString, std::unique_ptr<sqlite3_stmt, Release>> m_prepared;
};

/// A killed run leaves its log beside the session. If only the session is then deleted, SQLite would play that log
/// over the next file of the same name.
void removeOrphanedLogs(const QString& path);

} // namespace atlas
