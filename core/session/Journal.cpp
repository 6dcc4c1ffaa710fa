#include "session/Journal.h"

#include "base/Failure.h"
#include "base/Text.h"
#include "model/Model.h"
#include "screen/Hierarchy.h"
#include "session/Database.h"
#include "session/StepTable.h"
#include "session/StoredJson.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QLockFile>

namespace atlas {
namespace {

constexpr int applicationId = 0x41544c53; // "ATLS"
constexpr int schemaVersion = 1;

void createSchema(Database& database, const Setup& setup)
{
    const QStringList statements{
        "CREATE TABLE setups (id INTEGER PRIMARY KEY, json)",
        "CREATE TABLE notes (name TEXT PRIMARY KEY, value)",
        "CREATE TABLE views (id INTEGER PRIMARY KEY, digest UNIQUE, foreground, package, activity, back_stack, tree)",
        "CREATE TABLE shapes (view INTEGER PRIMARY KEY, shape)",
        "CREATE TABLE screenshots (view INTEGER PRIMARY KEY, png)",
        QString("PRAGMA application_id = %1").arg(applicationId),
        QString("PRAGMA user_version = %1").arg(schemaVersion)};
    database.transaction([&] {
        for (const QString& statement : statements + StepTable::schema()) {
            database.run(statement);
        }
        database.run("INSERT INTO setups (json) VALUES (?)", {QString(storedForm(setup))});
    });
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
    open(file.absoluteFilePath());
    if (m_database->number("PRAGMA application_id") != applicationId) {
        throw badInput(tr("%1 is not a droidatlas session.").arg(path));
    }
    if (const qint64 version = m_database->number("PRAGMA user_version"); version > schemaVersion) {
        throw badInput(
            tr("%1 was written by a newer droidatlas (session version %2).").arg(path, QString::number(version)),
            tr("Upgrade droidatlas to open it."));
    }
    if (m_writable) {
        lock();
    }
    m_setup = setupFromStored(m_database->bytes("SELECT json FROM setups ORDER BY id DESC LIMIT 1"), path);
    if (m_writable) {
        beginWriting();
    }
    loadShapes();
}

Journal::Journal(const QString& path, const Setup& setup) : m_path(path), m_writable(true), m_setup(setup)
{
    if (path.isEmpty()) {
        open(":memory:");
        createSchema(*m_database, setup);
        return;
    }
    lock();
    // Made under another name, so that a file of this name is always a whole session.
    const QString file = QFileInfo(path).absoluteFilePath();
    const QString draft = file + ".draft";
    QFile::remove(draft);
    removeOrphanedLogs(file);
    {
        Database database(draft, true);
        createSchema(database, setup);
    }
    if (QFile made(draft); !made.rename(file)) {
        const QString reason = made.errorString();
        made.remove();
        throw badInput(tr("Cannot create %1: %2.").arg(path, reason));
    }
    open(file);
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

void Journal::open(const QString& file)
{
    m_database = std::make_unique<Database>(file, m_writable);
    m_steps = std::make_unique<StepTable>(*m_database, m_path);
}

void Journal::lock()
{
    const QFileInfo file(m_path);
    m_lock = std::make_unique<QLockFile>((file.exists() ? file.canonicalFilePath() : m_path) + ".lock");
    m_lock->setStaleLockTime(0);
    if (!m_lock->tryLock()) {
        throw m_lock->error() == QLockFile::LockFailedError
            ? badInput(tr("%1 is in use by another droidatlas.").arg(m_path),
                       tr("Close it there first. If none is running, delete %1.").arg(m_lock->fileName()))
            : badInput(tr("Cannot write %1: its folder is missing, full or read-only.").arg(m_path));
    }
}

void Journal::beginWriting()
{
    m_database->run("PRAGMA journal_mode = WAL");
    m_database->run("PRAGMA synchronous = NORMAL");
    m_database->transaction([&] { m_steps->adoptIntents(); });
}

void Journal::loadShapes()
{
    m_shapes.clear();
    m_unsavedShapes.clear();
    if (m_database->bytes("SELECT value FROM notes WHERE name = 'shapes'") == shapesTag(m_setup)) {
        m_database->forEachRow("SELECT view, shape FROM shapes", {}, [&](const Database::Record& row) {
            m_shapes[ViewId(row.number(0))] = static_cast<std::uint64_t>(row.number(1));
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
        m_steps->forgetSettings();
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
    return obstaclesFromStored(m_database->bytes("SELECT value FROM notes WHERE name = 'obstacles'"));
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
    qint64 id = m_database->number("SELECT id FROM views WHERE digest = ?", {digest});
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
                           {qint64(id)}, [&](const Database::Record& row) {
                               view = {.foreground = storedName<Foreground>(row.text(0), m_path),
                                       .package = row.text(1),
                                       .activity = row.text(2),
                                       .backStack = row.text(3).split(' ', Qt::SkipEmptyParts)};
                               tree = row.bytes(4).toByteArray();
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

void Journal::setIntent(const Step& intent, const Tally& before)
{
    transaction([&] { m_steps->setIntent(intent, before); });
}

void Journal::addStep(Step& step, const Tally& before)
{
    m_steps->add(step, before);
}

void Journal::forEachStep(const std::function<void(Step)>& read, Unfinished unfinished)
{
    m_steps->forEach(read, unfinished == Unfinished::Include);
}

std::vector<Tally> Journal::history()
{
    return m_steps->history();
}

void Journal::addScreenshot(ViewId id, const QByteArray& png)
{
    m_database->run("REPLACE INTO screenshots VALUES (?, ?)", {qint64(id), png});
}

QByteArray Journal::screenshot(ViewId id)
{
    return m_database->bytes("SELECT png FROM screenshots WHERE view = ?", {qint64(id)});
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
