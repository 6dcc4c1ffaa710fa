#include "session/StepTable.h"

#include "base/Failure.h"
#include "base/Text.h"
#include "session/Database.h"
#include "session/StoredJson.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonDocument>

#include <charconv>

namespace atlas {
namespace {

constexpr auto stepColumns =
    "device, origin, kind, action, reset, settings, before, glimpses, after, result, toast, "
    "notice, notice_input, crash, cost_ms, lateness_ms, blind, hits_build, hits, lost_hits, inventory";
constexpr auto tallyColumns = "screens, transitions, confirmed, covered, required, crashes, methods, all_methods";

template <typename Number>
QString joinNumbers(const std::vector<Number>& numbers)
{
    QStringList words;
    for (const Number number : numbers) {
        words << QString::number(static_cast<qint64>(number));
    }
    return words.join(' ');
}

template <typename Number>
std::vector<Number> splitNumbers(QByteArrayView text)
{
    std::vector<Number> numbers;
    numbers.reserve(text.isEmpty() ? 0 : text.count(' ') + 1);
    for (const char* next = text.begin(); next < text.end(); ++next) {
        qint64 number = 0;
        next = std::from_chars(next, text.end(), number).ptr;
        numbers.push_back(static_cast<Number>(number));
    }
    return numbers;
}

/// Reads rows as steps. Equal texts, and most are, share one string.
class StepReader {
public:
    StepReader(Database& database, const QString& path) : m_path(path)
    {
        database.forEachRow("SELECT * FROM settings ORDER BY id", {}, [&](const Database::Record& row) {
            if (row.number(0) != std::ssize(m_settings) + 1) {
                refuseSetting(std::ssize(m_settings) + 1);
            }
            m_settings.emplace_back(settingIn(row));
        });
    }

    Step stepIn(const Database::Record& row)
    {
        Step step;
        step.device = word(row, 0);
        step.origin = name<Origin>(row, 1);
        step.kind = name<ActionKind>(row, 2);
        step.action = word(row, 3);
        step.reset = name<Reset>(row, 4);
        step.settings = settingsOf(splitNumbers<qint64>(row.bytes(5)));
        step.before = ViewId(row.number(6));
        step.glimpses = splitNumbers<ViewId>(row.bytes(7));
        step.after = ViewId(row.number(8));
        step.result = name<Step::Result>(row, 9);
        step.toast = word(row, 10);
        step.notice = word(row, 11);
        step.noticeInput = word(row, 12);
        if (const QByteArrayView crash = row.bytes(13); !crash.isEmpty()) {
            step.crash = crashFromStored(crash.toByteArray(), m_path);
        }
        step.cost = Duration(row.number(14));
        step.lateness = Duration(row.number(15));
        step.blind = row.number(16) != 0;
        step.hits = {
            .build = row.integer(17), .methods = splitNumbers<int>(row.bytes(18)), .lostLines = row.integer(19)};
        step.inventory = inventoryFromStored(row.bytes(20).toByteArray());
        return step;
    }

private:
    Setting settingIn(const Database::Record& row)
    {
        Setting setting;
        setting.input = word(row, 1);
        setting.state = name<Setting::State>(row, 2);
        setting.wanted = word(row, 3);
        setting.held = word(row, 4);
        setting.found = word(row, 5);
        setting.className = word(row, 6);
        setting.secret = word(row, 7);
        if (const QByteArrayView options = row.bytes(8); !options.isEmpty()) {
            setting.options = QJsonDocument::fromJson(options.toByteArray()).toVariant().toStringList();
        }
        return setting;
    }

    std::vector<Shared<Setting>> settingsOf(const std::vector<qint64>& ids) const
    {
        std::vector<Shared<Setting>> settings;
        settings.reserve(ids.size());
        for (const qint64 id : ids) {
            if (id < 1 || id > std::ssize(m_settings)) {
                refuseSetting(id);
            }
            settings.push_back(m_settings[id - 1]);
        }
        return settings;
    }

    QString word(const Database::Record& row, int column)
    {
        const QByteArrayView bytes = row.bytes(column);
        if (bytes.isEmpty()) {
            return {};
        }
        const auto known = m_words.constFind(QByteArray::fromRawData(bytes.data(), bytes.size()));
        return known != m_words.cend() ? *known : *m_words.insert(bytes.toByteArray(), QString::fromUtf8(bytes));
    }

    template <typename Enum>
    Enum name(const Database::Record& row, int column)
    {
        return storedName<Enum>(word(row, column), m_path);
    }

    [[noreturn]] void refuseSetting(qint64 id) const
    {
        throw badInput(tr("%1 is damaged: setting %2 is missing.").arg(m_path, QString::number(id)));
    }

    const QString& m_path;
    QHash<QByteArray, QString> m_words;
    std::vector<Shared<Setting>> m_settings;
};

} // namespace

std::size_t StepTable::SettingHash::operator()(const Setting& setting) const
{
    return qHashMulti(0, setting.input, setting.wanted, setting.held, setting.found);
}

QStringList StepTable::schema()
{
    return {"CREATE TABLE settings (id INTEGER PRIMARY KEY, input, state, wanted, held, found, class, secret, options)",
            QString("CREATE TABLE steps (id INTEGER PRIMARY KEY, %1, %2)").arg(stepColumns, tallyColumns),
            QString("CREATE TABLE intents (%1, %2, PRIMARY KEY (device))").arg(stepColumns, tallyColumns)};
}

void StepTable::add(Step& step, const Tally& before)
{
    insert("steps", step, before);
    m_database.run("DELETE FROM intents WHERE device = ?", {step.device});
}

void StepTable::setIntent(Step intent, const Tally& before)
{
    insert("intents", intent, before);
}

void StepTable::adoptIntents()
{
    m_database.run(QString("INSERT INTO steps (%1, %2) SELECT * FROM intents").arg(stepColumns, tallyColumns));
    m_database.run("DELETE FROM intents");
}

qint64 StepTable::store(Shared<Setting>& setting)
{
    if (const auto known = m_settingIds.find(setting); known != m_settingIds.end()) {
        setting = known->first;
        return known->second;
    }
    const QJsonArray options = QJsonArray::fromStringList(setting->options);
    const qint64 id = m_database.run(
        "INSERT INTO settings VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
        {setting->input, nameOf(setting->state), setting->wanted, setting->held, setting->found, setting->className,
         setting->secret, options.isEmpty() ? QString() : QJsonDocument(options).toJson(QJsonDocument::Compact)});
    m_settingIds.emplace(setting, id);
    return id;
}

void StepTable::insert(const QString& table, Step& step, const Tally& before)
{
    std::vector<qint64> settings;
    settings.reserve(step.settings.size());
    for (Shared<Setting>& setting : step.settings) {
        settings.push_back(store(setting));
    }
    const Database::Values values{step.device,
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
                                  step.cost.count(),
                                  step.lateness.count(),
                                  step.blind ? 1 : 0,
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
    m_database.run(QString("REPLACE INTO %1 (%2, %3) VALUES (?%4)")
                       .arg(table, stepColumns, tallyColumns, QString(", ?").repeated(std::ssize(values) - 1)),
                   values);
}

void StepTable::forEach(const std::function<void(Step)>& read, bool withIntents)
{
    StepReader reader(m_database, m_path);
    const auto readRow = [&](const Database::Record& row) { read(reader.stepIn(row)); };
    m_database.forEachRow(QString("SELECT %1 FROM steps ORDER BY id").arg(stepColumns), {}, readRow);
    if (withIntents) {
        m_database.forEachRow(QString("SELECT %1 FROM intents").arg(stepColumns), {}, readRow);
    }
}

std::vector<Tally> StepTable::history()
{
    std::vector<Tally> history;
    Duration time{};
    m_database.forEachRow(QString("SELECT %1, cost_ms FROM steps ORDER BY id").arg(tallyColumns), {},
                          [&](const Database::Record& row) {
                              history.push_back({.actions = static_cast<int>(history.size()),
                                                 .deviceTime = time,
                                                 .screens = row.integer(0),
                                                 .transitions = row.integer(1),
                                                 .confirmedGuards = row.integer(2),
                                                 .covered = row.number(3),
                                                 .required = row.number(4),
                                                 .crashes = row.integer(5),
                                                 .methods = row.integer(6),
                                                 .allMethods = row.integer(7)});
                              time += Duration(row.number(8));
                          });
    return history;
}

} // namespace atlas
