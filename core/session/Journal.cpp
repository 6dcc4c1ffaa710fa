#include "session/Journal.h"

#include "base/Failure.h"
#include "base/Text.h"
#include "model/Model.h"
#include "screen/Hierarchy.h"
#include "session/Database.h"
#include "session/StoredJson.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLockFile>

namespace atlas {
namespace {

constexpr int applicationId = 0x41544c53; // "ATLS"
constexpr int schemaVersion = 1;

constexpr auto stepColumns =
    "device, origin, kind, action, reset, settings, before, glimpses, after, result, toast, "
    "notice, notice_input, crash, cost_ms, lateness_ms, blind, hits_build, hits, lost_hits, inventory";
constexpr auto tallyColumns = "screens, transitions, confirmed, covered, required, crashes, methods, all_methods";

constexpr auto schema = R"(
    CREATE TABLE setups (id INTEGER PRIMARY KEY, json);
    CREATE TABLE notes (name TEXT PRIMARY KEY, value);
    CREATE TABLE views (id INTEGER PRIMARY KEY, digest UNIQUE, foreground, package, activity, back_stack, tree);
    CREATE TABLE shapes (view INTEGER PRIMARY KEY, shape);
    CREATE TABLE screenshots (view INTEGER PRIMARY KEY, png);
    CREATE TABLE settings (id INTEGER PRIMARY KEY, input, state, wanted, held, found, class, secret, options);
    CREATE TABLE steps (id INTEGER PRIMARY KEY, %1, %2);
    CREATE TABLE intents (%1, %2, PRIMARY KEY (device));
    PRAGMA application_id = %3;
    PRAGMA user_version = %4)";

void createSchema(Database& database, const Setup& setup)
{
    const QString statements = QString(schema).arg(stepColumns, tallyColumns).arg(applicationId).arg(schemaVersion);
    database.transaction([&] {
        for (const QString& statement : statements.split(';')) {
            database.run(statement);
        }
        database.run("INSERT INTO setups (json) VALUES (?)", {QString(storedForm(setup))});
    });
}

template <typename Number>
QString joinNumbers(const std::vector<Number>& numbers)
{
    QStringList words;
    for (const Number number : numbers) {
        words << QString::number(static_cast<qint64>(number));
    }
    return words.join(' ');
}

void forEachNumber(const QString& text, const auto& read)
{
    for (const QStringView word : QStringTokenizer(text, u' ', Qt::SkipEmptyParts)) {
        read(word.toLongLong());
    }
}

/// Shapes are a cache, good for one identity rule as one release implements it.
QString shapesTag(const Setup& setup)
{
    return QString("%1 %2").arg(DROIDATLAS_VERSION, nameOf(setup.identity));
}

} // namespace

Journal::Journal(const QString& path, Access access) : m_path(path), m_writable(access == Access::Write)
{
    const QFileInfo file(path);
    if (!file.isFile()) {
        throw badInput(file.exists() ? tr("%1 is not a droidatlas session.").arg(path)
                                     : tr("%1 does not exist.").arg(path));
    }
    m_database = std::make_unique<Database>(file.absoluteFilePath(), m_writable);
    if (m_database->value("PRAGMA application_id").toInt() != applicationId) {
        throw badInput(tr("%1 is not a droidatlas session.").arg(path));
    }
    if (const int version = m_database->value("PRAGMA user_version").toInt(); version > schemaVersion) {
        throw badInput(
            tr("%1 was written by a newer droidatlas (session version %2).").arg(path, QString::number(version)),
            tr("Upgrade droidatlas to open it."));
    }
    if (m_writable) {
        lock();
    }
    m_setup =
        setupFromStored(m_database->value("SELECT json FROM setups ORDER BY id DESC LIMIT 1").toByteArray(), path);
    if (m_writable) {
        beginWriting();
    }
    loadShapes();
}

Journal::Journal(const QString& path, const Setup& setup) : m_path(path), m_writable(true), m_setup(setup)
{
    if (path.isEmpty()) {
        m_database = std::make_unique<Database>(":memory:", true);
        createSchema(*m_database, setup);
        return;
    }
    lock();
    // Made under another name, so that a file of this name is always a whole session.
    const QString file = QFileInfo(path).absoluteFilePath();
    const QString draft = file + ".draft";
    QFile::remove(draft);
    {
        Database database(draft, true);
        createSchema(database, setup);
    }
    if (QFile made(draft); !made.rename(file)) {
        const QString reason = made.errorString();
        made.remove();
        throw badInput(tr("Cannot create %1: %2.").arg(path, reason));
    }
    m_database = std::make_unique<Database>(file, true);
    beginWriting();
    loadShapes();
}

Journal::~Journal()
{
    if (!m_writable) {
        return;
    }
    try {
        transaction([] {});
        // A session at rest is one file, which can be copied, and read from a folder that cannot be written.
        m_database->run("PRAGMA busy_timeout = 0");
        m_database->run("PRAGMA journal_mode = DELETE");
    } catch (const Failure&) {
        // A reader or a full disk is in the way. The log stays beside the file, and the next writer folds it in.
        return;
    }
}

void Journal::lock()
{
    const QFileInfo file(m_path);
    m_lock = std::make_unique<QLockFile>((file.exists() ? file.canonicalFilePath() : m_path) + ".lock");
    m_lock->setStaleLockTime(0);
    if (!m_lock->tryLock()) {
        throw m_lock->error() == QLockFile::LockFailedError
            ? badInput(tr("%1 is in use by another droidatlas.").arg(m_path), tr("Close it there first."))
            : badInput(tr("Cannot write %1: its folder is missing, full or read-only.").arg(m_path));
    }
}

void Journal::beginWriting()
{
    m_database->run("PRAGMA journal_mode = WAL");
    m_database->run("PRAGMA synchronous = NORMAL");
    m_database->transaction([&] {
        m_database->run(QString("INSERT INTO steps (%1, %2) SELECT * FROM intents").arg(stepColumns, tallyColumns));
        m_database->run("DELETE FROM intents");
    });
}

void Journal::loadShapes()
{
    m_shapes.clear();
    m_unsavedShapes.clear();
    if (m_database->value("SELECT value FROM notes WHERE name = 'shapes'").toString() == shapesTag(m_setup)) {
        m_database->forEachRow("SELECT view, shape FROM shapes", {}, [&](const QSqlQuery& row) {
            m_shapes[ViewId(row.value(0).toLongLong())] = static_cast<std::uint64_t>(row.value(1).toLongLong());
        });
    } else if (m_writable) {
        m_database->run("DELETE FROM shapes");
        m_database->run("REPLACE INTO notes VALUES ('shapes', ?)", {shapesTag(m_setup)});
    }
}

void Journal::transaction(const std::function<void()>& work)
{
    try {
        m_database->transaction([&] {
            work();
            for (const ViewId id : std::exchange(m_unsavedShapes, {})) {
                m_database->run("REPLACE INTO shapes VALUES (?, ?)", {qint64(id), qint64(m_shapes[id])});
            }
        });
    } catch (const Failure&) {
        // The rows behind these were rolled back.
        m_settingIds.clear();
        m_recentViews.clear();
        throw;
    }
}

void Journal::addSetup(const Setup& setup)
{
    m_database->run("INSERT INTO setups (json) VALUES (?)", {QString(storedForm(setup))});
    if (std::exchange(m_setup, setup).identity != setup.identity) {
        loadShapes();
    }
}

Obstacles Journal::obstacles()
{
    return obstaclesFromStored(m_database->value("SELECT value FROM notes WHERE name = 'obstacles'").toByteArray());
}

void Journal::setObstacles(const Obstacles& obstacles)
{
    m_database->run("REPLACE INTO notes VALUES ('obstacles', ?)", {QString(storedForm(obstacles))});
}

ViewId Journal::addView(const View& view)
{
    const QByteArray tree = view.tree.nodes.empty() ? QByteArray() : writeHierarchy(view.tree);
    const QString backStack = view.backStack.join(' ');
    const QString place = QStringList{nameOf(view.foreground), view.package, view.activity, backStack}.join('\n');
    const QByteArray digest = QCryptographicHash::hash(place.toUtf8() + tree, QCryptographicHash::Sha1);
    qint64 id = m_database->value("SELECT id FROM views WHERE digest = ?", {digest}).toLongLong();
    if (id == 0) {
        id = m_database->run("INSERT INTO views VALUES (NULL, ?, ?, ?, ?, ?, ?)",
                             {digest, nameOf(view.foreground), view.package, view.activity, backStack,
                              tree.isEmpty() ? tree : qCompress(tree, 1)});
    }
    constexpr std::size_t mostRecent = 16;
    m_recentViews.emplace_front(ViewId(id), view);
    m_recentViews.resize(std::min(m_recentViews.size(), mostRecent));
    return ViewId(id);
}

View Journal::view(ViewId id)
{
    const auto recent = std::ranges::find(m_recentViews, id, &std::pair<ViewId, View>::first);
    if (recent != m_recentViews.end()) {
        return recent->second;
    }
    View view{.foreground = Foreground::Unreadable};
    QByteArray tree;
    m_database->forEachRow("SELECT foreground, package, activity, back_stack, tree FROM views WHERE id = ?",
                           {qint64(id)}, [&](const QSqlQuery& row) {
                               view = {.foreground = storedName<Foreground>(row.value(0).toString(), m_path),
                                       .package = row.value(1).toString(),
                                       .activity = row.value(2).toString(),
                                       .backStack = row.value(3).toString().split(' ', Qt::SkipEmptyParts)};
                               tree = row.value(4).toByteArray();
                           });
    if (!tree.isEmpty()) {
        view.tree = parseHierarchy(qUncompress(tree), m_path);
    }
    return view;
}

std::uint64_t Journal::shape(ViewId id)
{
    const auto found = m_shapes.find(id);
    return found == m_shapes.end() ? 0 : found->second;
}

void Journal::rememberShape(ViewId id, std::uint64_t shape)
{
    if (std::exchange(m_shapes[id], shape) != shape && m_writable) {
        m_unsavedShapes.push_back(id);
    }
}

qint64 Journal::settingId(const Setting& setting)
{
    const QString options =
        setting.options.isEmpty()
            ? QString()
            : QJsonDocument(QJsonArray::fromStringList(setting.options)).toJson(QJsonDocument::Compact);
    const QStringList fields{setting.input, nameOf(setting.state), setting.wanted, setting.held,
                             setting.found, setting.className,     setting.secret, options};
    if (const qint64 known = m_settingIds.value(fields)) {
        return known;
    }
    return m_settingIds[fields] = m_database->run("INSERT INTO settings VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
                                                  QVariantList(fields.begin(), fields.end()));
}

void Journal::insertStep(const QString& table, const Step& step, const Tally& before)
{
    std::vector<qint64> settings;
    settings.reserve(step.settings.size());
    for (const Setting& setting : step.settings) {
        settings.push_back(settingId(setting));
    }
    const QVariantList values{step.device,
                              nameOf(step.origin),
                              nameOf(step.kind),
                              step.action,
                              nameOf(step.reset),
                              joinNumbers(settings),
                              qint64(step.before),
                              joinNumbers(step.glimpses),
                              qint64(step.after),
                              nameOf(step.result),
                              step.toast,
                              step.notice,
                              step.noticeInput,
                              step.crash ? QString(storedForm(*step.crash)) : QString(),
                              qint64(step.cost.count()),
                              qint64(step.lateness.count()),
                              step.blind,
                              step.hits.build,
                              joinNumbers(step.hits.methods),
                              step.hits.lostLines,
                              step.inventory ? storedForm(*step.inventory) : QByteArray(),
                              before.screens,
                              before.transitions,
                              before.confirmedGuards,
                              before.covered,
                              before.required,
                              before.crashes,
                              before.methods,
                              before.allMethods};
    m_database->run(QString("REPLACE INTO %1 (%2, %3) VALUES (?%4)")
                        .arg(table, stepColumns, tallyColumns, QString(", ?").repeated(values.size() - 1)),
                    values);
}

void Journal::setIntent(const Step& intent, const Tally& before)
{
    transaction([&] { insertStep("intents", intent, before); });
}

void Journal::addStep(const Step& step, const Tally& before)
{
    insertStep("steps", step, before);
    m_database->run("DELETE FROM intents WHERE device = ?", {step.device});
}

void Journal::forEachStep(const std::function<void(Step)>& read)
{
    std::unordered_map<qint64, Setting> settings;
    m_database->forEachRow("SELECT * FROM settings", {}, [&](const QSqlQuery& row) {
        const auto text = [&](int column) { return row.value(column).toString(); };
        settings[row.value(0).toLongLong()] = {
            text(1), storedName<Setting::State>(text(2), m_path),
            text(3), text(4),
            text(5), text(6),
            text(7), QJsonDocument::fromJson(text(8).toUtf8()).toVariant().toStringList()};
    });
    m_database->forEachRow(QString("SELECT %1 FROM steps ORDER BY id").arg(stepColumns), {}, [&](const QSqlQuery& row) {
        const auto text = [&](int column) { return row.value(column).toString(); };
        Step step{.device = text(0),
                  .origin = storedName<Origin>(text(1), m_path),
                  .kind = storedName<ActionKind>(text(2), m_path),
                  .action = text(3),
                  .reset = storedName<Reset>(text(4), m_path),
                  .before = ViewId(row.value(6).toLongLong()),
                  .after = ViewId(row.value(8).toLongLong()),
                  .result = storedName<Step::Result>(text(9), m_path),
                  .blind = row.value(16).toBool(),
                  .toast = text(10),
                  .notice = text(11),
                  .noticeInput = text(12),
                  .cost = Duration(row.value(14).toLongLong()),
                  .lateness = Duration(row.value(15).toLongLong()),
                  .hits = {.build = row.value(17).toInt(), .lostLines = row.value(19).toInt()},
                  .inventory = inventoryFromStored(row.value(20).toByteArray())};
        forEachNumber(text(18), [&](qint64 method) { step.hits.methods.push_back(static_cast<int>(method)); });
        forEachNumber(text(5), [&](qint64 id) { step.settings.push_back(settings[id]); });
        forEachNumber(text(7), [&](qint64 id) { step.glimpses.push_back(ViewId(id)); });
        if (!row.isNull(13)) {
            step.crash = crashFromStored(text(13).toUtf8(), m_path);
        }
        read(std::move(step));
    });
}

std::vector<Tally> Journal::history()
{
    std::vector<Tally> history;
    Duration time{};
    m_database->forEachRow(QString("SELECT %1, cost_ms FROM steps ORDER BY id").arg(tallyColumns), {},
                           [&](const QSqlQuery& row) {
                               history.push_back({.actions = static_cast<int>(history.size()),
                                                  .deviceTime = time,
                                                  .screens = row.value(0).toInt(),
                                                  .transitions = row.value(1).toInt(),
                                                  .confirmedGuards = row.value(2).toInt(),
                                                  .covered = row.value(3).toLongLong(),
                                                  .required = row.value(4).toLongLong(),
                                                  .crashes = row.value(5).toInt(),
                                                  .methods = row.value(6).toInt(),
                                                  .allMethods = row.value(7).toInt()});
                               time += Duration(row.value(8).toLongLong());
                           });
    return history;
}

void Journal::addScreenshot(ViewId id, const QByteArray& png)
{
    m_database->run("REPLACE INTO screenshots VALUES (?, ?)", {qint64(id), png});
}

QByteArray Journal::screenshot(ViewId id)
{
    return m_database->value("SELECT png FROM screenshots WHERE view = ?", {qint64(id)}).toByteArray();
}

std::unique_ptr<Model> deriveModel(Journal& journal)
{
    auto model = std::make_unique<Model>(journal.setup(), journal);
    // One transaction gives one picture of a session that another process is writing.
    journal.transaction([&] { journal.forEachStep([&](Step step) { model->add(std::move(step)); }); });
    model->refresh();
    return model;
}

} // namespace atlas
