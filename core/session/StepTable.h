#pragma once

#include "model/Atlas.h"

#include <functional>
#include <unordered_map>

namespace atlas {

class Database;

/// The tables of a session that hold steps, the intents of unfinished ones, and the settings that both share.
class StepTable {
public:
    StepTable(Database& database, QString path) : m_database(database), m_path(std::move(path)) {}

    static QStringList schema();

    /// Each of the step's settings is replaced by an equal one that was stored before, so that it takes memory once.
    void add(Step& step, const Tally& before);
    void setIntent(Step intent, const Tally& before);

    /// Turns the intents that an earlier writer left into steps.
    void adoptIntents();

    /// Call when a transaction has been rolled back.
    void forgetSettings() { m_settingIds.clear(); }

    /// With `withIntents`, those that were left follow the steps, as the next writer would add them.
    void forEach(const std::function<void(Step)>& read, bool withIntents);
    std::vector<Tally> history();

private:
    struct SettingHash {
        std::size_t operator()(const Setting& setting) const;
    };

    void insert(const QString& table, Step& step, const Tally& before);
    qint64 store(Shared<Setting>& setting);

    Database& m_database;
    QString m_path;
    std::unordered_map<Shared<Setting>, qint64, SettingHash> m_settingIds;
};

} // namespace atlas
