#include "session/Database.h"

#include "base/Failure.h"
#include "base/Text.h"

#include <QFile>
#include <QScopeGuard>

#include <sqlite3.h>

namespace atlas {
namespace {

constexpr int busyMilliseconds = 5000;
constexpr int largestValue = 256 << 20;

} // namespace

qint64 Database::Record::number(int column) const
{
    return sqlite3_column_int64(m_statement, column);
}

QByteArrayView Database::Record::bytes(int column) const
{
    const auto* data = static_cast<const char*>(sqlite3_column_blob(m_statement, column));
    return {data, data == nullptr ? 0 : sqlite3_column_bytes(m_statement, column)};
}

void Database::Release::operator()(sqlite3* connection) const
{
    sqlite3_close(connection);
}

void Database::Release::operator()(sqlite3_stmt* statement) const
{
    sqlite3_finalize(statement);
}

Database::Database(const QString& path, bool writable) : m_path(path)
{
    const int access = writable ? SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE : SQLITE_OPEN_READONLY;
    sqlite3* opened = nullptr;
    const int result = sqlite3_open_v2(path.toUtf8().constData(), &opened, access | SQLITE_OPEN_NOMUTEX, nullptr);
    m_connection.reset(opened);
    if (result != SQLITE_OK) {
        throw badInput(tr("Cannot open %1: %2.").arg(m_path, sqlite3_errmsg(opened)));
    }
    sqlite3_busy_timeout(opened, busyMilliseconds);
    // A session may come from anybody. Ours have no views or triggers, with which a file could make a query endless.
    sqlite3_db_config(opened, SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
    sqlite3_db_config(opened, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, nullptr);
    sqlite3_limit(opened, SQLITE_LIMIT_LENGTH, largestValue);
}

qint64 Database::run(const QString& sql, const Values& values)
{
    forEachRow(sql, values, [](const Record&) {});
    return sqlite3_last_insert_rowid(m_connection.get());
}

void Database::forEachRow(const QString& sql, const Values& values, const std::function<void(const Record&)>& read)
{
    sqlite3_stmt* statement = prepare(sql);
    const QScopeGuard finish([statement] { sqlite3_reset(statement); });
    for (int index = 0; index < std::ssize(values); ++index) {
        bind(statement, index + 1, values[index]);
    }
    for (int result = sqlite3_step(statement); result != SQLITE_DONE; result = sqlite3_step(statement)) {
        check(result);
        read(Record(statement));
    }
}

qint64 Database::number(const QString& sql, const Values& values)
{
    qint64 found = 0;
    forEachRow(sql, values, [&](const Record& row) { found = row.number(0); });
    return found;
}

QByteArray Database::bytes(const QString& sql, const Values& values)
{
    QByteArray found;
    forEachRow(sql, values, [&](const Record& row) { found = row.bytes(0).toByteArray(); });
    return found;
}

void Database::transaction(const std::function<void()>& work)
{
    run("BEGIN");
    try {
        work();
        run("COMMIT");
    } catch (const Failure&) {
        // After a full disk SQLite has rolled back by itself, and this fails harmlessly.
        sqlite3_exec(m_connection.get(), "ROLLBACK", nullptr, nullptr, nullptr);
        throw;
    }
}

sqlite3_stmt* Database::prepare(const QString& sql)
{
    auto& statement = m_prepared[sql];
    if (!statement) {
        sqlite3_stmt* prepared = nullptr;
        check(sqlite3_prepare_v2(m_connection.get(), sql.toUtf8().constData(), -1, &prepared, nullptr));
        statement.reset(prepared);
    }
    return statement.get();
}

void Database::bind(sqlite3_stmt* statement, int parameter, const Value& value) const
{
    if (const auto* number = std::get_if<qint64>(&value)) {
        check(sqlite3_bind_int64(statement, parameter, *number));
        return;
    }
    const auto* text = std::get_if<QString>(&value);
    const QByteArray data = text != nullptr ? text->toUtf8() : std::get<QByteArray>(value);
    check(data.isEmpty() ? sqlite3_bind_null(statement, parameter)
          : text != nullptr
              ? sqlite3_bind_text64(statement, parameter, data.data(), data.size(), SQLITE_TRANSIENT, SQLITE_UTF8)
              : sqlite3_bind_blob64(statement, parameter, data.data(), data.size(), SQLITE_TRANSIENT));
}

void Database::check(int result) const
{
    switch (result) {
    case SQLITE_OK:
    case SQLITE_ROW:
        return;
    case SQLITE_NOTADB:
        throw badInput(tr("%1 is not a droidatlas session.").arg(m_path));
    case SQLITE_CORRUPT:
    case SQLITE_ERROR:
    case SQLITE_TOOBIG:
        throw badInput(tr("%1 is damaged: %2.").arg(m_path, sqlite3_errmsg(m_connection.get())));
    default:
        throw Failure(Failure::Kind::Blocked, tr("Cannot use %1: %2.").arg(m_path, sqlite3_errmsg(m_connection.get())),
                      tr("Every finished step is kept. Mend that, then resume the session."));
    }
}

void removeOrphanedLogs(const QString& path)
{
    if (!QFile::exists(path)) {
        for (const char* suffix : {"-wal", "-shm", "-journal"}) {
            QFile::remove(path + suffix);
        }
    }
}

} // namespace atlas
