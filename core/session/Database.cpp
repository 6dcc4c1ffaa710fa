#include "session/Database.h"

#include "base/Failure.h"
#include "base/Text.h"

#include <QSqlError>
#include <QUuid>

namespace atlas {

Database::Database(const QString& path, bool writable)
    : m_path(path), m_connection(QSqlDatabase::addDatabase("QSQLITE", QUuid::createUuid().toString()))
{
    m_connection.setDatabaseName(path);
    m_connection.setConnectOptions(writable ? "" : "QSQLITE_OPEN_READONLY");
    // A failure to open shows at the first statement, when the destructor is there to remove the connection.
    m_connection.open();
}

Database::~Database()
{
    m_prepared.clear();
    const QString name = m_connection.connectionName();
    m_connection = {};
    QSqlDatabase::removeDatabase(name);
}

qint64 Database::run(const QString& sql, const QVariantList& values)
{
    QSqlQuery& query = execute(sql, values);
    const qint64 id = query.lastInsertId().toLongLong();
    query.finish();
    return id;
}

void Database::forEachRow(const QString& sql, const QVariantList& values,
                          const std::function<void(const QSqlQuery&)>& read)
{
    QSqlQuery& query = execute(sql, values);
    while (query.next()) {
        read(query);
    }
    if (query.lastError().isValid()) {
        fail(query.lastError());
    }
    query.finish();
}

QVariant Database::value(const QString& sql, const QVariantList& values)
{
    QSqlQuery& query = execute(sql, values);
    QVariant first = query.next() ? query.value(0) : QVariant();
    query.finish();
    return first;
}

void Database::transaction(const std::function<void()>& work)
{
    run("BEGIN");
    try {
        work();
        run("COMMIT");
    } catch (const Failure&) {
        m_connection.rollback();
        throw;
    }
}

QSqlQuery& Database::execute(const QString& sql, const QVariantList& values)
{
    if (!m_connection.isOpen()) {
        throw badInput(tr("Cannot open %1: %2.").arg(m_path, m_connection.lastError().databaseText()));
    }
    auto prepared = m_prepared.find(sql);
    if (prepared == m_prepared.end()) {
        QSqlQuery query(m_connection);
        query.setForwardOnly(true);
        if (!query.prepare(sql)) {
            fail(query.lastError());
        }
        prepared = m_prepared.emplace(sql, std::move(query)).first;
    }
    QSqlQuery& query = prepared->second;
    for (int index = 0; index < values.size(); ++index) {
        query.bindValue(index, values[index]);
    }
    if (!query.exec()) {
        fail(query.lastError());
    }
    return query;
}

void Database::fail(const QSqlError& error) const
{
    constexpr int sqlError = 1;
    constexpr int corrupt = 11;
    constexpr int notADatabase = 26;
    const int code = error.nativeErrorCode().toInt() % 256;
    if (code == notADatabase) {
        throw badInput(tr("%1 is not a droidatlas session.").arg(m_path));
    }
    if (code == corrupt || code == sqlError) {
        throw badInput(tr("%1 is damaged: %2.").arg(m_path, error.databaseText()));
    }
    throw Failure(Failure::Kind::Blocked, tr("Cannot use %1: %2.").arg(m_path, error.databaseText()),
                  tr("Every finished step is kept. Mend that, then resume the session."));
}

} // namespace atlas
